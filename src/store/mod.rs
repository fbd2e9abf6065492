//! Every SQL statement and transaction. Nothing outside knows which database is in use.

mod arenas;
mod backup;
mod copy;
mod database;
mod export;
mod fault;
mod files;
mod game_rows;
mod games;
mod history;
mod housekeeping;
mod inspect;
mod location;
mod migrations;
mod players;
mod pool;
mod postgres;
mod puzzles;
mod quotas;
mod reset;
mod restrictions;
mod rivalries;
mod row;
#[cfg(test)]
mod schema_tests;
mod seasons;
mod settings;
mod sqlite;
mod sqlite_reader;
mod sqlite_writer;
mod standings;
mod statement;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use arenas::{ArenaRow, StoredArena};
pub use backup::{backup, restore};
pub use copy::copy;
use database::Database;
pub use export::Entry;
pub use fault::{Fault, OpenError};
pub use games::{Seating, StoredGame};
pub use history::History;
pub use inspect::{distance, inspect};
pub use location::{Location, ignored_parameters};
pub use puzzles::PUZZLE;
pub use quotas::{Digest, QuotaUse};
pub use restrictions::Member;
use row::Row;
pub use seasons::NewBest;
use statement::Statement;

pub struct Store(Database);

/// Writes that land together or not at all.
///
/// Add games first, then players, standings, rivalries and quotas: transactions that lock rows in one order
/// cannot deadlock.
#[derive(Default)]
pub struct Changes(Vec<Statement>);

impl Store {
    /// Creates the database if need be, and brings it up to date.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        Ok(Self(match location {
            Location::Sqlite(path) => sqlite::open(path).await?,
            Location::Postgres(options) => postgres::open(options).await?,
        }))
    }

    /// Returns once the changes are on disk.
    pub async fn commit(&self, changes: Changes) -> Result<(), Fault> {
        self.0.commit(changes.0).await
    }

    /// How long new work would wait for the database before it was even sent.
    pub fn backlog(&self) -> Duration {
        self.0.backlog()
    }

    pub async fn close(&self) {
        self.0.close().await;
    }

    /// Repeats a statement that changes a few rows at a time, until it changes none. Clicks get
    /// their turn in between.
    async fn in_slices(&self, slice: Statement) -> Result<(), Fault> {
        while self.changes_a_row(slice.clone()).await? {}
        Ok(())
    }

    async fn changes_a_row(&self, statement: Statement) -> Result<bool, Fault> {
        match self.0.commit(vec![statement.guard()]).await {
            Err(Fault::Conflict) => Ok(false),
            changed => changed.map(|()| true),
        }
    }

    async fn one<T>(
        &self,
        query: Statement,
        read: impl Fn(&Row) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        Ok(self.all(query, read).await?.pop())
    }

    async fn all<T>(
        &self,
        query: Statement,
        read: impl Fn(&Row) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault> {
        self.0.fetch(query).await?.iter().map(read).collect()
    }
}
