//! Where each server wants its daily post.

use crate::db::{Db, Fault, Query, sql};
use crate::ids::{Place, Scope};
use crate::posts::DAILY;
use crate::time::{Day, Moment, Timestamp};

/// A conflict if the daily post goes to that channel already.
pub fn announce_in(Place { scope, channel }: Place, now: Timestamp) -> Query {
    let upsert = "INSERT INTO announcements AS old (scope, channel, since) VALUES ($1, $2, $3)
        ON CONFLICT (scope) DO UPDATE SET channel = $2, since = $3, obstacle = NULL
        WHERE COALESCE(old.channel, 0) <> $2";
    sql!(upsert, scope, channel, now).guard(1)
}

pub fn stop_announcing(scope: Scope) -> Query {
    sql!("DELETE FROM announcements WHERE scope = $1", scope)
}

pub fn note_posted(scope: Scope, day: Day) -> Query {
    sql!("UPDATE announcements SET posted_day = $2 WHERE scope = $1", scope, day)
}

pub fn drop_post(scope: Scope) -> Query {
    sql!("DELETE FROM posts WHERE subject = $1 AND kind = $2", scope, DAILY)
}

/// Whether anyone has moved in a game since then, or tried the puzzle on a later day.
pub async fn has_played_since(db: &Db, scope: Scope, time: Timestamp) -> Result<bool, Fault> {
    let select = "SELECT EXISTS (SELECT 1 FROM puzzlers WHERE scope = $1 AND day > $2)
        OR EXISTS (SELECT 1 FROM games WHERE scope = $1 AND ended_ms >= $3)
        OR EXISTS (SELECT 1 FROM games WHERE scope = $1 AND ended_ms IS NULL AND since >= $4)";
    let select = sql!(select, scope, time.day(), Moment::from(time), time).heavy(scope.0);
    db.fetch_one(select).await.map(|(has_played,)| has_played)
}
