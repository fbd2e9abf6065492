//! Each player's part in an arena: their wait, their points and their reminder.

use sqlx::FromRow;

use super::players::{PlayerRow, WITH_NAMES};
use super::types::Flag;
use super::{Changes, Query, Result, Store, sql};
use crate::game::{Arena, ArenaId, Entrant, GameResult, Player, Scope, Tally, Timestamp, UserId};

#[derive(FromRow)]
struct EntrantRow {
    player: UserId,
    starts: i64,
    last_opponent: Option<UserId>,
    waits_until: Option<Timestamp>,
    resets: i64,
}

/// A line of an arena's table.
#[derive(Clone, Debug, FromRow)]
pub struct ArenaScore {
    #[sqlx(flatten, try_from = "PlayerRow")]
    pub player: Player,
    pub points: i64,
    pub wins: i64,
}

impl Store {
    /// Those people, and whoever has asked for a game.
    pub async fn entrants(&self, id: ArenaId, users: &[UserId]) -> Result<Vec<Entrant>> {
        let select = "SELECT * FROM entrants WHERE arena = $1 AND (waits_until > 0 OR player IN (";
        let select = sql!(select, id).push_values(users, Query::bind).push("))");
        let read = |row| {
            let EntrantRow { player, starts, last_opponent, waits_until, resets } = row;
            Entrant { user: player, starts, last_opponent, waits_until, resets }
        };
        Ok(self.fetch_all(select).await?.into_iter().map(read).collect())
    }

    /// Best first, of those who have had a game.
    pub async fn arena_table(&self, arena: &Arena) -> Result<Vec<ArenaScore>> {
        let listed = "WITH listed AS (SELECT * FROM entrants WHERE arena = $1 AND reached > 0
            AND player NOT IN (SELECT player FROM restrictions WHERE scope = $2 AND kind = 'hidden'))";
        let select = sql!(listed, arena.id, arena.place.scope).push(WITH_NAMES);
        self.fetch_all(select.push("ORDER BY points DESC, wins DESC, reached, player")).await
    }

    /// The arenas that have ended with that player on top.
    pub async fn arena_titles(&self, scope: Scope, user: UserId, now: Timestamp) -> Result<i64> {
        let select = "SELECT COUNT(*) FROM entrants own JOIN arenas ON id = own.arena
            WHERE own.player = $1 AND own.scope = $2 AND own.points > 0 AND ends <= $3
                AND own.player = (SELECT player FROM entrants WHERE arena = own.arena AND player NOT IN
                        (SELECT player FROM restrictions WHERE scope = $2 AND kind = 'hidden')
                    ORDER BY points DESC, wins DESC, reached, player LIMIT 1)";
        self.count(sql!(select, user, scope, now).heavy(scope.0)).await
    }

    /// Up to `most` of those who have asked to be told of the start, and have not been yet.
    pub async fn to_remind(&self, id: ArenaId, most: i64) -> Result<Vec<UserId>> {
        let select = "SELECT player FROM entrants WHERE arena = $1 AND reminder = 1 ORDER BY player LIMIT $2";
        self.fetch_column(sql!(select, id, most)).await
    }
}

impl Changes {
    /// Someone who is waiting keeps their last opponent as stored, since that person may just have
    /// been forgotten.
    pub fn save_entrants(&mut self, Arena { id, place, .. }: &Arena, entrants: &[Entrant]) {
        let insert = "INSERT INTO entrants AS old
            (arena, player, scope, starts, last_opponent, waits_until, points, wins, reached)";
        let bind_row = |row: Query, entrant: &Entrant| {
            let last_opponent = entrant.last_opponent.filter(|_| entrant.waits_until.is_none());
            let row = row.bind(id).bind(entrant.user).bind(place.scope).bind(entrant.starts);
            row.bind(last_opponent).bind(entrant.waits_until).bind(0_i64).bind(0_i64).bind(0_i64)
        };
        let or_update = "ON CONFLICT (arena, player) DO UPDATE
            SET starts = excluded.starts, waits_until = excluded.waits_until,
                last_opponent = COALESCE(excluded.last_opponent, old.last_opponent)";
        self.push(sql!(insert).push_values(entrants, bind_row).push(or_update));
    }

    pub fn stop_waiting(&mut self, id: ArenaId, user: UserId) {
        let update = "UPDATE entrants SET waits_until = NULL WHERE arena = $1 AND player = $2";
        self.push(sql!(update, id, user));
    }

    pub fn add_reminder(&mut self, Arena { id, place, .. }: &Arena, user: UserId) {
        let upsert = "INSERT INTO entrants
                (arena, player, scope, points, wins, reached, starts, reminder)
            VALUES ($1, $2, $3, 0, 0, 0, 0, $4)
            ON CONFLICT (arena, player) DO UPDATE SET reminder = $4";
        self.push(sql!(upsert, id, user, place.scope, Flag(true)));
    }

    pub fn drop_reminders(&mut self, id: ArenaId, users: &[UserId]) {
        if !users.is_empty() {
            let update = "UPDATE entrants SET reminder = 0 WHERE arena = $1 AND player IN (";
            self.push(sql!(update, id).push_values(users, Query::bind).push(")"));
        }
    }

    pub fn drop_entrants(&mut self, id: ArenaId) {
        self.push(sql!("DELETE FROM entrants WHERE arena = $1", id));
    }

    pub fn score_in_arena(
        &mut self,
        id: ArenaId,
        user: UserId,
        result: GameResult,
        now: Timestamp,
    ) {
        let update = "UPDATE entrants SET points = points + $3, wins = wins + $4,
                reached = CASE WHEN $3 > 0 OR reached = 0 THEN $5 ELSE reached END
            WHERE arena = $1 AND player = $2";
        self.push(sql!(update, id, user, result.arena_points(), Tally::from(result).wins, now));
    }
}
