//! Finished games: a player's latest, and what reviewing and sharing them adds to their rows.

use std::cmp::Reverse;

use crate::ai::Analysis;
use crate::db::{Db, Fault, Query, sql};
use crate::game::{self, GameView, Kind};
use crate::ids::{GameId, Scope, UserId};
use crate::time::Timestamp;

/// Latest first.
pub async fn recent_games(
    db: &Db,
    scope: Scope,
    user: UserId,
    most: i64,
) -> Result<Vec<GameView<Kind>>, Fault> {
    // The `+ 0` keeps the database from going through all of the server's games.
    let select = "WITH game AS (SELECT * FROM games
        WHERE (host = $1 OR guest = $1) AND scope + 0 = $2 AND outcome IS NOT NULL
        ORDER BY ended_ms DESC LIMIT $3)";
    let mut games = game::store::games(db, sql!(select, user, scope, most).heavy(user.0)).await?;
    games.sort_by_key(|view| Reverse(view.game.ended));
    Ok(games)
}

pub async fn analysis(db: &Db, id: GameId) -> Result<Option<Analysis>, Fault> {
    let select = "SELECT analysis FROM games WHERE id = CAST($1 AS BIGINT)";
    Ok(db.fetch_optional(sql!(select, id)).await?.and_then(|(analysis,)| analysis))
}

pub fn save_analysis(id: GameId, analysis: &Analysis) -> Query {
    sql!("UPDATE games SET analysis = $2 WHERE id = $1", id, analysis)
}

/// Keeps the game from being shared again until then. A conflict if that is so already.
pub fn begin_sharing(id: GameId, now: Timestamp, until: Timestamp) -> Query {
    let update = "UPDATE games SET shared_until = $3
        WHERE id = $1 AND COALESCE(shared_until, 0) <= $2";
    sql!(update, id, now, until).guard(1)
}

/// Makes it public, and keeps it from ever being shared again.
pub fn finish_sharing(id: GameId) -> Query {
    sql!("UPDATE games SET shared_until = $2, private = 0 WHERE id = $1", id, i64::MAX)
}
