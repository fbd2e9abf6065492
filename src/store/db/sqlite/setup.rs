//! Opens a SQLite file, once it is known to be whole and ours.

use std::fs::{self, OpenOptions};
use std::io;
use std::path::Path;
use std::time::Duration;

use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteLockingMode};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::files::{check_exists, check_writable, unwritable, with_suffix};
use crate::finding::Problem;
use crate::store::db::deadline::PATIENCE;
use crate::store::db::migrations::{check_history, failed, foreign};

const MIGRATIONS: &str = "_sqlx_migrations";
const SMALLEST_PAGE: u64 = 512;
static MIGRATOR: Migrator = sqlx::migrate!("migrations/sqlite");

/// Returns a connection that writes.
pub async fn open(
    path: &Path,
    options: &SqliteConnectOptions,
) -> Result<SqliteConnection, Problem> {
    check_writable(path)?;
    create(path).map_err(|error| unwritable(path, error))?;
    let explain = |error| explain(path, &error);
    open_reader(path).await?.close().await.map_err(explain)?;
    let mut connection = options.connect().await.map_err(explain)?;
    MIGRATOR.run(&mut connection).await.map_err(failed)?;
    Ok(connection)
}

/// A connection that cannot change the file.
pub async fn open_reader(path: &Path) -> Result<SqliteConnection, Problem> {
    open_checked(path, options(path)).await
}

/// The same, and it leaves no files beside one that nothing has open.
pub async fn open_untouched(path: &Path) -> Result<SqliteConnection, Problem> {
    open_checked(path, options(path).immutable(!with_suffix(path, "-wal").exists())).await
}

/// Fails if any other connection is open, even an idle one, and keeps all others out.
pub async fn open_alone(path: &Path) -> Result<SqliteConnection, Problem> {
    let options = options(path)
        .locking_mode(SqliteLockingMode::Exclusive)
        .busy_timeout(Duration::from_secs(1));
    let lock = async {
        let mut connection = options.connect().await?;
        sqlx::raw_sql("BEGIN EXCLUSIVE; COMMIT").execute(&mut connection).await?;
        Ok(connection)
    };
    lock.await.map_err(|error| explain(path, &error))
}

/// Also holds every index against its table, which takes too long for each start.
pub async fn check_thoroughly(path: &Path) -> Result<(), Problem> {
    let mut reader = open_untouched(path).await?;
    let checked = check(&mut reader, path, "PRAGMA integrity_check(1)").await;
    reader.close().await.map_err(|error| explain(path, &error)).and(checked)
}

/// Moves what is in a file's log into the file, and returns how many pages that was.
pub async fn fold_log(path: &Path) -> sqlx::Result<i64> {
    let mut connection = options(path).connect().await?;
    let checkpoint = sqlx::query_as("PRAGMA wal_checkpoint").fetch_one(&mut connection).await;
    connection.close().await?;
    let (_busy, _in_log, moved): (i64, i64, i64) = checkpoint?;
    options(path).journal_mode(SqliteJournalMode::Delete).connect().await?.close().await?;
    Ok(moved)
}

/// The number of its last migration. `None` if it has had none, or cannot be read.
pub async fn version(path: &Path) -> Option<i64> {
    let mut reader = options(path).read_only(true).connect().await.ok()?;
    let latest = sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations");
    let version = latest.fetch_one(&mut reader).await;
    reader.close().await.ok();
    version.ok().flatten()
}

pub fn is_outdated(version: i64) -> bool {
    MIGRATOR.iter().any(|migration| migration.version > version)
}

async fn check(
    reader: &mut SqliteConnection,
    path: &Path,
    pragma: &'static str,
) -> Result<(), Problem> {
    let verdict = texts(reader, pragma).await.map_err(|error| explain(path, &error))?.concat();
    if verdict == "ok" { Ok(()) } else { Err(damaged(path, &verdict.replace('\n', " "))) }
}

async fn open_checked(
    path: &Path,
    options: SqliteConnectOptions,
) -> Result<SqliteConnection, Problem> {
    check_exists(path)?;
    let explain = |error| explain(path, &error);
    let mut reader = options.read_only(true).connect().await.map_err(explain)?;
    check(&mut reader, path, "PRAGMA quick_check(1)").await?;
    // SQLite fills a last page that is cut short with zeros, and its quick check may then pass.
    let is_cut = fs::metadata(path).is_ok_and(|file| !file.len().is_multiple_of(SMALLEST_PAGE));
    if is_cut {
        return Err(damaged(path, "its end is missing"));
    }
    let tables = "SELECT name FROM sqlite_schema WHERE type = 'table'";
    let tables = texts(&mut reader, tables).await.map_err(explain)?;
    let mut applied = Vec::new();
    let name = path.display().to_string();
    if tables.iter().any(|table| table == MIGRATIONS) {
        let history = sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations");
        applied = history.fetch_all(&mut reader).await.or(Err(foreign(&name)))?;
    }
    if applied.is_empty() && tables.iter().any(|table| table != MIGRATIONS) {
        return Err(foreign(&name));
    }
    check_history(&MIGRATOR, &applied, &name).map(|()| reader)
}

pub fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new().filename(path).busy_timeout(PATIENCE).disable_statement_logging()
}

fn create(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    OpenOptions::new().create(true).append(true).open(path).map(drop)
}

async fn texts(reader: &mut SqliteConnection, sql: &'static str) -> sqlx::Result<Vec<String>> {
    sqlx::query_scalar(sql).fetch_all(reader).await
}

fn explain(path: &Path, error: &sqlx::Error) -> Problem {
    const BUSY: u32 = 5;
    const CORRUPT: u32 = 11;
    const NOT_A_DATABASE: u32 = 26;
    let cause = error.as_database_error();
    let message = cause.map_or(error.to_string(), |cause| cause.message().to_owned());
    let extended_code = cause.and_then(|cause| cause.code()?.parse::<u32>().ok());
    match extended_code.map(|code| code & 0xff) {
        Some(BUSY) => in_use(path),
        Some(CORRUPT | NOT_A_DATABASE) => damaged(path, &message),
        _ => unwritable(path, message),
    }
}

pub fn in_use(path: &Path) -> Problem {
    let cause = format!("the database {} is in use, most likely by the bot", path.display());
    Problem::new(cause, "Stop it and try again.")
}

fn damaged(path: &Path, how: &str) -> Problem {
    let cause =
        format!("the database {} is damaged ({how}) and was left untouched", path.display());
    Problem::new(cause, "Restore a backup, or move the file away to start afresh.")
}
