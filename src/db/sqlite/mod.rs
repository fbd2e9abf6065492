//! SQLite: one connection that writes, and a small pool that reads.

pub mod draft;
pub mod files;
pub mod setup;
pub mod stamp;
mod writer;

use std::path::Path;
use std::time::Duration;

use sqlx::sqlite::{SqliteJournalMode, SqlitePoolOptions, SqliteRow, SqliteSynchronous};
use sqlx::{AssertSqlSafe, SqlitePool};
use writer::WriteQueue;

use super::HEAVY_READS;
use super::query::Query;
use crate::db::fault::Result;
use crate::finding::Problem;

const READERS: u32 = HEAVY_READS as u32 + 1;
/// SQLite cannot be called back from waiting for a lock. So it waits briefly, and is asked again
/// for as long as the click has time.
const LOCK_WAIT: Duration = Duration::from_millis(100);

pub struct Sqlite {
    readers: SqlitePool,
    pub writer: WriteQueue,
}

pub async fn open(path: &Path) -> Result<Sqlite, Problem> {
    let options = setup::options(path)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        // The writer empties the log itself, so that it can stamp each one.
        .pragma("wal_autocheckpoint", "0")
        .pragma("journal_size_limit", "0")
        .pragma("secure_delete", "on")
        .pragma("temp_store", "memory");
    let mut writer = setup::open(path, &options).await?;
    let wait_briefly = AssertSqlSafe(format!("PRAGMA busy_timeout = {}", LOCK_WAIT.as_millis()));
    sqlx::query(wait_briefly)
        .execute(&mut writer)
        .await
        .map_err(|why| files::unwritable(path, why))?;
    let readers = SqlitePoolOptions::new()
        .max_connections(READERS)
        .test_before_acquire(false)
        .connect_lazy_with(options.busy_timeout(LOCK_WAIT).pragma("query_only", "on"));
    Ok(Sqlite { readers, writer: WriteQueue::start(writer, path.to_owned()) })
}

impl Sqlite {
    pub async fn fetch(&self, query: &Query) -> Result<Vec<SqliteRow>> {
        Ok(query.bind_sqlite().fetch_all(&self.readers).await?)
    }

    /// The last connection to close folds the log into the file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
