//! Runs queries on whichever database is in use, within the click's deadline.

pub mod deadline;
mod heavy;
mod location;
pub mod migrations;
pub mod postgres;
mod query;
pub mod sqlite;

use std::num::NonZero;

use heavy::HeavyReads;
pub use location::Location;
pub use postgres::DEFAULT_CONNECTIONS;
pub(crate) use query::{Columns, Query, sql};
use sqlx::FromRow;
use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;

use super::fault::{Fault, Result};
use crate::finding::Problem;

/// What `#[derive(FromRow)]` gives: a type that can be read from a row of either database.
pub trait Row: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> {}
impl<T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow>> Row for T {}

pub struct Store {
    database: Database,
    heavy_reads: HeavyReads,
}

enum Database {
    Sqlite(sqlite::Sqlite),
    Postgres(postgres::Postgres),
}

impl Store {
    /// Creates the database if need be, and migrates it. `connections` is for PostgreSQL.
    pub async fn open(location: &Location, connections: NonZero<u16>) -> Result<Self, Problem> {
        let database = match location {
            Location::Sqlite(path) => Database::Sqlite(sqlite::open(path).await?),
            Location::Postgres(url) => Database::Postgres(postgres::open(url, connections).await?),
        };
        Ok(Self { database, heavy_reads: HeavyReads::new() })
    }

    /// Whether the database is so far behind that more work would only make everyone late.
    pub fn is_overloaded(&self) -> bool {
        matches!(&self.database, Database::Postgres(postgres) if postgres.is_overloaded())
    }

    pub async fn close(&self) {
        match &self.database {
            Database::Sqlite(sqlite) => sqlite.close().await,
            Database::Postgres(postgres) => postgres.close().await,
        }
    }

    pub(super) async fn fetch_all<T: Row>(&self, query: Query) -> Result<Vec<T>> {
        let read = || async {
            let _turn = self.heavy_reads.turn(query.heavy_for).await;
            match &self.database {
                Database::Sqlite(sqlite) => decode(&sqlite.fetch(&query).await?),
                Database::Postgres(postgres) => decode(&postgres.fetch(&query).await?),
            }
        };
        deadline::keep_trying(read).await
    }

    pub(super) async fn fetch_optional<T: Row>(&self, query: Query) -> Result<Option<T>> {
        Ok(self.fetch_all(query).await?.pop())
    }

    pub(super) async fn fetch_one<T: Row>(&self, query: Query) -> Result<T> {
        Ok(self.fetch_optional(query).await?.ok_or(sqlx::Error::RowNotFound)?)
    }

    /// For a query of one column.
    pub(super) async fn fetch_column<T>(&self, query: Query) -> Result<Vec<T>>
    where
        (T,): Row,
    {
        Ok(self.fetch_all(query).await?.into_iter().map(|(value,)| value).collect())
    }

    pub(super) async fn count(&self, query: Query) -> Result<i64> {
        self.fetch_one(query).await.map(|(count,)| count)
    }

    /// Runs the queries as one transaction, and returns how many rows they changed.
    pub(super) async fn execute(&self, queries: &[Query]) -> Result<u64> {
        let write = || async {
            match &self.database {
                _ if queries.is_empty() => Ok(0),
                Database::Sqlite(sqlite) => sqlite.writer.commit(queries.to_vec()).await,
                Database::Postgres(postgres) => postgres.commit(queries).await,
            }
        };
        deadline::keep_trying(write).await
    }

    /// Repeats queries that change a few rows, until they change none. Clicks get in between.
    pub(super) async fn in_slices(&self, slice: &[Query]) -> Result<()> {
        while self.execute(slice).await? > 0 {
            deadline::renew_deadline();
        }
        Ok(())
    }

    /// Removes the copies of deleted rows from SQLite's log, unless a backup is reading it.
    pub(super) async fn scrub(&self) -> Result<()> {
        match &self.database {
            Database::Sqlite(sqlite) => deadline::keep_trying(|| sqlite.writer.empty_log()).await,
            Database::Postgres(_) => Ok(()),
        }
    }
}

fn decode<R: sqlx::Row, T: for<'r> FromRow<'r, R>>(rows: &[R]) -> Result<Vec<T>> {
    rows.iter().map(|row| T::from_row(row).map_err(Fault::from)).collect()
}
