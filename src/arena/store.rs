//! The rows of arenas.

use sqlx::FromRow;

use super::lobby::LiveGame;
use super::rules::Arena;
use crate::db::{Changes, Columns, Db, Fault, Flag, Query, sql};
use crate::ids::{ArenaId, ChannelId, GameId, Place, Scope, UserId};
use crate::rules::Variant;
use crate::time::{TimeOfDay, Timestamp};

#[derive(Clone, Copy, Debug, FromRow)]
pub struct StoredArena {
    #[sqlx(flatten, try_from = "ArenaRow")]
    pub arena: Arena,
    revision: i64,
}

#[derive(FromRow)]
struct ArenaRow {
    id: ArenaId,
    scope: Scope,
    channel: ChannelId,
    variant: Variant,
    starts: Timestamp,
    ends: Timestamp,
    scheduled: Flag,
    weekly_end: Option<Timestamp>,
    series: Option<ArenaId>,
    starts_at: Option<TimeOfDay>,
    organiser: Option<UserId>,
}

impl From<ArenaRow> for Arena {
    fn from(row: ArenaRow) -> Self {
        Self {
            id: row.id,
            place: Place { scope: row.scope, channel: row.channel },
            variant: row.variant,
            starts: row.starts,
            ends: row.ends,
            is_scheduled: row.scheduled.0,
            weekly_end: row.weekly_end,
            series: row.series,
            starts_at: row.starts_at,
            organiser: row.organiser,
        }
    }
}

pub async fn find(db: &Db, id: ArenaId) -> Result<Option<StoredArena>, Fault> {
    db.fetch_optional(sql!("SELECT * FROM arenas WHERE id = $1", id)).await
}

/// The one that was last set up with `/arena`, whenever it runs.
pub async fn newest(db: &Db, channel: ChannelId) -> Result<Option<ArenaId>, Fault> {
    let select = sql!("SELECT id FROM arenas WHERE slot = $1", channel);
    Ok(db.fetch_optional(select).await?.map(|(id,)| id))
}

/// Those that are running or still to come, soonest first.
pub async fn open(db: &Db, channel: ChannelId, now: Timestamp) -> Result<Vec<Arena>, Fault> {
    let select = "SELECT * FROM arenas WHERE channel = $1 AND ends > $2 AND ends >= starts
        ORDER BY starts";
    let rows: Vec<ArenaRow> = db.fetch_all(sql!(select, channel, now)).await?;
    Ok(rows.into_iter().map(Arena::from).collect())
}

pub async fn live_games(db: &Db, id: ArenaId) -> Result<Vec<LiveGame>, Fault> {
    let select = "SELECT id, host, guest, since FROM games
        WHERE arena = CAST($1 AS BIGINT) AND arena IS NOT NULL AND slot IS NOT NULL";
    let rows: Vec<(GameId, UserId, UserId, Timestamp)> = db.fetch_all(sql!(select, id)).await?;
    let read = |(id, host, guest, since)| LiveGame { id, players: [host, guest], since };
    Ok(rows.into_iter().map(read).collect())
}

/// A conflict unless `newest` is still the channel's newest, so two cannot be added at once.
pub fn add(arena: &Arena, newest: Option<ArenaId>) -> Changes {
    let row = columns(arena).set("slot", arena.place.channel).set("organiser", arena.organiser);
    vec![sql!("UPDATE arenas SET slot = NULL WHERE id = $1", newest), row.insert_into("arenas")]
}

/// The next of a weekly series. Its organiser is copied as stored, in case of a `/forget-me`.
pub fn add_next(next: &Arena, last: ArenaId) -> Changes {
    let copy = "UPDATE arenas SET organiser = (SELECT organiser FROM arenas WHERE id = $2)
        WHERE id = $1";
    vec![columns(next).insert_into("arenas"), sql!(copy, next.id, last)]
}

/// A conflict if anyone has been paired, or begun or ceased to wait, since it was read.
pub fn update(StoredArena { arena, revision }: &StoredArena) -> Query {
    let update = "UPDATE arenas SET revision = $2 + 1, ends = $3 WHERE id = $1 AND revision = $2";
    sql!(update, arena.id, revision, arena.ends).guard(1)
}

fn columns(arena: &Arena) -> Columns {
    Columns::default()
        .set("id", arena.id)
        .set("revision", 0_i64)
        .set("scope", arena.place.scope)
        .set("channel", arena.place.channel)
        .set("variant", arena.variant)
        .set("starts", arena.starts)
        .set("ends", arena.ends)
        .set("scheduled", Flag(arena.is_scheduled))
        .set("weekly_end", arena.weekly_end)
        .set("series", arena.series)
        .set("starts_at", arena.starts_at)
}

/// In that one's weekly series.
pub async fn latest_of(db: &Db, arena: &Arena) -> Result<Option<StoredArena>, Fault> {
    let select =
        "SELECT * FROM arenas WHERE channel = $1 AND series = $2 ORDER BY starts DESC LIMIT 1";
    db.fetch_optional(sql!(select, arena.place.channel, arena.series)).await
}

/// Makes a weekly arena the last of its series.
pub fn end_series(id: ArenaId) -> Query {
    sql!("UPDATE arenas SET weekly_end = NULL, revision = revision + 1 WHERE id = $1", id)
}
