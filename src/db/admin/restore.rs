//! Puts a copy in the database's place, once it is known to be whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use sqlx::Connection;
use tokio::task::spawn_blocking;

use super::backups::{self, Backups};
use super::config::DatabaseConfig;
use super::contents::Contents;
use super::copied_log::{BadLog, CopiedLog};
use crate::db::migrations::newer;
use crate::db::sqlite::draft::Draft;
use crate::db::sqlite::files::{
    behind_link, create_folders, files_of, folder_of, give_to_owner_of, log_of, room_in, size_of,
};
use crate::db::sqlite::setup as sqlite;
use crate::db::sqlite::stamp::Stamp;
use crate::db::{Db, gates, sql};

const NOT_WHOLE: &str = "that is not a whole backup of this bot, so nothing was changed.";

/// What to restore.
pub struct Source {
    pub input: Box<dyn Read + Send>,
    /// The file that `input` reads, if that is known, so that its log can come with it.
    pub file: Option<PathBuf>,
    /// Whether to take a copy that may lack games.
    pub force: bool,
    /// Whether to delete that file once it is restored.
    pub is_moved: bool,
}

pub struct Restored {
    pub contents: Contents,
    /// What `force` has overruled.
    pub bad_log: Option<BadLog>,
    /// Where the database that was there has gone, and what it holds if it can be read.
    pub replaced: Option<(PathBuf, Option<Contents>)>,
}

pub async fn restore(config: &DatabaseConfig, source: Source) -> Result<Restored> {
    let Some(backups) = config.backups() else {
        bail!("PostgreSQL has its own tool for that. Run: pg_restore --clean --dbname=URL FILE");
    };
    let Source { input, file, force, is_moved } = source;
    let moved = file.as_deref().filter(|_| is_moved);
    if let Some(moved) = moved {
        let is_the_database = fs::canonicalize(&backups.database).is_ok_and(|it| it == moved);
        ensure!(!is_the_database, "that is the database itself, so nothing was changed.");
    }
    let database = behind_link(&backups.database);
    let (draft, bad_log) = draft_of(input, file.as_deref(), folder_of(&database)).await?;
    if let Some(bad_log) = bad_log.filter(|_| !force) {
        bail!(
            "{bad_log}. Games may be missing, so nothing was changed.\n\
             Use a backup, or copy the files again together. To take what is left, add --force."
        );
    }
    let contents = match sqlite::check_thoroughly(&draft.file).await {
        Err(problem) if problem == newer() => return Err(problem.into()),
        Err(_) => None,
        Ok(()) => Contents::of(&draft.file).await,
    };
    let contents = contents.context(NOT_WHOLE)?;
    mark_as_restored(&draft).await?;
    if let Some(moved) = moved {
        fold_unless_in_use(moved).await?;
    }
    let replaced = match replace(&backups, draft).await? {
        Some(kept) => Some((kept.clone(), Contents::of(&kept).await)),
        None => None,
    };
    if let Some(moved) = moved {
        backups::delete(moved)?;
        backups.take_over(&Backups::of(moved, 0)).await?;
    }
    Ok(Restored { contents, bad_log, replaced })
}

async fn mark_as_restored(draft: &Draft) -> Result<()> {
    let mut connection = sqlite::open_alone(&draft.file).await?;
    let mark = sqlx::query("INSERT OR REPLACE INTO gates VALUES ($1, 0)").bind(gates::RESTORED);
    mark.execute(&mut connection).await?;
    Ok(connection.close().await?)
}

/// Makes an empty database, whatever signs there are of an earlier one.
pub async fn start_afresh(config: &DatabaseConfig) -> Result<()> {
    let Some(backups) = config.backups() else {
        let db = Db::open(&config.location, config.connections).await?;
        let is_empty = db.count(sql!("SELECT COUNT(*) FROM standings")).await? == 0;
        db.close().await;
        ensure!(is_empty, "that database already has scores, and they were left as they are.");
        return Ok(());
    };
    let database = &backups.database;
    let exists = sqlite::version(database).await.is_some();
    ensure!(!exists, "there already is a database at {}. Move it away first.", database.display());
    create_folders(folder_of(database))?;
    replace(&backups, sqlite::new_database_in(folder_of(database)).await?).await.map(drop)
}

