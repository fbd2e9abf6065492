//! Whether this user can write a SQLite database, and all the files that go with it.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::OpenError;

/// The database, its write-ahead log and that log's index.
pub fn files_of(database: &Path) -> [PathBuf; 3] {
    ["", "-wal", "-shm"].map(|suffix| with_suffix(database, suffix))
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// SQLite would open what it cannot write, and fail only at the first move.
pub fn check_writable(database: &Path) -> Result<(), OpenError> {
    let explain = |path: &Path, error: io::Error| match error.kind() {
        ErrorKind::PermissionDenied => OpenError::NotOurs(path.into(), owner(path)),
        _ => OpenError::Unwritable(database.into(), error.to_string()),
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

/// So that a file made by root is the bot's to write.
pub fn give_to_owner_of(file: &Path, folder: &Path) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, chown};
        let folder = fs::metadata(folder)?;
        if fs::metadata(file)?.uid() == 0 {
            chown(file, Some(folder.uid()), Some(folder.gid()))?;
        }
    }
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
pub fn check_one_owner(database: &Path) -> Result<(), OpenError> {
    let is_foreign = |file: &PathBuf| file.exists() && owner(file) != owner(database);
    let foreign = files_of(database).into_iter().find(is_foreign);
    foreign.map_or(Ok(()), |file| Err(OpenError::NotOurs(file.clone(), owner(&file))))
}
