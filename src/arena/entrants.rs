//! Each player's part in an arena: their wait, their points and their reminder.

use sqlx::FromRow;

use super::lobby::Entrant;
use super::rules::Arena;
use crate::db::{Db, Fault, Flag, Query, SLICE, sql};
use crate::game::{GameResult, Player, PlayerRow, Tally, WITH_NAMES};
use crate::ids::{ArenaId, Scope, UserId};
use crate::rules::Variant;
use crate::time::Timestamp;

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

/// Those people, and whoever has asked for a game.
pub async fn read(db: &Db, id: ArenaId, users: &[UserId]) -> Result<Vec<Entrant>, Fault> {
    let select = "SELECT * FROM entrants WHERE arena = $1 AND (waits_until > 0 OR player IN (";
    let select = sql!(select, id).push_values(users, Query::bind).push("))");
    let read = |row| {
        let EntrantRow { player, starts, last_opponent, waits_until, resets } = row;
        Entrant { user: player, starts, last_opponent, waits_until, resets }
    };
    Ok(db.fetch_all(select).await?.into_iter().map(read).collect())
}

/// Best first, of those who have had a game.
pub async fn table(db: &Db, arena: &Arena) -> Result<Vec<ArenaScore>, Fault> {
    let listed = "WITH listed AS (SELECT * FROM entrants WHERE arena = $1 AND reached > 0
        AND player NOT IN (SELECT player FROM restrictions WHERE scope = $2 AND kind = 'hidden'))";
    let select = sql!(listed, arena.id, arena.place.scope).push(WITH_NAMES);
    db.fetch_all(select.push("ORDER BY points DESC, wins DESC, reached, player")).await
}

/// The arenas whose final podium has that player on top.
pub async fn titles(db: &Db, scope: Scope, user: UserId, now: Timestamp) -> Result<i64, Fault> {
    let select = "SELECT COUNT(*) FROM entrants own JOIN arenas ON id = own.arena
        WHERE own.player = $1 AND own.scope = $2 AND own.points > 0 AND ends <= $3
            AND (ends <= $4 OR NOT EXISTS (SELECT 1 FROM games
                WHERE arena = own.arena AND arena IS NOT NULL AND slot IS NOT NULL))
            AND own.player = (SELECT player FROM entrants WHERE arena = own.arena AND player NOT IN
                    (SELECT player FROM restrictions WHERE scope = $2 AND kind = 'hidden')
                ORDER BY points DESC, wins DESC, reached, player LIMIT 1)";
    db.count(sql!(select, user, scope, now, now - Arena::OVERTIME).heavy(scope.0)).await
}

/// Up to `most` of those who have asked to be told of the start, and have not been yet.
pub async fn to_remind(db: &Db, id: ArenaId, most: i64) -> Result<Vec<UserId>, Fault> {
    let select =
        "SELECT player FROM entrants WHERE arena = $1 AND reminder = 1 ORDER BY player LIMIT $2";
    db.fetch_column(sql!(select, id, most)).await
}

/// The same, whether or not they have been told of the start.
pub async fn asked_to_be_reminded(db: &Db, id: ArenaId, most: i64) -> Result<Vec<UserId>, Fault> {
    let select = "SELECT player FROM entrants WHERE arena = $1 AND missed IS NOT NULL
        ORDER BY player LIMIT $2";
    db.fetch_column(sql!(select, id, most)).await
}

/// Someone who is waiting keeps their last opponent as stored, since that person may just have
/// been forgotten.
pub fn save(Arena { id, place, .. }: &Arena, entrants: &[Entrant]) -> Query {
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
    sql!(insert).push_values(entrants, bind_row).push(or_update)
}

pub fn stop_waiting(id: ArenaId, user: UserId) -> Query {
    let update = "UPDATE entrants SET waits_until = NULL WHERE arena = $1 AND player = $2";
    sql!(update, id, user)
}

pub fn add_reminder(Arena { id, place, .. }: &Arena, user: UserId) -> Query {
    let upsert = "INSERT INTO entrants
            (arena, player, scope, points, wins, reached, starts, reminder, missed)
        VALUES ($1, $2, $3, 0, 0, 0, 0, $4, 0)
        ON CONFLICT (arena, player) DO UPDATE SET reminder = $4, missed = 0";
    sql!(upsert, id, user, place.scope, Flag(true))
}

