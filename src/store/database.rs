//! Runs statements on whichever database is in use.

use std::time::Duration;

use tokio::time::timeout;

use super::pool::Pool;
use super::sqlite_reader::Reader;
use super::sqlite_writer::Writer;
use super::{Fault, Row, Statement, postgres};

/// How long work waits for a lock or a silent server before the player is told to try again.
pub const TIMEOUT: Duration = Duration::from_secs(8);

pub enum Database {
    Sqlite { reader: Reader, writer: Writer },
    Postgres(Box<Pool>),
}

impl Database {
    pub async fn fetch(&self, query: Statement) -> Result<Vec<Row>, Fault> {
        match self {
            Self::Sqlite { reader, writer } => {
                if query.is_by_key()
                    && let Some(rows) = writer.fetch_if_idle(&query)
                {
                    return rows;
                }
                in_time(reader.fetch(query)).await?
            }
            Self::Postgres(pool) => {
                // Boxed, or every interaction in flight would carry room for this large future.
                let rows = in_time(Box::pin(pool.run(&query.for_postgres(), true))).await??;
                postgres::read(&rows)
            }
        }
    }

    pub async fn commit(&self, statements: Vec<Statement>) -> Result<(), Fault> {
        match self {
            _ if statements.is_empty() => Ok(()),
            Self::Sqlite { writer, .. } => writer.commit(statements).await,
            Self::Postgres(pool) => {
                let sql: Vec<_> = statements.iter().map(Statement::for_postgres).collect();
                Ok(in_time(Box::pin(pool.run(&sql.join(";\n"), false))).await?.map(drop)?)
            }
        }
    }

    /// Removes the copies of deleted rows that SQLite's write-ahead log still holds.
    pub async fn scrub(&self) -> Result<(), Fault> {
        match self {
            Self::Sqlite { writer, .. } => writer.scrub().await,
            Self::Postgres(_) => Ok(()),
        }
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
            Self::Sqlite { reader, writer } => {
                reader.close().await;
                writer.close().await;
            }
            Self::Postgres(pool) => pool.close().await,
        }
    }
}

async fn in_time<T>(work: impl Future<Output = T>) -> Result<T, Fault> {
    timeout(TIMEOUT, work).await.or(Err(Fault::TimedOut))
}
