//! Where each server wants its daily post.

use crate::db::{Db, Fault, Query, sql};
use crate::ids::{Place, Scope};
use crate::posts::DAILY;
use crate::time::{Day, Moment, TimeOfDay, Timestamp};

/// A conflict if the daily post goes to that channel already. A time of day that was set stays.
/// Another channel than last time has yet to get today's post.
pub fn announce_in(
    Place { scope, channel }: Place,
    now: Timestamp,
    post_at: Option<TimeOfDay>,
) -> Query {
    let upsert = "INSERT INTO announcements AS old (scope, channel, last_channel, since, post_at)
        VALUES ($1, $2, $2, $3, $4)
        ON CONFLICT (scope) DO UPDATE SET channel = $2, last_channel = $2, since = $3,
            obstacle = NULL, post_at = COALESCE(old.post_at, $4),
            posted_day = CASE WHEN old.last_channel = $2 OR old.posted_day < $5
                THEN old.posted_day ELSE $5 - 1 END
        WHERE COALESCE(old.channel, 0) <> $2";
    sql!(upsert, scope, channel, now, post_at, now.day()).guard(1)
}

pub fn set_time(scope: Scope, post_at: TimeOfDay) -> Query {
    let upsert = "INSERT INTO announcements (scope, post_at) VALUES ($1, $2)
        ON CONFLICT (scope) DO UPDATE SET post_at = $2";
    sql!(upsert, scope, post_at)
}

/// Unless it is being sent just now.
pub fn move_post(scope: Scope, due: Timestamp) -> Query {
    let update = "UPDATE posts SET due = $3, next_try = $3, revision = revision + 1
        WHERE subject = $1 AND kind = $2 AND first_tried IS NULL";
    sql!(update, scope, DAILY, due)
}

pub fn stop_announcing(scope: Scope) -> Query {
    sql!("UPDATE announcements SET channel = NULL WHERE scope = $1", scope)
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
