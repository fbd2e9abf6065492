//! Runs queries on whichever database is in use. The SQL itself is with the feature that needs it.

pub mod admin;
mod columns;
mod fault;
pub mod gates;
mod location;
mod migrations;
mod postgres;
mod query;
pub mod quotas;
mod sqlite;
#[cfg(test)]
pub mod tests;
mod types;

use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

pub use columns::{Changed, Columns};
pub use fault::Fault;
use fault::Result;
pub use location::Location;
pub use postgres::DEFAULT_CONNECTIONS;
pub use query::Query;
pub(crate) use query::sql;
use ring::hmac;
pub use sqlite::files::{check_room, room_in};
use sqlx::FromRow;
use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use tokio::time::{Instant, sleep, timeout_at};
pub use types::{Flag, MoveList};
pub(crate) use types::{stored_as, stored_by_name};

use crate::finding::Problem;
use crate::locks::Workers;

/// After this, the player is told to try again.
const PATIENCE: Duration = Duration::from_secs(8);
const RETRY_PAUSE: Duration = Duration::from_millis(10);
/// Reads that grow with a server take this many connections. The others stay free for clicks.
const HEAVY_READS: usize = 2;
/// For one server.
const HEAVY_READS_QUEUED: usize = 256;
/// Rows that grow with a server are read this many at a time, so that clicks get their turn.
pub const SLICE: i64 = 1000;

/// Writes that land together or not at all.
///
/// Add a player first, then games, standings, rivalries and quotas: transactions that lock rows in
/// one order cannot deadlock.
pub type Changes = Vec<Query>;

/// What `#[derive(FromRow)]` gives: a type that can be read from a row of either database.
pub trait Row: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> {}
impl<T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow>> Row for T {}

/// A handle to the database, which is cheap to clone.
#[derive(Clone)]
pub struct Db {
    shared: Arc<Shared>,
    /// For the digests in `quotas`.
    key: Arc<hmac::Key>,
    /// Without one, each query may take `PATIENCE`.
    deadline: Option<Instant>,
}

struct Shared {
    backend: Backend,
    heavy_reads: Workers,
}

enum Backend {
    Sqlite(sqlite::Sqlite),
    Postgres(postgres::Postgres),
}

impl Db {
    /// Creates the database if need be, and migrates it. `connections` is for PostgreSQL.
    pub async fn open(location: &Location, connections: NonZero<u16>) -> Result<Self, Problem> {
        let backend = match location {
            Location::Sqlite(path) => Backend::Sqlite(sqlite::open(path).await?),
            Location::Postgres(url) => Backend::Postgres(postgres::open(url, connections).await?),
        };
        let shared = Arc::new(Shared {
            backend,
            heavy_reads: Workers::new(HEAVY_READS, HEAVY_READS_QUEUED),
        });
        Ok(Self { shared, key: Arc::new(quotas::key("")), deadline: None })
    }

    /// All processes need the same secret.
    pub fn with_secret(self, secret: &str) -> Self {
        Self { key: Arc::new(quotas::key(secret)), ..self }
    }

    /// A handle whose queries all share one deadline.
    pub fn for_click(&self) -> Self {
        Self { deadline: Some(Instant::now() + PATIENCE), ..self.clone() }
    }

    /// A handle for work that may go on for as long as each of its queries is answered in time.
    pub fn for_long_work(&self) -> Self {
        Self { deadline: None, ..self.clone() }
    }

    /// Whether the database is so far behind that more work would only make everyone late.
    pub fn is_overloaded(&self) -> bool {
        matches!(&self.shared.backend, Backend::Postgres(postgres) if postgres.is_overloaded())
    }

    /// How long the database takes to answer, as the quickest of a few reads.
    pub async fn round_trip(&self) -> Result<Duration> {
        let mut quickest = Duration::MAX;
        for _ in 0..3 {
            let started = Instant::now();
            self.count(sql!("SELECT CAST(1 AS BIGINT)")).await?;
            quickest = quickest.min(started.elapsed());
        }
        Ok(quickest)
    }

    pub async fn close(&self) {
        match &self.shared.backend {
            Backend::Sqlite(sqlite) => sqlite.close().await,
            Backend::Postgres(postgres) => postgres.close().await,
        }
    }

