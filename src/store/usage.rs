//! How much a server plays. It is counted from the games, and from who has tried each daily puzzle.

use std::ops::Range;

use sqlx::FromRow;

use super::{Changes, Result, Store, sql};
use crate::game::{Day, Moment, Scope, Timestamp, UserId};

#[derive(Clone, Copy, Debug, FromRow)]
pub struct Usage {
    pub players: i64,
    /// Those that had a result.
    pub games: i64,
    /// One for each person who tried a day's puzzle.
    pub puzzles: i64,
}

impl Usage {
    /// `/settings` compares two spans of this many days.
    pub const DAYS: i64 = 7;
}

impl Store {
    pub async fn usage(&self, scope: Scope, days: Range<Day>) -> Result<Usage> {
        let select = "WITH played AS (SELECT host, guest FROM games
                WHERE scope = $1 AND ended_ms >= $2 AND ended_ms < $3 AND outcome IS NOT NULL),
            tried AS (SELECT player FROM puzzlers WHERE scope = $1 AND day >= $4 AND day < $5),
            everyone AS (SELECT player FROM tried
                UNION SELECT host FROM played UNION SELECT guest FROM played)
            SELECT (SELECT COUNT(*) FROM everyone WHERE player <> $6) AS players,
                (SELECT COUNT(*) FROM played) AS games, (SELECT COUNT(*) FROM tried) AS puzzles";
        let [from, until] = [days.start, days.end].map(|day| Moment::from(day.start()));
        let select = sql!(select, scope, from, until, days.start, days.end, UserId::FORGOTTEN);
        self.fetch_one(select.heavy(scope.0)).await
    }

    /// Whether anyone has moved in a game since then, or tried the puzzle on a later day.
    pub async fn has_played_since(&self, scope: Scope, time: Timestamp) -> Result<bool> {
        let select = "SELECT EXISTS (SELECT 1 FROM puzzlers WHERE scope = $1 AND day > $2)
            OR EXISTS (SELECT 1 FROM games WHERE scope = $1 AND ended_ms >= $3)
            OR EXISTS (SELECT 1 FROM games WHERE scope = $1 AND ended_ms IS NULL AND since >= $4)";
        let select = sql!(select, scope, time.day(), Moment::from(time), time).heavy(scope.0);
        self.fetch_one(select).await.map(|(has_played,)| has_played)
    }
}

impl Changes {
    pub fn add_puzzler(&mut self, scope: Scope, user: UserId, day: Day) {
        let insert =
            "INSERT INTO puzzlers (scope, day, player) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        self.push(sql!(insert, scope, day, user));
    }
}
