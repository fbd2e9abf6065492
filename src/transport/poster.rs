//! Sends the posts that nobody asked for, within Discord's limits and without holding up a click.

use std::num::NonZero;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use serde::Serialize;
use serenity::http::{LightMethod, Request, Route};
use tokio::sync::{RwLock, Semaphore};
use tokio::time::sleep;
use tracing::warn;

use super::Service;
use super::api::{Retries, token_rejected};
use super::error::{ApiError, THREAD_CLOSED};
use super::outgoing::Outgoing;
use crate::bot;
use crate::db::{Fault, gates};
use crate::discord::{Message, Obstacle, ServerError, Servers, Style};
use crate::finding::Problem;
use crate::ids::ChannelId;
use crate::posts::{self, Claimed, Post, PostId};

/// Discord allows a bot 50 requests a second, apart from its answers to interactions.
const PER_SECOND: NonZero<u32> = NonZero::new(40).unwrap();
/// A channel takes five messages in five seconds. This is two at once, and then one every two.
const PER_CHANNEL: Quota =
    Quota::per_minute(NonZero::new(30).unwrap()).allow_burst(NonZero::new(2).unwrap());
/// One process gets through it each second, and may then send that second's posts.
const GATE: &str = "posts";
const POLL: Duration = Duration::from_secs(2);
const AFTER_TROUBLE: Duration = Duration::from_secs(5);
/// Each is claimed while it waits, so a crash leaves no more than this many in doubt.
const AT_ONCE: usize = 12;
/// The database's other connections stay free for clicks.
const AT_THE_DATABASE: usize = 2;

pub struct Poster {
    overall: DefaultDirectRateLimiter,
    by_channel: DefaultKeyedRateLimiter<i64>,
    /// It is held for writing through a pause that Discord has asked for.
    pause: RwLock<()>,
    database: Semaphore,
    has_started: AtomicBool,
    is_token_rejected: AtomicBool,
}

impl Poster {
    pub fn new() -> Self {
        Self {
            overall: RateLimiter::direct(
                Quota::per_second(PER_SECOND).allow_burst(NonZero::<u32>::MIN),
            ),
            by_channel: RateLimiter::keyed(PER_CHANNEL),
            pause: RwLock::default(),
            database: Semaphore::new(AT_THE_DATABASE),
            has_started: AtomicBool::default(),
            is_token_rejected: AtomicBool::default(),
        }
    }

    pub fn forget_idle_channels(&self) {
        self.by_channel.retain_recent();
        self.by_channel.shrink_to_fit();
    }

    async fn wait_for_turn(&self, channel: ChannelId) {
        self.by_channel.until_key_ready(&channel.0).await;
        drop(self.pause.read().await);
        self.overall.until_ready().await;
    }
}

impl Service {
    /// Returns only if Discord rejects the token.
    pub(super) async fn keep_posting(&self) -> Problem {
        let mut was_failing = false;
        while !self.poster.is_token_rejected.load(Relaxed) {
            let pause = self.send_due_posts().await;
            if let (Err(fault), false) = (&pause, was_failing) {
                warn!("cannot look for posts that are due, for now: {fault}");
            }
            was_failing = pause.is_err();
            sleep(pause.unwrap_or(AFTER_TROUBLE)).await;
        }
        token_rejected()
    }

    pub(super) async fn keep_doing_chores(&self) {
        loop {
            sleep(POLL).await;
            // `keep_posting` tells the host if the database is failing.
            if let Some(now) = self.now()
                && self.bot.do_chores(now).await.is_err()
            {
                sleep(AFTER_TROUBLE).await;
            }
        }
    }

    /// Returns how long to wait before looking again.
    async fn send_due_posts(&self) -> Result<Duration, Fault> {
        let db = &self.bot.db;
        if self.api.clock.now().is_none() {
            // Any response has the time in it.
            self.api
                .send(Request::new(Route::Gateway, LightMethod::Get), Retries::Never)
                .await
                .ok();
        }
        let Some(now) = self.now() else { return Ok(AFTER_TROUBLE) };
        if !self.poster.has_started.load(Relaxed) {
            posts::skip_those_before_a_restore(db, now).await?;
            self.poster.has_started.store(true, Relaxed);
        }
        let due = posts::due(db, now, PER_SECOND.get().into()).await?;
        if due.is_empty() {
            return Ok(POLL);
        }
        if !gates::pass(db, GATE, Duration::from_secs(1)).await? {
            return Ok(POLL / 10);
        }
        let send = async |post| _ = self.send_post(post, false).await;
        stream::iter(due).for_each_concurrent(AT_ONCE, send).await;
        Ok(Duration::ZERO)
    }

