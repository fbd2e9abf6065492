//! Removing a person or a server from every table.

use super::{Result, Store, sql};
use crate::game::{Scope, UserId};

/// How many rows each table has about someone, for those that have any.
pub type Holdings = Vec<(&'static str, i64)>;

/// Each table that names a person, with the columns that can hold their id.
const USER_COLUMNS: [(&str, &str); 11] = [
    ("players", "player"),
    ("games", "host, guest"),
    ("standings", "player"),
    ("rivalries", "low, high"),
    ("day_bests", "player"),
    ("solvers", "player"),
    ("puzzlers", "player"),
    ("attempts", "player"),
    ("practice", "player"),
    ("entrants", "player"),
    ("arenas", "organiser"),
];

/// Each table that names a server, with its key. Whatever leads to a post comes first.
const SERVER_TABLES: [(&str, &str); 13] = [
    ("posts", "id"),
    ("announcements", "scope"),
    ("arenas", "id"),
    ("games", "id"),
    ("entrants", "arena, player"),
    ("standings", "player, scope, ladder"),
    ("rivalries", "scope, low, high, variant"),
    ("day_bests", "player, scope, day, opponent"),
    ("solvers", "day, scope, player"),
    ("puzzlers", "scope, day, player"),
    ("players", "player, scope"),
    ("restrictions", "scope, kind, player"),
    ("settings", "scope"),
];

impl Store {
    pub async fn holdings_of_user(&self, user: UserId) -> Result<Holdings> {
        let mut holdings = Vec::new();
        for (table, columns) in USER_COLUMNS {
            let mut count = sql!("SELECT COUNT(*) FROM ", user).push(table).push(" WHERE false");
            for column in columns.split(", ") {
                count = count.push(" OR $1 = ").push(column);
            }
            holdings.push((table, self.count(count).await?));
        }
        holdings.retain(|&(_, rows)| rows > 0);
        Ok(holdings)
    }

    pub async fn holdings_of_server(&self, scope: Scope) -> Result<Holdings> {
        let mut holdings = Vec::new();
        for (table, _) in SERVER_TABLES {
            let count = sql!("SELECT COUNT(*) FROM ", scope).push(table).push(" WHERE scope = $1");
            holdings.push((table, self.count(count).await?));
        }
        holdings.retain(|&(_, rows)| rows > 0);
        Ok(holdings)
    }

    pub async fn forget_server(&self, scope: Scope) -> Result<()> {
        // Twice, because a game that ends during the first pass adds to tables that are done.
        for (table, key) in SERVER_TABLES.repeat(2) {
            let delete = sql!("DELETE FROM ", scope).push(table).push(" WHERE (").push(key);
            let slice = delete.push(") IN (SELECT ").push(key).push(" FROM ").push(table);
            self.in_slices(&[slice.push(" WHERE scope = $1 LIMIT 200)")]).await?;
        }
        self.scrub().await
    }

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
