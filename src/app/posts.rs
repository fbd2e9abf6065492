//! The life of a post that nobody asked for: it is planned from today's data, claimed, sent by the
//! transport, and then finished, released or stopped.

use std::time::Duration;

use tracing::warn;

use super::{App, ArenaNews, DailyNews, Fault};
use crate::game::{Obstacle, Post, PostId, PostTopic, Timestamp};
use crate::i18n::Language;
use crate::store::{Changes, StoredPost};

/// If its sender says nothing for this long, another process may send a post again.
pub(super) const CLAIM_TIME: Duration = Duration::from_secs(10);
/// Discord knows a second copy by its nonce "for a few minutes". A post that may have been sent
/// longer ago than this is taken as sent, since to miss one is better than to ping twice.
const NONCE_LIFE: Duration = Duration::from_mins(2);
/// For a post that is waiting for games to end.
const LOOK_AGAIN: Duration = Duration::from_secs(5);

#[derive(Clone, Debug)]
pub enum News {
    Daily(Box<DailyNews>),
    Arena(Box<ArenaNews>),
}

/// What a feature makes of a post that is due.
#[derive(Default)]
pub(super) struct Plan {
    /// `None` if there is nothing to say.
    pub news: Option<News>,
    /// What lands when the post is done with, such as its successor.
    pub then: Changes,
    /// Whether it has to wait, and be planned again.
    pub is_early: bool,
}

/// A post that this process is to send.
pub struct Claimed {
    pub news: News,
    pub language: Language,
    stored: StoredPost,
    then: Changes,
}

impl Claimed {
    pub const fn post(&self) -> &Post {
        &self.stored.post
    }
}

impl App {
    /// Up to `most`, which are not yet claimed.
    pub async fn due_posts(&self, now: Timestamp, most: i64) -> Result<Vec<PostId>, Fault> {
        self.store.due_posts(now, most).await
    }

    /// `None` if there is nothing to send, or another process has it.
    pub async fn claim_post(&self, id: PostId, now: Timestamp) -> Result<Option<Claimed>, Fault> {
        match self.plan_and_claim(id, now).await {
            Err(Fault::Conflict) => Ok(None),
            claimed => claimed,
        }
    }

    /// Discord has taken it.
    pub async fn finish_post(&self, claimed: Claimed) -> Result<(), Fault> {
        let Claimed { stored: StoredPost { post, .. }, mut then, .. } = claimed;
        then.clear_obstacle(post.place);
        self.replace_post(post.id, then).await
    }

    /// Discord has not taken it, but may later.
    pub async fn release_post(&self, claimed: Claimed, next_try: Timestamp) -> Result<(), Fault> {
        let mut changes = Changes::default();
        changes.release_post(&claimed.stored, next_try);
        self.store.commit(changes).await
    }

    /// Discord will not take it. Nothing follows it, and `/settings` says why.
    pub async fn stop_post(&self, claimed: Claimed, obstacle: Obstacle) -> Result<(), Fault> {
        let mut changes = Changes::default();
        changes.note_obstacle(claimed.post().place, obstacle);
        self.replace_post(claimed.post().id, changes).await
    }

    async fn plan_and_claim(&self, id: PostId, now: Timestamp) -> Result<Option<Claimed>, Fault> {
        let stored = self.store.post(id).await?;
        let Some(stored) = stored.filter(|stored| !stored.is_claimed(now)) else { return Ok(None) };
        let post = &stored.post;
        let Plan { news, then, is_early } = match post.topic {
            PostTopic::Daily => self.plan_daily_post(post, now).await?,
            PostTopic::Arena(arena, stage) => self.plan_arena_post(post, arena, stage, now).await?,
        };
        let mut changes = Changes::default();
        if is_early {
            changes.postpone_post(id, now + LOOK_AGAIN);
            return self.store.commit(changes).await.map(|()| None);
        }
        let is_taken_as_sent = stored.first_tried.is_some_and(|tried| now >= tried + NONCE_LIFE);
        if is_taken_as_sent {
            warn!("a post is not sent again, because Discord may have taken it some minutes ago");
        }
        let Some(news) = news.filter(|_| !is_taken_as_sent) else {
            return self.replace_post(id, then).await.map(|()| None);
        };
        let fixed = self.store.settings(post.place.scope).await?.language;
        let language = self.channel_language(post.place.scope, fixed.or(post.language)).await?;
        changes.claim_post(&stored, now, now + CLAIM_TIME);
        self.store.commit(changes).await?;
        Ok(Some(Claimed { news, language, stored, then }))
    }

    /// Does nothing if another process has done so, or a manager has called the post off.
    async fn replace_post(&self, id: PostId, then: Changes) -> Result<(), Fault> {
        let mut changes = Changes::default();
        changes.drop_post(id);
        changes.append(then);
        self.store.try_commit(changes).await.map(drop)
    }
}
