//! The files of a SQLite database: their names, their owner, and the room that they have.

use std::fmt::Display;
use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::finding::Problem;

/// With fewer bytes free than this, games may soon fail to be saved.
pub const SPARE_ROOM: u64 = 32 << 20;

/// The database, its write-ahead log and that log's index.
pub fn files_of(database: &Path) -> [PathBuf; 3] {
    [database.to_owned(), log_of(database), with_suffix(&behind_link(database), "-shm")]
}

pub fn log_of(database: &Path) -> PathBuf {
    with_suffix(&behind_link(database), "-wal")
}

/// SQLite keeps its log beside the file that a link leads to.
pub fn behind_link(database: &Path) -> PathBuf {
    let target = database.is_symlink().then(|| fs::canonicalize(database).ok()).flatten();
    target.unwrap_or_else(|| database.to_owned())
}

/// Tells a file from one that later takes its name.
#[cfg(unix)]
pub fn identity_of(file: &Path) -> Option<u64> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(file).ok().map(|metadata| metadata.ino())
}

/// Windows lets nobody delete or replace a database that is open.
#[cfg(not(unix))]
pub fn identity_of(_file: &Path) -> Option<u64> {
    None
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// 0 if it is not there.
pub fn size_of(file: &Path) -> u64 {
    fs::metadata(file).map_or(0, |metadata| metadata.len())
}

/// The bytes that are free in that folder, or where it would be made.
pub fn room_in(folder: &Path) -> u64 {
    folder.ancestors().find_map(|it| fs4::available_space(it).ok()).unwrap_or(u64::MAX)
}

pub fn check_room(folder: &Path) -> Result<(), Problem> {
    let room = room_in(folder);
    let cause = format!("the disk is full: {} has {} MiB free", folder.display(), room >> 20);
    let fix = format!("Make at least {} MiB free there.", SPARE_ROOM >> 20);
    if room < SPARE_ROOM { Err(Problem::new(cause, fix)) } else { Ok(()) }
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// SQLite would open what it cannot write, and fail only at the first move.
pub fn check_writable(database: &Path) -> Result<(), Problem> {
    let explain = |path: &Path, error: io::Error| match error.kind() {
        ErrorKind::PermissionDenied => not_ours(path),
        _ => check_room(folder_of(database)).err().unwrap_or_else(|| unwritable(database, error)),
    };
    for file in files_of(database).iter().filter(|file| file.exists()) {
        OpenOptions::new()
            .read(true)
            .write(true)
            .open(file)
            .map_err(|error| explain(file, error))?;
    }
    let folder = database.ancestors().skip(1).find(|folder| folder.exists()).unwrap_or(database);
    tempfile::tempfile_in(folder).map(drop).map_err(|error| explain(folder, error))
}

pub fn check_exists(database: &Path) -> Result<(), Problem> {
    let cause = format!("there is no database at {}", database.display());
    let fix = "Run this in the bot's folder, or set DATABASE_URL as the bot has it.";
    if database.exists() { Ok(()) } else { Err(Problem::new(cause, fix)) }
}

pub fn unwritable(database: &Path, why: impl Display) -> Problem {
    let fix = "Set DATABASE_URL to a place that you may write, such as sqlite:data/tictactoe.db.";
    Problem::new(format!("cannot write the database {}: {why}", database.display()), fix)
}

fn not_ours(path: &Path) -> Problem {
    let cause = format!("cannot write {}, which belongs to {}", path.display(), owner(path));
    Problem::new(
        cause,
        "Give it to the user that runs the bot, with chown, and let that user write it.",
    )
}

#[cfg(unix)]
fn owner(path: &Path) -> String {
    use std::os::unix::fs::MetadataExt;
    match fs::metadata(path).map(|metadata| metadata.uid()) {
        Ok(0) => "root".to_owned(),
        Ok(id) => format!("the user with id {id}"),
        Err(_) => "another user".to_owned(),
    }
}

#[cfg(not(unix))]
fn owner(_: &Path) -> String {
    "another user".to_owned()
}

/// Takes away what other users may do with its files. SQLite gives a new log the same mode.
#[cfg(unix)]
pub fn keep_to_owner(database: &Path) {
    use std::os::unix::fs::PermissionsExt;
    for file in files_of(database) {
        let mode = fs::metadata(&file).map_or(0, |metadata| metadata.permissions().mode());
        if mode & 0o077 != 0
            && let Err(error) = fs::set_permissions(&file, PermissionsExt::from_mode(mode & 0o700))
        {
            tracing::warn!("other users can read {}. Run chmod 600 on it: {error}", file.display());
        }
    }
}

#[cfg(not(unix))]
pub fn keep_to_owner(_database: &Path) {}

/// So that a file made by root is the bot's to write.
#[cfg(unix)]
pub fn give_to_owner_of(file: &Path, folder: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, chown};
    let folder = fs::metadata(folder)?;
    if fs::metadata(file)?.uid() == 0 && folder.uid() != 0 {
        chown(file, Some(folder.uid()), Some(folder.gid()))?;
    }
    Ok(())
}

#[cfg(not(unix))]
pub fn give_to_owner_of(_file: &Path, _folder: &Path) -> io::Result<()> {
    Ok(())
}

/// Each new one goes to the owner of the one above.
pub fn create_folders(folder: &Path) -> io::Result<()> {
    let Some(parent) = folder.parent().filter(|_| !folder.exists()) else { return Ok(()) };
    create_folders(parent)?;
    fs::create_dir(folder)?;
    give_to_owner_of(folder, parent)
}

/// Root can write anything, so a check by root goes by whether the files have one owner.
pub fn check_one_owner(database: &Path) -> Result<(), Problem> {
    let is_foreign = |file: &PathBuf| file.exists() && owner(file) != owner(database);
    let foreign = files_of(database).into_iter().find(is_foreign);
    foreign.map_or(Ok(()), |file| Err(not_ours(&file)))
}
