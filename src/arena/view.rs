//! An arena as it stands.

use super::entrants::{self, ArenaScore};
use super::rules::Arena;
use super::store;
use crate::db::{Db, Fault};
use crate::time::Timestamp;

#[derive(Clone, Debug)]
pub struct ArenaView {
    pub arena: Arena,
    pub now: Timestamp,
    /// Best first.
    pub rows: Vec<ArenaScore>,
    /// Whether games that are still on can change the table.
    pub may_change: bool,
    /// The next in its weekly series, once it is over.
    pub next: Option<Arena>,
}

impl ArenaView {
    pub async fn of(db: &Db, arena: Arena, now: Timestamp) -> Result<Self, Fault> {
        // The games are read first, so that one which ends in between is in the table.
        let games = store::live_games(db, arena.id).await?;
        let may_change = !games.is_empty() && now < arena.final_time();
        let mut next = None;
        if arena.series.is_some() && arena.is_over(now) {
            let open = store::open(db, arena.place.channel, now).await?;
            next = open.into_iter().find(|other| other.series == arena.series);
        }
        Ok(Self { arena, now, rows: entrants::table(db, &arena).await?, may_change, next })
    }

    pub fn is_over(&self) -> bool {
        self.arena.is_over(self.now)
    }

    pub fn is_unplayed(&self) -> bool {
        self.rows.is_empty() && !self.may_change
    }

    pub fn is_upcoming(&self) -> bool {
        self.now < self.arena.starts && !self.arena.is_called_off()
    }
}
