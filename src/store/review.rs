//! Finished games: a player's latest, and what reviewing and sharing them adds to their rows.

use super::{Changes, Result, Store, StoredGame, sql};
use crate::ai::Analysis;
use crate::game::{GameId, Scope, Timestamp, UserId};
use crate::rules::Variant;

/// Follows a `SELECT`. The player is `$1`, the scope `$2` and the most games `$3`. The `+ 0`
/// keeps the database from going through all of the server's games.
const FINISHED: &str = " FROM games
    WHERE (host = $1 OR guest = $1) AND scope + 0 = $2 AND outcome IS NOT NULL ";
const LATEST_FIRST: &str = " ORDER BY COALESCE(ended_ms, 1000 * since) DESC LIMIT $3";

impl Store {
    /// The player's last finished games, in no particular order.
    pub async fn recent_games(
        &self,
        scope: Scope,
        user: UserId,
        most: i64,
    ) -> Result<Vec<StoredGame>> {
        let select = sql!("WITH game AS (SELECT *", user, scope, most).heavy(user.0);
        self.games(select.push(FINISHED).push(LATEST_FIRST).push(")")).await
    }

    /// What the player's last rated duels did to their rating, latest first.
    pub async fn rating_changes(
        &self,
        scope: Scope,
        user: UserId,
        variant: Variant,
        most: i64,
    ) -> Result<Vec<i64>> {
        let change = "SELECT CASE host WHEN $1 THEN rating_change ELSE -rating_change END";
        let select = sql!(change, user, scope, most, variant).heavy(user.0).push(FINISHED);
        let select = select.push("AND variant = $4 AND rating_change IS NOT NULL");
        self.fetch_column(select.push(LATEST_FIRST)).await
    }

    pub async fn analysis(&self, id: GameId) -> Result<Option<Analysis>> {
        let select = "SELECT analysis FROM games WHERE id = CAST($1 AS BIGINT)";
        Ok(self.fetch_optional(sql!(select, id)).await?.and_then(|(analysis,)| analysis))
    }
}

impl Changes {
    pub fn save_analysis(&mut self, id: GameId, analysis: &Analysis) {
        self.push(sql!("UPDATE games SET analysis = $2 WHERE id = $1", id, analysis));
    }

    /// Keeps the game from being shared again until then. A conflict if that is so already.
    pub fn begin_sharing(&mut self, id: GameId, now: Timestamp, until: Timestamp) {
        let update = "UPDATE games SET shared_until = $3
            WHERE id = $1 AND COALESCE(shared_until, 0) <= $2";
        self.push(sql!(update, id, now, until).guard(1));
    }

    /// Keeps it from ever being shared again.
    pub fn finish_sharing(&mut self, id: GameId) {
        self.push(sql!("UPDATE games SET shared_until = $2 WHERE id = $1", id, i64::MAX));
    }
}
