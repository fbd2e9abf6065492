//! What the bot posts unasked. Posts only tell: no result depends on one.
//!
//! A post that is due is planned by its feature from today's data, claimed, sent by the transport,
//! and then finished, released or refused.

mod store;

use std::fmt::Display;
use std::time::Duration;

pub use store::{
    Announcements, Refused, StoredPost, add, announcements, clear_obstacle, delete_for, due, find,
    follow_language, postpone, skip_those_before_a_restore,
};
use tracing::warn;

use crate::db::{Changes, Db, Fault};
use crate::discord::{Caller, Draw, Obstacle, Screen, Writer, drawn_in};
use crate::game::{language, settings};
use crate::i18n::Language;
use crate::ids::Place;
use crate::time::Timestamp;

/// The kind of the daily post, which waits for all others.
pub const DAILY: &str = "daily";
/// If its sender says nothing for this long, another process may send a post again.
pub const CLAIM_TIME: Duration = Duration::from_secs(10);

/// Discord knows a second copy by its nonce "for a few minutes". A post that may have been sent
/// longer ago than this is taken as sent, since to miss one is better than to ping twice.
const NONCE_LIFE: Duration = Duration::from_mins(2);

/// So many refusals running stop a daily post or a weekly series.
const MOST_FAILURES: i64 = 7;

/// For a post that is waiting for games to end.
const LOOK_AGAIN: Duration = Duration::from_secs(5);

/// Random. It is also the nonce by which Discord knows a second copy of the post.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(transparent)]
pub struct PostId(pub i64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    pub id: PostId,
    /// Says which feature plans it, and how. Each subject has one post of a kind at most.
    pub kind: String,
    /// The id of whatever it is about.
    pub subject: i64,
    pub place: Place,
    /// The one that the server had chosen in Discord when this was set up, if any.
    pub language: Option<Language>,
    pub due: Timestamp,
    /// How many of those before it, in its series, Discord has refused running.
    pub failures: i64,
}

impl Post {
    /// For the caller's channel.
    pub fn new(kind: impl Display, subject: i64, due: Timestamp, caller: &Caller) -> Self {
        let Caller { place, guild_language: language, .. } = *caller;
        Self {
            id: PostId::random(),
            kind: kind.to_string(),
            subject,
            place,
            language,
            due,
            failures: 0,
        }
    }

    /// Another one for the same channel.
    pub fn followed_by(&self, kind: impl Display, subject: i64, due: Timestamp) -> Self {
        Self { id: PostId::random(), kind: kind.to_string(), subject, due, ..*self }
    }
}

impl PostId {
    fn random() -> Self {
        Self(rand::random_range(1..i64::MAX))
    }
}

/// What a feature makes of a post that is due.
#[derive(Default)]
pub struct Plan {
    /// `None` if there is nothing to say.
    pub news: Option<Box<dyn Fn(Writer) -> Screen + Send + Sync>>,
    /// What lands when the post is done with, whether it was sent or skipped.
    pub then: Changes,
    /// What lands only if it was sent.
    pub if_sent: Changes,
    /// The posts that follow it. They inherit its count of failures.
    pub next: Vec<Post>,
    /// What lands in place of all that, if Discord has refused it for good.
    pub if_stopped: Changes,
    /// Whether it has to wait, and be planned again.
    pub is_early: bool,
    /// Whether no manager has asked for it, so that a refusal is nothing to tell them of.
    pub is_unannounced: bool,
}

impl Plan {
    fn changes(mut self, failures: i64) -> Changes {
        self.then.extend(self.next.into_iter().map(|post| add(&Post { failures, ..post })));
        self.then
    }
}

/// A post that this process is to send.
pub struct Claimed {
    pub draw: Draw,
    pub stored: StoredPost,
    plan: Plan,
}

/// `None` if there is nothing to send. A conflict if another process has it.
pub async fn claim(
    db: &Db,
    stored: StoredPost,
    mut plan: Plan,
    now: Timestamp,
) -> Result<Option<Claimed>, Fault> {
    let post = &stored.post;
    if plan.is_early {
        return db.commit([postpone(post.id, now + LOOK_AGAIN)]).await.map(|()| None);
    }
    let is_taken_as_sent = stored.first_tried.is_some_and(|tried| now >= tried + NONCE_LIFE);
    if is_taken_as_sent {
        warn!("a post is not sent again, because Discord may have taken it some minutes ago");
    }
    let is_skipped = is_taken_as_sent || store::was_due_before_a_restore(db, post).await?;
    if is_skipped {
        plan.then.append(&mut plan.if_sent);
    }
    let Some(news) = plan.news.take().filter(|_| !is_skipped) else {
        return replace(db, post.id, plan.changes(post.failures)).await.map(|()| None);
    };
    let fixed = settings::of(db, post.place.scope).await?.language;
    let language = language::of_channel(db, post.place.scope, fixed.or(post.language)).await?;
    db.commit([store::claim(&stored, now, now + CLAIM_TIME)]).await?;
    Ok(Some(Claimed { draw: drawn_in(language, news), stored, plan }))
}

impl Claimed {
    /// Discord has taken it.
    pub async fn finish(mut self, db: &Db) -> Result<(), Fault> {
        let Post { id, place, .. } = self.stored.post;
        self.plan.then.append(&mut self.plan.if_sent);
        self.plan.then.extend((!self.plan.is_unannounced).then(|| clear_obstacle(place)));
        replace(db, id, self.plan.changes(0)).await
    }

    /// Discord has not taken it, but may later.
    pub async fn release(self, db: &Db, next_try: Timestamp) -> Result<(), Fault> {
        db.commit([store::release(&self.stored, next_try)]).await
    }

    /// Discord will not take it, and `/settings` says why. It is skipped, unless nothing can follow
    /// it, or it `is_trial`: the first one, for which a manager is waiting.
    pub async fn refuse(self, db: &Db, obstacle: Obstacle, is_trial: bool) -> Result<(), Fault> {
        let Post { id, place, failures, .. } = self.stored.post;
        let failures = failures + 1;
        let is_lasting = matches!(obstacle, Obstacle::ChannelGone | Obstacle::NotAMember);
        let stops = is_trial || is_lasting || failures >= MOST_FAILURES;
        let refused = Refused { channel: place.channel, obstacle, has_stopped: stops };
        let note = (!self.plan.is_unannounced).then(|| store::note_refusal(place.scope, refused));
        let mut changes = if stops { self.plan.if_stopped } else { self.plan.changes(failures) };
        changes.extend(note);
        replace(db, id, changes).await
    }
}

/// Does nothing if another process has done so, or a manager has called the post off.
async fn replace(db: &Db, id: PostId, mut then: Changes) -> Result<(), Fault> {
    then.insert(0, store::delete(id));
    db.try_commit(then).await.map(drop)
}
