//! Puts a backup in the database's place, once it is known to be whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use sqlx::Connection;
use tokio::task::spawn_blocking;

use super::copied_log::CopiedLog;
use super::workspace::Workspace;
use crate::store::db::Location;
use crate::store::db::migrations::newer;
use crate::store::db::sqlite::files::{create_folders, files_of, give_to_owner_of, with_suffix};
use crate::store::db::sqlite::setup as sqlite;

const NOT_WHOLE: &str = "that is not a whole backup of this bot, so nothing was changed.";
const LOG_NOT_WHOLE: &str = "the -wal file beside that copy is cut short or damaged, so nothing \
    was changed. Copy it again. To restore what is left of it instead, delete the copy's -shm file.";

pub struct Restored {
    /// Where the database that was there has gone.
    pub old_database: Option<PathBuf>,
    pub doubt: Option<Doubt>,
}

/// Why a plain copy of a database may lack its latest changes.
pub enum Doubt {
    /// A bot that stopped cleanly leaves no log, so this may be harmless.
    NoLog,
    /// If it is left from an earlier copy, it has undone what came after.
    OlderLog,
}

/// `source` is the file that `backup` reads, if that is known, so that its log can come with it.
pub async fn restore(
    location: &Location,
    backup: impl Read + Send + 'static,
    source: Option<&Path>,
) -> Result<Restored> {
    let Location::Sqlite(database) = location else {
        bail!("PostgreSQL has its own tool for that. Run: pg_restore --clean --dbname=URL FILE");
    };
    let (header, rest) = spawn_blocking(move || Header::read(backup)).await??;
    let log = source.filter(|_| header.has_log()).and_then(CopiedLog::beside);
    let doubt = match &log {
        Some(log) => log.is_older_than_its_database().then_some(Doubt::OlderLog),
        None => header.has_log().then_some(Doubt::NoLog),
    };

    let folder = database.parent().unwrap_or(database);
    let failed = || format!("cannot copy the backup to {}", folder.display());
    create_folders(folder).with_context(failed)?;
    let draft = Workspace::new_in(folder).with_context(failed)?;
    let file = File::create(&draft.file).with_context(failed)?;
    let has_room = fs4::available_space(folder).ok().is_none_or(|room| header.size() < room);
    ensure!(has_room, "{} has no room for the backup, so nothing was changed.", folder.display());
    let expected = header.size();
    let size = spawn_blocking(move || header.copy(rest, file)).await?.with_context(failed)?;
    match &log {
        // The log has whatever a crash kept from reaching the file, so its size proves nothing.
        Some(log) => log.copy_beside(&draft.file).with_context(failed)?,
        None => ensure!(size == expected, NOT_WHOLE),
    }

    let folded = sqlite::fold_log(&draft.file).await.or_else(|_| bail!(NOT_WHOLE))?;
    let committed = log.and_then(|log| log.committed_pages());
    ensure!(committed.is_none_or(|pages| folded >= pages.into()), LOG_NOT_WHOLE);
    match sqlite::check_thoroughly(&draft.file).await {
        Ok(()) if sqlite::version(&draft.file).await.is_some() => {}
        Err(problem) if problem == newer() => return Err(problem.into()),
        _ => bail!(NOT_WHOLE),
    }
    draft.sync().await.with_context(failed)?;
    give_to_owner_of(&draft.file, folder).with_context(failed)?;
    let old_database = set_aside(database).await?;
    draft.move_to(database)?;
    Ok(Restored { old_database, doubt })
}

/// Returns where it has gone, if there was one.
async fn set_aside(database: &Path) -> Result<Option<PathBuf>> {
    let files = files_of(database);
    if !files.iter().any(|file| file.exists()) {
        return Ok(None);
    }
    // Any other failure is a damaged file, which is what a backup is for.
    match sqlite::open_alone(database).await {
        Ok(connection) => connection.close().await?,
        Err(problem) if problem == sqlite::in_use(database) => return Err(problem.into()),
        Err(_) => {}
    }
    let is_free = |aside: &PathBuf| !files_of(aside).iter().any(|file| file.exists());
    let mut names = (1..).map(|number| with_suffix(database, &format!(".old{number}")));
    let aside = names.find(is_free).context("there is no free name for the old database")?;
    // Its log goes with it, or that would be applied to the backup.
    for (old, new) in files.iter().zip(files_of(&aside)).filter(|(old, _)| old.exists()) {
        fs::rename(old, new)?;
    }
    Ok(Some(aside))
}

/// From "The Database Header" in SQLite's description of its file format.
struct Header([u8; 100]);

impl Header {
    /// It is read before anything is written, so that a wrong input cannot fill the disk.
    fn read<R: Read>(mut input: R) -> Result<(Self, R)> {
        let mut bytes = [0; 100];
        match input.read_exact(&mut bytes) {
            Ok(()) if bytes.starts_with(b"SQLite format 3\0") => Ok((Self(bytes), input)),
            Err(error) if error.kind() != ErrorKind::UnexpectedEof => {
                Err(error).context("cannot read the backup")
            }
            _ => bail!(NOT_WHOLE),
        }
    }

    /// Of the whole file, in bytes.
    fn size(&self) -> u64 {
        let Self(bytes) = self;
        let page_size = match u16::from_be_bytes([bytes[16], bytes[17]]) {
            1 => 65_536,
            size => u64::from(size),
        };
        page_size * u64::from(u32::from_be_bytes([bytes[28], bytes[29], bytes[30], bytes[31]]))
    }

    /// Whether it keeps a write-ahead log, as the bot's own file does and a backup does not.
    const fn has_log(&self) -> bool {
        self.0[18] == 2
    }

    /// Returns how many bytes there were. It stops one past the size that the header gives.
    fn copy(&self, rest: impl Read, mut output: impl Write) -> io::Result<u64> {
        io::copy(&mut self.0.chain(rest).take(self.size() + 1), &mut output)
    }
}
