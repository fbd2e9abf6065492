//! The posts that are due, or will be. A process claims one before it sends it.

use sqlx::FromRow;

use super::db::Columns;
use super::{Changes, Fault, Result, Store, sql};
use crate::game::{ArenaId, ChannelId, Place, Post, PostId, PostTopic, Scope, Timestamp};
use crate::i18n::Language;

const DAILY: &str = "daily";

#[derive(Clone, Copy, Debug)]
pub struct StoredPost {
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
    revision: i64,
    kind: String,
    subject: i64,
    scope: Scope,
    channel: ChannelId,
    language: Option<Language>,
    due: Timestamp,
    next_try: Timestamp,
    first_tried: Option<Timestamp>,
}

impl PostRow {
    fn into_stored(self) -> Result<StoredPost> {
        let Self { id, revision, scope, channel, language, due, next_try, first_tried, .. } = self;
        let topic = match self.kind.as_str() {
            DAILY => PostTopic::Daily,
            stage => {
                let stage = stage.parse().or(Err(Fault::Unreadable("kind")))?;
                PostTopic::Arena(ArenaId(self.subject), stage)
            }
        };
        let post = Post { id, topic, place: Place { scope, channel }, language, due };
        Ok(StoredPost { post, first_tried, next_try, revision })
    }
}

impl Store {
    /// Up to `most` that are to be tried now. Those of arenas cannot wait, so they come first.
    pub async fn due_posts(&self, now: Timestamp, most: i64) -> Result<Vec<PostId>> {
        let select = "SELECT id FROM posts WHERE next_try <= $1 ORDER BY kind = $2, due LIMIT $3";
        self.fetch_column(sql!(select, now, DAILY, most)).await
    }

    pub async fn post(&self, id: PostId) -> Result<Option<StoredPost>> {
        let row = self.fetch_optional(sql!("SELECT * FROM posts WHERE id = $1", id)).await?;
        row.map(PostRow::into_stored).transpose()
    }
}

impl Changes {
    pub fn add_post(&mut self, post: &Post) {
        let (kind, subject) = match post.topic {
            PostTopic::Daily => (DAILY.to_owned(), post.place.scope.0),
            PostTopic::Arena(arena, stage) => (stage.to_string(), arena.0),
        };
        let row = Columns::default()
            .set("id", post.id)
            .set("revision", 0_i64)
            .set("kind", kind)
            .set("subject", subject)
            .set("scope", post.place.scope)
            .set("channel", post.place.channel)
            .set("language", post.language)
            .set("due", post.due)
            .set("next_try", post.due);
        self.push(row.insert_into("posts"));
    }

    /// Keeps every process off it until then. A conflict if another has claimed it since it was read.
    pub fn claim_post(&mut self, stored: &StoredPost, now: Timestamp, until: Timestamp) {
        let row = Columns::default()
            .set("next_try", until)
            .set("first_tried", stored.first_tried.unwrap_or(now));
        self.push(row.update("posts", "id", stored.post.id.0, stored.revision));
    }

    /// Has it tried again then, as if the claim that followed `stored` had never been made.
    pub fn release_post(&mut self, stored: &StoredPost, next_try: Timestamp) {
        let update = "UPDATE posts SET next_try = $3, first_tried = $4
            WHERE id = $1 AND revision = $2 + 1";
        self.push(sql!(update, stored.post.id, stored.revision, next_try, stored.first_tried));
    }

    pub fn postpone_post(&mut self, id: PostId, next_try: Timestamp) {
        self.push(sql!("UPDATE posts SET next_try = $2 WHERE id = $1", id, next_try));
    }

    /// A conflict if it has gone already, so that only one process adds what follows it.
    pub fn drop_post(&mut self, id: PostId) {
        self.push(sql!("DELETE FROM posts WHERE id = $1", id).guard(1));
    }

    pub fn drop_daily_post(&mut self, scope: Scope) {
        self.push(sql!("DELETE FROM posts WHERE subject = $1 AND kind = $2", scope, DAILY));
    }

    pub fn drop_arena_posts(&mut self, arena: ArenaId) {
        self.push(sql!("DELETE FROM posts WHERE subject = $1 AND kind <> $2", arena, DAILY));
    }
}