/// Hands the reminders of a weekly arena on to the next, but for those who have now stayed away
/// three times running. `took_place` says whether they could have come. A week whose
/// ping never reached them does not count either.
pub fn carry_reminders(from: ArenaId, to: ArenaId, took_place: bool) -> Query {
    let insert = "INSERT INTO entrants
            (arena, player, scope, points, wins, reached, starts, reminder, missed)
        SELECT $2, player, scope, 0, 0, 0, 0, 1, streak FROM
            (SELECT player, scope, CASE WHEN last_opponent IS NOT NULL OR waits_until IS NOT NULL
                OR reached > 0 THEN 0 WHEN reminder = 1 THEN missed ELSE missed + $3 END AS streak
            FROM entrants WHERE arena = $1 AND missed IS NOT NULL) reminded
        WHERE streak < 3";
    sql!(insert, from, to, i64::from(took_place))
}

/// For that arena and the rest of its series.
pub fn stop_reminding(arena: &Arena, user: UserId) -> Query {
    let update = "UPDATE entrants SET reminder = 0, missed = NULL WHERE player = $2
        AND (arena = $1 OR arena IN (SELECT id FROM arenas WHERE channel = $3 AND series = $4))";
    sql!(update, arena.id, user, arena.place.channel, arena.series)
}

pub fn score(id: ArenaId, user: UserId, result: GameResult, now: Timestamp) -> Query {
    let update = "UPDATE entrants SET points = points + $3, wins = wins + $4,
            reached = CASE WHEN $3 > 0 OR reached = 0 THEN $5 ELSE reached END
        WHERE arena = $1 AND player = $2";
    sql!(update, id, user, result.arena_points(), Tally::from(result).wins, now)
}

/// They have had this arena's ping.
pub fn drop_reminders(id: ArenaId, users: &[UserId]) -> Option<Query> {
    let update = sql!("UPDATE entrants SET reminder = 0 WHERE arena = $1 AND player IN (", id);
    (!users.is_empty()).then(|| update.push_values(users, Query::bind).push(")"))
}

#[derive(FromRow)]
pub struct ArenaRecord {
    pub arena: ArenaId,
    pub variant: Variant,
    pub ends: Timestamp,
    pub player: UserId,
    pub points: i64,
    pub wins: i64,
    reached: Timestamp,
}

/// Every score in that server, by arena and best first in each.
pub async fn export(db: &Db, scope: Scope) -> Result<Vec<ArenaRecord>, Fault> {
    let select = "SELECT arena, variant, ends, player, points, wins, reached
        FROM arenas JOIN entrants ON arena = id
        WHERE arenas.scope = $1 AND id >= $2 AND (id > $2 OR player > $3) AND reached > 0
        ORDER BY id, player LIMIT $4";
    let after = |last: Option<&ArenaRecord>| match last {
        Some(row) => sql!(select, scope, row.arena, row.player, SLICE),
        None => sql!(select, scope, i64::MIN, i64::MIN, SLICE),
    };
    let mut rows = db.fetch_in_slices(|last| after(last).heavy(scope.0)).await?;
    rows.sort_by_key(|it| (it.ends, it.arena.0, -it.points, -it.wins, it.reached, it.player));
    Ok(rows)
}

/// Clears the points of everyone in that server, or of one player.
pub async fn reset(db: &Db, scope: Scope, player: Option<UserId>) -> Result<(), Fault> {
    let clear =
        sql!("UPDATE entrants SET points = 0, wins = 0, reached = 0, resets = resets + 1 ", scope);
    let slice = "WHERE (arena, player) IN
        (SELECT arena, player FROM entrants WHERE scope = $1 AND reached <> 0 LIMIT 200)";
    match player {
        Some(player) => {
            db.commit([clear.push("WHERE scope = $1 AND player = $2").bind(player)]).await
        }
        None => db.in_slices(&[clear.push(slice)]).await,
    }
}

pub async fn forget(db: &Db, user: UserId) -> Result<(), Fault> {
    // Their wait ends first. Whoever was about to be paired with them then starts again.
    let end_waits = [
        "UPDATE arenas SET revision = revision + 1
        WHERE id IN (SELECT arena FROM entrants WHERE player = $1 AND waits_until IS NOT NULL)",
        "UPDATE entrants SET waits_until = NULL WHERE player = $1 AND waits_until IS NOT NULL",
    ];
    db.commit(end_waits.map(|change| sql!(change, user))).await?;
    let slices = [
        "UPDATE entrants SET last_opponent = NULL WHERE (arena, player) IN
            (SELECT arena, player FROM entrants WHERE last_opponent = $1
                AND arena IN (SELECT arena FROM entrants WHERE player = $1) LIMIT 200)",
        "DELETE FROM entrants WHERE player = $1
            AND arena IN (SELECT arena FROM entrants WHERE player = $1 LIMIT 200)",
        "UPDATE arenas SET organiser = NULL WHERE organiser = $1",
    ];
    for slice in slices {
        db.in_slices(&[sql!(slice, user)]).await?;
    }
    Ok(())
}
