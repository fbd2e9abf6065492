//! The posts that are due or will be, and what has stopped a server's posts.

use sqlx::FromRow;

use super::{DAILY, Post, PostId};
use crate::db::{Columns, Db, Fault, Flag, Query, gates, sql};
use crate::discord::Obstacle;
use crate::i18n::Language;
use crate::ids::{ChannelId, Place, Scope};
use crate::time::{Day, TimeOfDay, Timestamp};

#[derive(Clone, Debug, FromRow)]
pub struct StoredPost {
    #[sqlx(flatten, try_from = "PostRow")]
    pub post: Post,
    /// When it was first sent, if Discord may have taken it then.
    pub first_tried: Option<Timestamp>,
    next_try: Timestamp,
    revision: i64,
}

impl StoredPost {
    pub fn is_claimed(&self, now: Timestamp) -> bool {
        self.first_tried.is_some() && now < self.next_try
    }
}

#[derive(FromRow)]
struct PostRow {
    id: PostId,
    kind: String,
    subject: i64,
    scope: Scope,
    channel: ChannelId,
    language: Option<Language>,
    due: Timestamp,
    failures: i64,
}

impl From<PostRow> for Post {
    fn from(
        PostRow { id, kind, subject, scope, channel, language, due, failures }: PostRow,
    ) -> Self {
        Self { id, kind, subject, place: Place { scope, channel }, language, due, failures }
    }
}

/// Up to `most` that are to be tried now. The daily ones can wait, so they come last.
pub async fn due(db: &Db, now: Timestamp, most: i64) -> Result<Vec<PostId>, Fault> {
    let select = "SELECT id FROM posts WHERE next_try <= $1 ORDER BY kind = $2, due LIMIT $3";
    db.fetch_column(sql!(select, now, DAILY, most)).await
}

pub async fn find(db: &Db, id: PostId) -> Result<Option<StoredPost>, Fault> {
    db.fetch_optional(sql!("SELECT * FROM posts WHERE id = $1", id)).await
}

pub fn add(post: &Post) -> Query {
    Columns::default()
        .set("id", post.id)
        .set("revision", 0_i64)
        .set("kind", &post.kind)
        .set("subject", post.subject)
        .set("scope", post.place.scope)
        .set("channel", post.place.channel)
        .set("language", post.language)
        .set("due", post.due)
        .set("failures", post.failures)
        .set("next_try", post.due)
        .insert_into("posts")
}

/// Keeps every process off it until then. A conflict if another has claimed it since it was read.
pub fn claim(stored: &StoredPost, now: Timestamp, until: Timestamp) -> Query {
    let row = Columns::default()
        .set("next_try", until)
        .set("first_tried", stored.first_tried.unwrap_or(now));
    row.update("posts", "id", stored.post.id.0, stored.revision)
}

/// Has it tried again then, as if the claim that followed `stored` had never been made.
pub fn release(stored: &StoredPost, next_try: Timestamp) -> Query {
    let update = "UPDATE posts SET next_try = $3, first_tried = $4
        WHERE id = $1 AND revision = $2 + 1";
    sql!(update, stored.post.id, stored.revision, next_try, stored.first_tried)
}

pub fn postpone(id: PostId, next_try: Timestamp) -> Query {
    sql!("UPDATE posts SET next_try = $2 WHERE id = $1", id, next_try)
}

/// A conflict if it has gone already, so that only one process adds what follows it.
pub fn delete(id: PostId) -> Query {
    sql!("DELETE FROM posts WHERE id = $1", id).guard(1)
}

/// A server's daily post, and the last refusal of any of its posts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Announcements {
    /// `None` while the daily post is off.
    pub channel: Option<ChannelId>,
    /// When it was turned on.
    pub since: Timestamp,
    /// In the server's zone. Without it, the post keeps the time of `since` in UTC.
    pub post_at: Option<TimeOfDay>,
    pub posted_day: Option<Day>,
    pub refused: Option<Refused>,
}

#[derive(Clone, Copy, Debug)]
pub struct Refused {
    pub channel: ChannelId,
    pub obstacle: Obstacle,
    /// Whether the posts have stopped, or only that one was skipped.
    pub has_stopped: bool,
}

#[derive(FromRow)]
struct AnnouncementsRow {
    channel: Option<ChannelId>,
    since: Option<Timestamp>,
    posted_day: Option<Day>,
    closed_channel: Option<ChannelId>,
    obstacle: Option<Obstacle>,
    post_at: Option<TimeOfDay>,
    skipped: Flag,
}

pub async fn announcements(db: &Db, scope: Scope) -> Result<Announcements, Fault> {
    let select = sql!("SELECT * FROM announcements WHERE scope = $1", scope);
    let read = |row: AnnouncementsRow| Announcements {
        channel: row.channel,
        since: row.since.unwrap_or_default(),
        posted_day: row.posted_day,
        post_at: row.post_at,
        refused: row.closed_channel.zip(row.obstacle).map(|(channel, obstacle)| Refused {
            channel,
            obstacle,
            has_stopped: !row.skipped.0,
        }),
    };
    Ok(db.fetch_optional(select).await?.map(read).unwrap_or_default())
}

pub fn note_refusal(scope: Scope, Refused { channel, obstacle, has_stopped }: Refused) -> Query {
    let upsert = "INSERT INTO announcements (scope, closed_channel, obstacle, skipped)
        VALUES ($1, $2, $3, $4)
        ON CONFLICT (scope) DO UPDATE SET closed_channel = $2, obstacle = $3, skipped = $4";
    sql!(upsert, scope, channel, obstacle, Flag(!has_stopped))
}

/// All those about an arena or a game.
pub fn delete_for(subject: i64) -> Query {
    sql!("DELETE FROM posts WHERE subject = $1 AND kind <> $2", subject, DAILY)
}

/// Has that server's posts take up the language that it has chosen in Discord by now.
pub fn follow_language(scope: Scope, language: Option<Language>) -> Query {
    sql!("UPDATE posts SET language = $2 WHERE scope = $1", scope, language)
}

pub fn clear_obstacle(Place { scope, channel }: Place) -> Query {
    let update =
        "UPDATE announcements SET obstacle = NULL WHERE scope = $1 AND closed_channel = $2";
    sql!(update, scope, channel)
}

/// The database that a backup has replaced may have sent what has fallen due since.
pub async fn skip_those_before_a_restore(db: &Db, now: Timestamp) -> Result<(), Fault> {
    let update = "UPDATE gates SET passed_ms = 1000 * $2 WHERE name = $1 AND passed_ms = 0";
    db.commit([sql!(update, gates::RESTORED, now)]).await
}

pub async fn was_due_before_a_restore(db: &Db, post: &Post) -> Result<bool, Fault> {
    let select = "SELECT COUNT(*) FROM gates WHERE name = $1 AND passed_ms > 1000 * $2";
    Ok(db.count(sql!(select, gates::RESTORED, post.due)).await? > 0)
}
