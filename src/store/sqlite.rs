//! Opens a SQLite file, once it is known to be whole and ours.

use std::fs::{self, OpenOptions};
use std::io;
use std::path::Path;
use std::time::Duration;

use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteLockingMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::database::TIMEOUT;
use super::files::{check_writable, with_suffix};
use super::migrations::check_history;
use super::sqlite_reader::Reader;
use super::sqlite_writer::Writer;
use super::{Database, OpenError};

const MIGRATIONS: &str = "_sqlx_migrations";
static MIGRATOR: Migrator = sqlx::migrate!("migrations/sqlite");

pub async fn open(path: &Path) -> Result<Database, OpenError> {
    check_writable(path)?;
    create(path).map_err(|error| OpenError::Unwritable(path.into(), error.to_string()))?;
    let explain = |error| explain(path, &error);
    open_reader(path).await?.close().await.map_err(explain)?;
    let options = options(path).journal_mode(SqliteJournalMode::Wal).pragma("secure_delete", "on");
    let mut migrating =
        options.synchronous(SqliteSynchronous::Full).connect().await.map_err(explain)?;
    MIGRATOR.run(&mut migrating).await?;
    migrating.close().await.map_err(explain)?;
    let start = || -> anyhow::Result<_> {
        let writer = connect(
            path,
            "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY",
        )?;
        let reader = connect(path, "PRAGMA query_only = ON")?;
        Ok(Database::Sqlite { reader: Reader::new(reader), writer: Writer::start(writer)? })
    };
    start().map_err(|error| OpenError::Unwritable(path.into(), error.to_string()))
}

/// Not sqlx's, which passes every statement and row between threads, at more than their own cost.
fn connect(path: &Path, pragmas: &str) -> rusqlite::Result<rusqlite::Connection> {
    const STATEMENTS_KEPT: usize = 100;
    let connection = rusqlite::Connection::open(path)?;
    connection.busy_timeout(TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(STATEMENTS_KEPT);
    connection.execute_batch(pragmas)?;
    // The first read opens the log, and from then on others can tell that the file is in use.
    connection.query_row("PRAGMA schema_version", [], |_| Ok(()))?;
    Ok(connection)
}

/// A connection that cannot change the file.
pub async fn open_reader(path: &Path) -> Result<SqliteConnection, OpenError> {
    open_checked(path, options(path)).await
}

/// The same, and it leaves no files beside one that nothing has open.
pub async fn open_untouched(path: &Path) -> Result<SqliteConnection, OpenError> {
    open_checked(path, options(path).immutable(!with_suffix(path, "-wal").exists())).await
}

/// Fails if any other connection is open, even an idle one, and keeps all others out.
pub async fn open_alone(path: &Path) -> Result<SqliteConnection, OpenError> {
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

async fn open_checked(
    path: &Path,
    options: SqliteConnectOptions,
) -> Result<SqliteConnection, OpenError> {
    if !path.exists() {
        return Err(OpenError::Missing(path.into()));
    }
    let explain = |error| explain(path, &error);
    let mut reader = options.read_only(true).connect().await.map_err(explain)?;
    let verdict = texts(&mut reader, "PRAGMA quick_check(1)").await.map_err(explain)?.concat();
    if verdict != "ok" {
        return Err(OpenError::Corrupt(path.into(), verdict.replace('\n', " ")));
    }
    let tables = "SELECT name FROM sqlite_schema WHERE type = 'table'";
    let tables = texts(&mut reader, tables).await.map_err(explain)?;
    let (mut applied, name) = (Vec::new(), path.display().to_string());
    if tables.iter().any(|table| table == MIGRATIONS) {
        let history = sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations");
        applied = history.fetch_all(&mut reader).await.or(Err(OpenError::Foreign(name.clone())))?;
    }
    if applied.is_empty() && tables.iter().any(|table| table != MIGRATIONS) {
        return Err(OpenError::Foreign(name));
    }
    check_history(&MIGRATOR, &applied, &name).map(|()| reader)
}

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new().filename(path).busy_timeout(TIMEOUT).disable_statement_logging()
}

fn create(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    OpenOptions::new().create(true).append(true).open(path).map(drop)
}

async fn texts(reader: &mut SqliteConnection, sql: &'static str) -> sqlx::Result<Vec<String>> {
    sqlx::query_scalar(sql).fetch_all(reader).await
}

fn explain(path: &Path, error: &sqlx::Error) -> OpenError {
    const BUSY: u32 = 5;
    const CORRUPT: u32 = 11;
    const NOT_A_DATABASE: u32 = 26;
    let cause = error.as_database_error();
    let message = cause.map_or(error.to_string(), |cause| cause.message().to_owned());
    let extended_code = cause.and_then(|cause| cause.code()?.parse::<u32>().ok());
    match extended_code.map(|code| code & 0xff) {
        Some(BUSY) => OpenError::InUse(path.into()),
        Some(CORRUPT | NOT_A_DATABASE) => OpenError::Corrupt(path.into(), message),
        _ => OpenError::Unwritable(path.into(), message),
    }
}