    pub async fn fetch_all<T: Row>(&self, query: Query) -> Result<Vec<T>> {
        let query = &query;
        let read = |deadline| async move {
            let _turn = match query.heavy_for {
                Some(owner) => Some(self.shared.heavy_reads.turn(owner).await?),
                None => None,
            };
            match &self.shared.backend {
                Backend::Sqlite(sqlite) => decode(&sqlite.fetch(query).await?),
                Backend::Postgres(postgres) => decode(&postgres.fetch(query, deadline).await?),
            }
        };
        self.keep_trying(read).await
    }

    pub async fn fetch_optional<T: Row>(&self, query: Query) -> Result<Option<T>> {
        Ok(self.fetch_all(query).await?.pop())
    }

    pub async fn fetch_one<T: Row>(&self, query: Query) -> Result<T> {
        Ok(self.fetch_optional(query).await?.ok_or(sqlx::Error::RowNotFound)?)
    }

    /// For a query of one column.
    pub async fn fetch_column<T>(&self, query: Query) -> Result<Vec<T>>
    where
        (T,): Row,
    {
        Ok(self.fetch_all(query).await?.into_iter().map(|(value,)| value).collect())
    }

    pub async fn count(&self, query: Query) -> Result<i64> {
        self.fetch_one(query).await.map(|(count,)| count)
    }

    /// `after` selects the `SLICE` rows that follow a row, or else the first.
    pub async fn fetch_in_slices<T: Row>(
        &self,
        after: impl Fn(Option<&T>) -> Query,
    ) -> Result<Vec<T>> {
        let mut rows = Vec::new();
        loop {
            let slice = self.fetch_all(after(rows.last())).await?;
            let is_last = (slice.len() as i64) < SLICE;
            rows.extend(slice);
            if is_last {
                return Ok(rows);
            }
        }
    }

    /// Runs the queries as one transaction, and returns once that is on disk.
    pub async fn commit(&self, changes: impl IntoIterator<Item = Query>) -> Result<()> {
        let changes = Changes::from_iter(changes);
        match self.execute(&changes).await {
            Err(Fault::Unstorable) => {
                let plainer = |mut query: Query| query.without_names.take().map_or(query, |it| *it);
                self.execute(&Changes::from_iter(changes.into_iter().map(plainer))).await.map(drop)
            }
            executed => executed.map(drop),
        }
    }

    /// For changes that only the first to try should make. Returns `false` after a conflict.
    pub async fn try_commit(&self, changes: impl IntoIterator<Item = Query>) -> Result<bool> {
        match self.commit(changes).await {
            Err(Fault::Conflict) => Ok(false),
            committed => committed.map(|()| true),
        }
    }

    /// Repeats queries that change a few rows, until they change none. Clicks get in between.
    pub async fn in_slices(&self, slice: &[Query]) -> Result<()> {
        while self.execute(slice).await? > 0 {}
        Ok(())
    }

    /// Removes the copies of deleted rows from SQLite's log, unless a backup is reading it.
    pub async fn scrub(&self) -> Result<()> {
        match &self.shared.backend {
            Backend::Sqlite(sqlite) => self.keep_trying(|by| sqlite.writer.empty_log(by)).await,
            Backend::Postgres(_) => Ok(()),
        }
    }

    /// Returns how many rows the transaction changed.
    async fn execute(&self, queries: &[Query]) -> Result<u64> {
        let write = |deadline| async move {
            match &self.shared.backend {
                _ if queries.is_empty() => Ok(0),
                Backend::Sqlite(sqlite) => sqlite.writer.commit(queries.to_vec(), deadline).await,
                Backend::Postgres(postgres) => postgres.commit(queries, deadline).await,
            }
        };
        self.keep_trying(write).await
    }

    /// Until the deadline, for as long as the database calls the attempts off.
    async fn keep_trying<T, F>(&self, attempt: impl Fn(Instant) -> F) -> Result<T>
    where
        F: Future<Output = Result<T>>,
    {
        let deadline = self.deadline.unwrap_or_else(|| Instant::now() + PATIENCE);
        loop {
            // Boxed, or every interaction in flight would carry room for this large future.
            match timeout_at(deadline, Box::pin(attempt(deadline))).await {
                Ok(Err(Fault::Interrupted)) if Instant::now() < deadline => {
                    sleep(RETRY_PAUSE).await
                }
                Ok(result) => return result,
                Err(_) => return Err(Fault::TimedOut),
            }
        }
    }
}

fn decode<R: sqlx::Row, T: for<'r> FromRow<'r, R>>(rows: &[R]) -> Result<Vec<T>> {
    rows.iter().map(|row| T::from_row(row).map_err(Fault::from)).collect()
}
