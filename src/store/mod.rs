//! Every SQL statement and transaction. Nothing outside knows which database is in use.

mod admin;
mod alerts;
mod announcements;
mod arena;
mod db;
mod duels;
mod entrants;
mod export;
mod fault;
mod forget;
mod game_row;
mod games;
mod housekeeping;
mod moderation;
mod players;
mod posts;
mod practice;
mod puzzle;
mod quotas;
mod reset;
mod review;
#[cfg(test)]
mod schema_tests;
mod season;
mod settings;
mod standings;
#[cfg(test)]
mod tests;
mod types;
mod usage;

pub use admin::{
    Backups, Contents, DEFAULT_PATH, DatabaseConfig, Restored, Source, backup, backup_to_stream,
    check_distance, copy, inspect, quoted, restore, start_afresh,
};
pub use arena::StoredArena;
pub use db::deadline::{renew_deadline, within_deadline};
pub use db::sqlite::files::{check_room, room_in};
pub use db::{DEFAULT_CONNECTIONS, Location, Store};
use db::{Query, sql};
pub use duels::DuelHistory;
pub use entrants::ArenaScore;
pub use export::{ArenaRecord, DayBestRecord, Records, RivalryRecord};
pub use fault::Fault;
use fault::Result;
pub use forget::Holdings;
pub use games::StoredGame;
pub use posts::StoredPost;
pub use quotas::QuotaUse;
pub use season::DayBests;
pub use types::Digest;
pub use usage::Usage;

/// Writes that land together or not at all.
///
/// Add games first, then standings, rivalries and quotas: transactions that lock rows in one order
/// cannot deadlock.
#[derive(Default)]
pub struct Changes {
    queries: Vec<Query>,
    /// To run in place of the first query, if the database's encoding refuses the names in it.
    without_names: Option<Query>,
}

impl Changes {
    pub fn append(&mut self, other: Self) {
        self.queries.extend(other.queries);
    }

    pub fn is_empty(&self) -> bool {
        self.queries.is_empty()
    }

    fn push(&mut self, query: Query) {
        self.queries.push(query);
    }
}

impl Store {
    /// Returns once the changes are on disk.
    pub async fn commit(&self, mut changes: Changes) -> Result<()> {
        match (self.execute(&changes.queries).await, changes.without_names) {
            (Err(Fault::Unstorable), Some(without_names)) => {
                changes.queries[0] = without_names;
                self.execute(&changes.queries).await.map(drop)
            }
            (executed, _) => executed.map(drop),
        }
    }

    /// For changes that only the first to try should make. Returns `false` after a conflict.
    pub async fn try_commit(&self, changes: Changes) -> Result<bool> {
        match self.commit(changes).await {
            Err(Fault::Conflict) => Ok(false),
            committed => committed.map(|()| true),
        }
    }
}
