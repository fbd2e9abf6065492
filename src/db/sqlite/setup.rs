//! Opens a SQLite file, once it is known to be whole and ours.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteLockingMode};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::draft::Draft;
use super::files::{
    check_exists, check_room, check_writable, folder_of, keep_to_owner, log_of, size_of, unwritable,
};
use super::stamp::Stamp;
use crate::db::PATIENCE;
use crate::db::migrations::{check_history, failed, foreign};
use crate::finding::Problem;

const MIGRATIONS: &str = "_sqlx_migrations";
const SMALLEST_PAGE: u64 = 512;
static MIGRATOR: Migrator = sqlx::migrate!("migrations/sqlite");

/// Returns a connection that writes, to a database that is up to date.
pub async fn open(
    path: &Path,
    options: &SqliteConnectOptions,
) -> Result<SqliteConnection, Problem> {
    check_writable(path)?;
    if !path.exists() {
        create(path).await?;
    }
    let explain = |error| explain(path, &error);
    check_quickly(path).await?;
    keep_to_owner(path);
    let needs_migrating = version(path).await.is_none_or(is_outdated);
    let mut connection = options.connect().await.map_err(explain)?;
    if needs_migrating && let Err(error) = migrate(&mut connection).await {
        connection.close().await.ok();
        return Err(failed(error));
    }
    Ok(connection)
}

/// It gets its name only once it is whole, so a first start that is killed leaves no database.
async fn create(path: &Path) -> Result<(), Problem> {
    let create = async {
        let draft = new_database_in(folder_of(path)).await?;
        match draft.move_to_free(path) {
            // Another process was quicker.
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
            moved => Ok(moved?),
        }
    };
    create.await.map_err(|error: anyhow::Error| unwritable(path, error))
}

/// With all its tables, and no rows.
pub async fn new_database_in(folder: &Path) -> anyhow::Result<Draft> {
    fs::create_dir_all(folder)?;
    let draft = Draft::new_in(folder)?;
    let options = options(&draft.file).journal_mode(SqliteJournalMode::Wal);
    let mut connection = options.connect().await?;
    migrate(&mut connection).await?;
    sqlx::raw_sql("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut connection).await?;
    connection.close().await?;
    Ok(draft)
}

/// In one transaction, so that a failure leaves a database that the previous version opens.
async fn migrate(connection: &mut SqliteConnection) -> Result<(), MigrateError> {
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    MIGRATOR.run_direct(None, &mut *transaction, false).await?;
    Ok(transaction.commit().await?)
}

/// A connection that cannot change the file.
pub async fn open_reader(path: &Path) -> Result<SqliteConnection, Problem> {
    open_checked(path, options(path)).await
}

/// The same, and it leaves no files beside one that nothing has open.
pub async fn open_untouched(path: &Path) -> Result<SqliteConnection, Problem> {
    open_checked(path, untouched(path)).await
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

/// Whether it is whole and ours.
pub async fn check_quickly(path: &Path) -> Result<(), Problem> {
    open_untouched(path).await?.close().await.map_err(|error| explain(path, &error))
}

/// Also holds every index against its table, which takes too long for each start.
pub async fn check_thoroughly(path: &Path) -> Result<(), Problem> {
    let mut reader = open_untouched(path).await?;
    let checked = check(&mut reader, path, "PRAGMA integrity_check(1)").await;
    reader.close().await.map_err(|error| explain(path, &error)).and(checked)
}

/// Moves a file's log into the file, which then stands alone as a backup does. Returns how many
/// pages the log had, and the stamp that they gave the file.
pub async fn fold_log(path: &Path) -> Result<(i64, Stamp), Problem> {
    let mut connection = open_alone(path).await?;
    let fold = async {
        let (_busy, _in_log, pages): (i64, i64, i64) =
            sqlx::query_as("PRAGMA wal_checkpoint").fetch_one(&mut connection).await?;
        sqlx::raw_sql("PRAGMA journal_mode = DELETE").execute(&mut connection).await?;
        Ok((pages, Stamp::of(&mut connection).await?))
    };
    let folded = fold.await;
    connection.close().await.and(folded).map_err(|error| explain(path, &error))
}

/// A connection that changes nothing, and leaves no files beside one that nothing has open.
pub async fn peek(path: &Path) -> Option<SqliteConnection> {
    // SQLite would delete the log of an empty file.
    if size_of(path) == 0 {
        return None;
    }
    untouched(path).read_only(true).connect().await.ok()
}

/// The number of its last migration. `None` if it has had none, or cannot be read.
pub async fn version(path: &Path) -> Option<i64> {
    let mut reader = peek(path).await?;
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
    if !size_of(path).is_multiple_of(SMALLEST_PAGE) {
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

fn untouched(path: &Path) -> SqliteConnectOptions {
    options(path).immutable(!log_of(path).exists())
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
        _ => check_room(folder_of(path)).err().unwrap_or_else(|| unwritable(path, message)),
    }
}

pub fn in_use(path: &Path) -> Problem {
    let cause = format!("the database {} is in use, most likely by the bot", path.display());
    Problem::new(cause, "Stop it and try again.")
}

fn damaged(path: &Path, how: &str) -> Problem {
    let cause =
        format!("the database {} is damaged ({how}) and was left untouched", path.display());
    Problem::new(cause, "Put a backup in its place with: tictactoe restore FILE")
}
