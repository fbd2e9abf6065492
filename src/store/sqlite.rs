//! Opens a SQLite file, once it is known to be whole and ours.

use std::fs::{self, OpenOptions};
use std::io;
use std::path::Path;

use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, SqliteConnection};
use tokio::sync::Mutex;

use super::database::TIMEOUT;
use super::{Database, OpenError};

static MIGRATOR: Migrator = sqlx::migrate!("migrations/sqlite");

pub async fn open(path: &Path) -> Result<Database, OpenError> {
    create(path).map_err(|error| OpenError::Unwritable(path.into(), error.to_string()))?;
    let reader = open_reader(path).await?;
    let options = options(path)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        .pragma("secure_delete", "on");
    let mut writer = options.connect().await.map_err(|error| explain(path, &error))?;
    MIGRATOR.run(&mut writer).await?;
    Ok(Database::Sqlite { writer: Mutex::new(Some(writer)), reader: Mutex::new(Some(reader)) })
}

/// A connection that cannot change the file.
pub async fn open_reader(path: &Path) -> Result<SqliteConnection, OpenError> {
    if !path.exists() {
        return Err(OpenError::Missing(path.into()));
    }
    let explain = |error| explain(path, &error);
    let mut reader = options(path).read_only(true).connect().await.map_err(explain)?;
    let verdict = texts(&mut reader, "PRAGMA quick_check(1)").await.map_err(explain)?.concat();
    if verdict != "ok" {
        return Err(OpenError::Corrupt(path.into(), verdict.replace('\n', " ")));
    }
    let tables = texts(&mut reader, "SELECT name FROM sqlite_schema").await.map_err(explain)?;
    if tables.iter().any(|table| table == "_sqlx_migrations") {
        let versions = sqlx::query_scalar("SELECT version FROM _sqlx_migrations");
        let versions = versions.fetch_all(&mut reader).await.map_err(explain)?;
        if !versions.into_iter().all(|version| MIGRATOR.version_exists(version)) {
            return Err(OpenError::Newer);
        }
    } else if !tables.is_empty() {
        return Err(OpenError::Foreign(path.into()));
    }
    Ok(reader)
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
    const CORRUPT: u32 = 11;
    const NOT_A_DATABASE: u32 = 26;
    let cause = error.as_database_error();
    let message = cause.map_or(error.to_string(), |cause| cause.message().to_owned());
    let extended_code = cause.and_then(|cause| cause.code()?.parse::<u32>().ok());
    match extended_code.map(|code| code & 0xff) {
        Some(CORRUPT | NOT_A_DATABASE) => OpenError::Corrupt(path.into(), message),
        _ => OpenError::Unwritable(path.into(), message),
    }
}