/// Copies the input into that folder as one file, with its log moved into it if that belongs.
async fn draft_of(
    input: impl Read + Send + 'static,
    source: Option<&Path>,
    folder: &Path,
) -> Result<(Draft, Option<BadLog>)> {
    let (header, rest) = spawn_blocking(move || Header::read(input)).await??;
    let failed = || format!("cannot copy the backup to {}", folder.display());
    create_folders(folder).with_context(failed)?;
    let draft = Draft::new_in(folder).with_context(failed)?;
    let has_room = header.size() < room_in(folder);
    ensure!(has_room, "{} has no room for the backup, so nothing was changed.", folder.display());
    let file = File::create(&draft.file).with_context(failed)?;
    let size = spawn_blocking(move || header.copy(rest, file)).await?.with_context(failed)?;

    let source = source.filter(|_| header.has_log());
    let log = source.map(|it| CopiedLog::bring(it, &draft.file)).transpose();
    let log = log.with_context(failed)?.flatten();
    // A log has whatever a crash kept from reaching the file, so then the size proves nothing.
    ensure!(log.is_some() || size == header.size(), NOT_WHOLE);
    let (pages, folded) = sqlite::fold_log(&draft.file).await.or_else(|_| bail!(NOT_WHOLE))?;
    let bad_log = match log {
        Some(log) => log.flaw(header.page_size(), header.stamp(), pages.unsigned_abs(), folded),
        None => (header.has_log() && header.stamp().is_open()).then_some(BadLog::Missing),
    };
    // That log has spoilt the draft, so what is left is the file without it.
    if let (Some(BadLog::Foreign), Some(source)) = (bad_log, source) {
        io::copy(&mut File::open(source)?, &mut File::create(&draft.file)?).with_context(failed)?;
        sqlite::fold_log(&draft.file).await.or_else(|_| bail!(NOT_WHOLE))?;
    }
    Ok((draft, bad_log))
}

/// The old database stays in place until one rename replaces it. Returns where a copy is kept.
async fn replace(backups: &Backups, draft: Draft) -> Result<Option<PathBuf>> {
    let database = &behind_link(&backups.database);
    draft.sync().await?;
    give_to_owner_of(&draft.file, folder_of(database))?;
    fold_unless_in_use(database).await?;
    let mut kept = None;
    if size_of(database) > 0 || size_of(&log_of(database)) > 0 {
        let failed = "cannot keep the present database in `backups`, so nothing was changed";
        kept = Some(backups.keep_replaced().await.context(failed)?);
        // The bot may have been started while that was copied.
        fold_unless_in_use(database).await?;
    }
    // Only a damaged or missing database still has a log, which SQLite would apply to the new one.
    for leftover in files_of(database).iter().skip(1).filter(|file| file.exists()) {
        fs::remove_file(leftover)?;
    }
    draft.move_over(database)?;
    Ok(kept)
}

/// Any other failure is a damaged file, which is what a backup is for.
async fn fold_unless_in_use(database: &Path) -> Result<()> {
    if size_of(database) > 0 && sqlite::fold_log(database).await == Err(sqlite::in_use(database)) {
        bail!(sqlite::in_use(database));
    }
    Ok(())
}

/// From "The Database Header" in SQLite's description of its file format.
#[derive(Clone, Copy)]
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

    fn page_size(&self) -> u64 {
        match u16::from_be_bytes([self.0[16], self.0[17]]) {
            1 => 65_536,
            size => u64::from(size),
        }
    }

    /// Of the whole file, in bytes.
    fn size(&self) -> u64 {
        self.page_size() * u64::from(u32::from_be_bytes(self.four_bytes_at(28)))
    }

    fn stamp(&self) -> Stamp {
        Stamp(i32::from_be_bytes(self.four_bytes_at(Stamp::OFFSET)))
    }

    fn four_bytes_at(&self, start: usize) -> [u8; 4] {
        std::array::from_fn(|index| self.0[start + index])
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
