//! Runs statements on whichever database is in use.

use std::time::Duration;

use sqlx::{AssertSqlSafe, Connection, SqliteConnection};
use tokio::sync::Mutex;
use tokio::time::timeout;

use super::pool::Pool;
use super::{Fault, Row, Statement};

/// How long work waits for a lock or a silent server before the player is told to try again.
pub const TIMEOUT: Duration = Duration::from_secs(8);
const SCRUB_TIMEOUT: Duration = Duration::from_millis(200);

pub enum Database {
    /// SQLite takes one writer at a time, and a mutex queues them fairly. `None` once closed.
    Sqlite {
        writer: Mutex<Option<SqliteConnection>>,
        reader: Mutex<Option<SqliteConnection>>,
    },
    Postgres(Box<Pool>),
}

impl Database {
    pub async fn fetch(&self, query: &Statement) -> Result<Vec<Row>, Fault> {
        match self {
            Self::Sqlite { reader, .. } => {
                let mut reader = in_time(reader.lock()).await?;
                let reader = reader.as_mut().ok_or(sqlx::Error::PoolClosed)?;
                Ok(query.query().fetch_all(reader).await?.into_iter().map(Row::Sqlite).collect())
            }
            Self::Postgres(pool) => {
                let rows = in_time(Box::pin(pool.run(&query.for_postgres(), true))).await??;
                Ok(rows.into_iter().map(Row::Postgres).collect())
            }
        }
    }

    pub async fn commit(&self, statements: &[Statement]) -> Result<(), Fault> {
        match self {
            _ if statements.is_empty() => Ok(()),
            Self::Sqlite { writer, .. } => {
                commit_to_sqlite(&mut *in_time(writer.lock()).await?, statements).await
            }
            // Boxed, or every interaction in flight would carry room for this large future.
            Self::Postgres(pool) => {
                let sql: Vec<_> = statements.iter().map(Statement::for_postgres).collect();
                Ok(in_time(Box::pin(pool.run(&sql.join(";\n"), false))).await?.map(drop)?)
            }
        }
    }

    /// Removes the copies of deleted rows that SQLite's write-ahead log still holds. While a backup
    /// is reading, it soon gives up and leaves them to the next call, because clicks are waiting.
    pub async fn scrub(&self) -> Result<(), Fault> {
        let Self::Sqlite { writer, .. } = self else { return Ok(()) };
        let mut writer = in_time(writer.lock()).await?;
        let writer = writer.as_mut().ok_or(sqlx::Error::PoolClosed)?;
        let wait = |time: Duration| {
            sqlx::raw_sql(AssertSqlSafe(format!("PRAGMA busy_timeout = {}", time.as_millis())))
        };
        wait(SCRUB_TIMEOUT).execute(&mut *writer).await?;
        let scrubbed = sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut *writer).await;
        wait(TIMEOUT).execute(writer).await?;
        Ok(scrubbed.map(drop)?)
    }

    pub fn backlog(&self) -> Duration {
        match self {
            Self::Sqlite { .. } => Duration::ZERO,
            Self::Postgres(pool) => pool.backlog(),
        }
    }

    pub async fn close(&self) {
        match self {
            // The last to close folds the log into the file, which only the writer can do.
            Self::Sqlite { writer, reader } => {
                for connection in [reader, writer] {
                    if let Some(connection) = connection.lock().await.take() {
                        connection.close().await.ok();
                    }
                }
            }
            Self::Postgres(pool) => pool.close().await,
        }
    }
}

async fn in_time<T>(work: impl Future<Output = T>) -> Result<T, Fault> {
    timeout(TIMEOUT, work).await.or(Err(Fault::TimedOut))
}

async fn commit_to_sqlite(
    seat: &mut Option<SqliteConnection>,
    statements: &[Statement],
) -> Result<(), Fault> {
    if let ([only], Some(writer)) = (statements, &mut *seat) {
        return only.check(only.query().execute(writer).await?.rows_affected());
    }
    // Taken out, so that if shutdown cancels this, no other write can join the open transaction.
    let mut writer = seat.take().ok_or(sqlx::Error::PoolClosed)?;
    // By hand, because SQLite rolls back by itself on a full disk. sqlx's transaction does not
    // notice, and would refuse to begin another.
    let written = async {
        sqlx::query("BEGIN IMMEDIATE").execute(&mut writer).await?;
        for statement in statements {
            statement.check(statement.query().execute(&mut writer).await?.rows_affected())?;
        }
        sqlx::query("COMMIT").execute(&mut writer).await?;
        Ok(())
    };
    let written = written.await;
    if written.is_err() {
        sqlx::query("ROLLBACK").execute(&mut writer).await.ok();
    }
    *seat = Some(writer);
    written
}
