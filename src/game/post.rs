//! What the bot posts unasked, and when. Posts only tell: no result depends on one.

use std::time::Duration;

use rand::{Rng, RngExt};

use super::time::DAY;
use super::{ArenaId, ChannelId, Day, Place, Timestamp};
use crate::i18n::Language;

/// After this long with nobody playing, the daily post rests.
const QUIET_TIME: Duration = DAY.saturating_mul(3);
/// A daily post that is due just before midnight may go out this late.
const MIDNIGHT_SLACK: Duration = Duration::from_mins(10);

/// Random. It is also the nonce by which Discord knows a second copy of the post.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PostId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Post {
    pub id: PostId,
    pub topic: PostTopic,
    pub place: Place,
    /// The one that the server had chosen in Discord when this was set up, if any.
    pub language: Option<Language>,
    pub due: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PostTopic {
    Daily,
    Arena(ArenaId, ArenaStage),
}

/// Its name is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum ArenaStage {
    Start,
    /// More of those who asked to be reminded, since one message can ping only so many.
    Reminders,
    End,
    /// Follows an end at which some games were still on.
    Podium,
}

/// Why the bot cannot post in a channel. Its name is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Obstacle {
    /// Only a user has added the bot, and not the server.
    NotAMember,
    CannotView,
    CannotSend,
    CannotSendInThreads,
    ChannelGone,
    ThreadClosed,
    /// Discord gave some other reason.
    Refused,
}

/// A server's daily post, and what last stopped any of its posts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Announcements {
    /// `None` while the daily post is off.
    pub channel: Option<ChannelId>,
    /// When it was turned on, which sets its time of day.
    pub since: Timestamp,
    pub posted_day: Option<Day>,
    pub stopped: Option<(ChannelId, Obstacle)>,
}

impl Post {
    pub fn new(
        topic: PostTopic,
        place: Place,
        language: Option<Language>,
        due: Timestamp,
        rng: &mut impl Rng,
    ) -> Self {
        Self { id: PostId(rng.random_range(1..i64::MAX)), topic, place, language, due }
    }

    /// Another one for the same channel.
    pub fn followed_by(&self, topic: PostTopic, due: Timestamp, rng: &mut impl Rng) -> Self {
        Self::new(topic, self.place, self.language, due, rng)
    }

    /// For a daily post: the last time that it was due, and the next.
    pub fn daily_times(&self, now: Timestamp) -> (Timestamp, Timestamp) {
        let days_missed = self.due.until(now).as_secs() / DAY.as_secs();
        let last = self.due + Duration::from_secs(days_missed * DAY.as_secs());
        (last, last + DAY)
    }

    /// For a daily post: the day that it would tell of, unless that day's puzzle has gone.
    pub fn day_in_the_news(&self, now: Timestamp) -> Option<Day> {
        let (due, _) = self.daily_times(now);
        (due.day() == now.day() || now < due + MIDNIGHT_SLACK).then_some(due.day())
    }
}

impl Announcements {
    /// The daily post rests unless someone has played since then. `None` while it is too new to rest.
    pub fn needs_play_since(&self, now: Timestamp) -> Option<Timestamp> {
        Some(now - QUIET_TIME).filter(|&quiet_since| quiet_since >= self.since)
    }

    /// Whether a post on that day is its month's first, which crowns the last champion.
    pub fn opens_month(&self, day: Day) -> bool {
        self.posted_day.unwrap_or(day.previous()).month() < day.month()
    }
}
