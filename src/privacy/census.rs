//! Which tables name a person or a server, for a host who is asked to delete them.

use crate::db::{Db, Fault, sql};
use crate::ids::{Scope, UserId};

/// How many rows each table has about someone, for those that have any.
pub type Holdings = Vec<(&'static str, i64)>;

/// Each table that names a person, with the columns that can hold their id.
const USER_COLUMNS: [(&str, &str); 13] = [
    ("players", "player"),
    ("games", "host, guest"),
    ("standings", "player"),
    ("rivalries", "low, high"),
    ("day_bests", "player"),
    ("solvers", "player"),
    ("puzzlers", "player"),
    ("attempts", "player"),
    ("practice", "player"),
    ("lessons", "player"),
    ("entrants", "player"),
    ("arenas", "organiser"),
    ("role_holders", "player"),
];

/// Each table that names a server, with its key. Whatever leads to a post comes first.
const SERVER_TABLES: [(&str, &str); 15] = [
    ("posts", "id"),
    ("announcements", "scope"),
    ("champion_roles", "scope"),
    ("role_holders", "scope, player, role"),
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

pub async fn holdings_of_user(db: &Db, user: UserId) -> Result<Holdings, Fault> {
    let mut holdings = Vec::new();
    for (table, columns) in USER_COLUMNS {
        let mut count = sql!("SELECT COUNT(*) FROM ", user).push(table).push(" WHERE false");
        for column in columns.split(", ") {
            count = count.push(" OR $1 = ").push(column);
        }
        holdings.push((table, db.count(count).await?));
    }
    holdings.retain(|&(_, rows)| rows > 0);
    Ok(holdings)
}

pub async fn holdings_of_server(db: &Db, scope: Scope) -> Result<Holdings, Fault> {
    let mut holdings = Vec::new();
    for (table, _) in SERVER_TABLES {
        let count = sql!("SELECT COUNT(*) FROM ", scope).push(table).push(" WHERE scope = $1");
        holdings.push((table, db.count(count).await?));
    }
    holdings.retain(|&(_, rows)| rows > 0);
    Ok(holdings)
}

pub async fn forget_server(db: &Db, scope: Scope) -> Result<(), Fault> {
    // Twice, because a game that ends during the first pass adds to tables that are done.
    for (table, key) in SERVER_TABLES.repeat(2) {
        let delete = sql!("DELETE FROM ", scope).push(table).push(" WHERE (").push(key);
        let slice = delete.push(") IN (SELECT ").push(key).push(" FROM ").push(table);
        db.in_slices(&[slice.push(" WHERE scope = $1 LIMIT 200)")]).await?;
    }
    db.scrub().await
}
