//! Clearing scores. Solvers stay, or opening the puzzle would bring its points back.

use super::{Result, Store, sql};
use crate::game::{Scope, UserId};

impl Store {
    /// Each slice takes whole players. If a crash cuts it short, running it again finishes it.
    pub async fn reset_scope(&self, scope: Scope) -> Result<()> {
        let bests = "DELETE FROM day_bests WHERE scope = $1 AND player IN
            (SELECT player FROM day_bests WHERE scope = $1 LIMIT 200)";
        let rivalries = "DELETE FROM rivalries WHERE (scope, low, high) IN
            (SELECT scope, low, high FROM rivalries WHERE scope = $1 LIMIT 200)";
        let entrants = "UPDATE entrants SET points = 0, wins = 0, reached = 0, resets = resets + 1
            WHERE (arena, player) IN
            (SELECT arena, player FROM entrants WHERE scope = $1 AND reached <> 0 LIMIT 200)";
        let standings = "DELETE FROM standings WHERE (player, scope) IN
            (SELECT player, scope FROM standings WHERE scope = $1 ORDER BY ladder LIMIT 100)";
        // The standings go late, so that an unfinished reset shows. After them comes whatever the
        // games that ended meanwhile have left.
        for slice in [bests, rivalries, entrants, standings, bests, rivalries] {
            self.in_slices(&[sql!(slice, scope)]).await?;
        }
        Ok(())
    }

    pub async fn reset_player(&self, scope: Scope, user: UserId) -> Result<()> {
        let rivalries = "DELETE FROM rivalries WHERE (scope, low, high) IN (SELECT scope, low, high
            FROM rivalries WHERE scope + 0 = $1 AND (low = $2 OR high = $2) LIMIT 200)";
        self.in_slices(&[sql!(rivalries, scope, user)]).await?;
        let rest = [
            "UPDATE players SET chosen_name = NULL WHERE scope = $1 AND player = $2",
            "DELETE FROM standings WHERE scope = $1 AND player = $2",
            "DELETE FROM day_bests WHERE scope = $1 AND player = $2",
            "UPDATE entrants SET points = 0, wins = 0, reached = 0, resets = resets + 1
            WHERE scope = $1 AND player = $2",
        ];
        self.execute(&rest.map(|change| sql!(change, scope, user))).await.map(drop)
    }
}