    /// Returns the reason, if Discord has refused it. A manager is waiting for one that `is_trial`.
    pub(super) async fn send_post(&self, id: PostId, is_trial: bool) -> Option<Obstacle> {
        let sent = self.claim_and_send(id, is_trial).await;
        sent.inspect_err(|fault| warn!("a post will be tried again: {fault}")).ok()?
    }

    async fn claim_and_send(&self, id: PostId, is_trial: bool) -> Result<Option<Obstacle>, Fault> {
        let db = &self.bot.db;
        let now = || self.now().unwrap_or_default();
        drop(self.poster.pause.read().await);
        let turn = self.poster.database.acquire().await;
        let Some(claimed) = bot::claim_post(db, id, now()).await? else { return Ok(None) };
        drop(turn);

        let sent = self.send_in_any_style(&claimed).await;
        let turn = self.poster.database.acquire().await;
        match sent {
            Ok(()) => claimed.finish(db).await?,
            Err(ApiError::RateLimited { wait, is_global }) => {
                claimed.release(db, now() + wait).await?;
                drop(turn);
                if is_global {
                    let _pause = self.poster.pause.write().await;
                    sleep(wait.min(AFTER_TROUBLE)).await;
                }
            }
            // Its claim runs out, and it is then sent again with the same nonce.
            Err(error @ ApiError::NoResponse(_)) => warn!("a post may not have arrived: {error}"),
            Err(error) => {
                warn!("cannot send a post: {error}");
                self.poster.is_token_rejected.fetch_or(error.is_unauthorized(), Relaxed);
                let Some(obstacle) = obstacle(&error) else {
                    return claimed.release(db, now() + 2 * AFTER_TROUBLE).await.map(|()| None);
                };
                // A channel that is closed to the bot and a server that has removed it look alike.
                let scope = claimed.stored.post.place.scope;
                let is_removed = obstacle == Obstacle::CannotView
                    && self
                        .api
                        .of_server(scope)
                        .await
                        .is_err_and(|it| it == ServerError::ServerGone);
                let obstacle = if is_removed { Obstacle::NotAMember } else { obstacle };
                return claimed.refuse(db, obstacle, is_trial).await.map(|()| Some(obstacle));
            }
        }
        Ok(None)
    }

    async fn send_in_any_style(&self, claimed: &Claimed) -> Result<(), ApiError> {
        let mut style = Style::HOPEFUL;
        loop {
            let message = self
                .bot
                .renderer
                .render((claimed.draw)(style), claimed.stored.post.place.scope)
                .await;
            let Err(error) = self.create_message(&claimed.stored.post, &message).await else {
                return Ok(());
            };
            // Without a file, a missing permission cannot be Attach Files.
            style.files &= !message.attachments.is_empty();
            style = error.plainer_than(style).ok_or(error)?;
        }
    }

    async fn create_message(&self, post: &Post, message: &Message) -> Result<(), ApiError> {
        #[derive(Serialize)]
        struct Body<'a> {
            #[serde(flatten)]
            message: &'a Message,
            nonce: String,
            enforce_nonce: bool,
        }
        let channel = post.place.channel;
        let route = Route::ChannelMessages { channel_id: channel.0.cast_unsigned().max(1).into() };
        let body = Body { message, nonce: post.id.0.to_string(), enforce_nonce: true };
        let request =
            Outgoing::new(Request::new(route, LightMethod::Post), &body, &message.attachments)?;
        self.poster.wait_for_turn(channel).await;
        self.api.send(request, Retries::Post).await.map(drop)
    }
}

/// `None` unless the refusal is about that channel. The numbers are Discord's "JSON Error Codes".
fn obstacle(error: &ApiError) -> Option<Obstacle> {
    match error {
        _ if error.is_server_error() || error.is_unauthorized() => None,
        ApiError::Refused { code: 10003, .. } => Some(Obstacle::ChannelGone),
        ApiError::Refused { code: 10004, .. } => Some(Obstacle::NotAMember),
        ApiError::Refused { code: 50001, .. } => Some(Obstacle::CannotView),
        ApiError::Refused { code: 50013, .. } => Some(Obstacle::CannotSend),
        _ if error.has_code(&THREAD_CLOSED) => Some(Obstacle::ThreadClosed),
        // With no code, it comes from a proxy or is about the token, and may pass.
        ApiError::Refused { code: 1.., .. } => Some(Obstacle::Refused),
        _ => None,
    }
}
