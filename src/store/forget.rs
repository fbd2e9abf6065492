//! Removing a person from every table.

use super::{Result, Store, sql};
use crate::game::UserId;

impl Store {
    /// Leaves only their live duels. Finished duels stay too, without their id, for the opponent.
    pub async fn forget(&self, user: UserId) -> Result<()> {
        // These go first. A click that read them earlier then fails its guard, and stores nothing.
        let guarded = [
            "DELETE FROM players WHERE player = $1",
            "DELETE FROM attempts WHERE player = $1",
            "DELETE FROM practice WHERE player = $1",
            "UPDATE arenas SET revision = revision + 1
            WHERE id IN (SELECT arena FROM entrants WHERE player = $1 AND waits_until IS NOT NULL)",
            "UPDATE entrants SET waits_until = NULL WHERE player = $1 AND waits_until IS NOT NULL",
        ];
        self.execute(&guarded.map(|change| sql!(change, user))).await?;
        self.forget_games(user).await?;
        let slices = [
            "UPDATE entrants SET last_opponent = NULL WHERE (arena, player) IN
                (SELECT arena, player FROM entrants WHERE last_opponent = $1
                    AND arena IN (SELECT arena FROM entrants WHERE player = $1) LIMIT 200)",
            "DELETE FROM entrants WHERE player = $1
                AND arena IN (SELECT arena FROM entrants WHERE player = $1 LIMIT 200)",
            "DELETE FROM rivalries WHERE (scope, low, high) IN
                (SELECT scope, low, high FROM rivalries WHERE low = $1 OR high = $1 LIMIT 200)",
            "DELETE FROM standings WHERE player = $1
                AND scope IN (SELECT scope FROM standings WHERE player = $1 LIMIT 200)",
            "DELETE FROM day_bests WHERE player = $1",
            "DELETE FROM solvers WHERE player = $1",
            "DELETE FROM puzzlers WHERE player = $1",
            "UPDATE arenas SET organiser = NULL WHERE organiser = $1",
        ];
        for slice in slices {
            self.in_slices(&[sql!(slice, user)]).await?;
        }
        self.scrub().await
    }

    async fn forget_games(&self, user: UserId) -> Result<()> {
        let slice = "WITH slice AS (SELECT id FROM games WHERE (host = $1 OR guest = $1)
            AND NOT (mode IS NULL AND phase = 'playing') LIMIT 50)";
        let delete = "DELETE FROM games WHERE id IN (SELECT id FROM slice) AND (mode IS NOT NULL
            OR $2 IN (host, guest) OR phase IN ('invited', 'declined', 'withdrawn', 'expired'))";
        let unseat = "UPDATE games SET host = CASE host WHEN $1 THEN $2 ELSE host END,
                guest = CASE guest WHEN $1 THEN $2 ELSE guest END,
                rematch_by = NULL, revision = revision + 1
            WHERE id IN (SELECT id FROM slice) AND mode IS NULL AND $2 NOT IN (host, guest)
                AND phase IN ('played-out', 'resigned', 'timed-out')";
        let changes = [delete, unseat].map(|it| sql!(slice, user, UserId::FORGOTTEN).push(it));
        self.in_slices(&changes).await
    }
}
