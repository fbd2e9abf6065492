//! Clearing scores. A solved puzzle stays noted, or opening it would bring its points back.

use super::{Fault, Statement, Store};
use crate::game::{Scope, UserId};

impl Store {
    /// Each slice takes whole players. A reset that a crash has cut short is finished by running it again.
    pub async fn reset_scope(&self, scope: Scope) -> Result<(), Fault> {
        let bests = "DELETE FROM day_bests WHERE scope = $1 AND opponent <> 'puzzle' AND player IN
            (SELECT player FROM day_bests WHERE scope = $1 AND opponent <> 'puzzle' LIMIT 200)";
        let rivalries = "DELETE FROM rivalries WHERE (scope, low, high) IN
            (SELECT scope, low, high FROM rivalries WHERE scope = $1 LIMIT 200)";
        let entrants =
            "UPDATE entrants SET points = 0, wins = 0, reached = 0 WHERE (arena, player) IN
            (SELECT arena, player FROM entrants WHERE scope = $1 AND reached <> 0 LIMIT 200)";
        let standings = "DELETE FROM standings WHERE (player, scope) IN
            (SELECT player, scope FROM standings WHERE scope = $1 ORDER BY ladder LIMIT 100)";
        // The standings go late, so that an unfinished reset shows. After them comes whatever the
        // games that ended meanwhile have left.
        for slice in [bests, rivalries, entrants, standings, bests, rivalries] {
            self.in_slices(Statement::new(slice).integer(scope.0)).await?;
        }
        Ok(())
    }

    pub async fn reset_player(&self, scope: Scope, user: UserId) -> Result<(), Fault> {
        let statements = [
            "UPDATE players SET chosen_name = NULL WHERE scope = $1 AND player = $2",
            "DELETE FROM standings WHERE scope = $1 AND player = $2",
            "DELETE FROM day_bests WHERE scope = $1 AND player = $2 AND opponent <> 'puzzle'",
            "UPDATE entrants SET points = 0, wins = 0, reached = 0 WHERE scope = $1 AND player = $2",
            "DELETE FROM rivalries WHERE scope = $1 AND (low = $2 OR high = $2)",
        ];
        let bind = |sql| Statement::new(sql).integer(scope.0).integer(user.0);
        self.0.commit(statements.map(bind).into()).await
    }
}
