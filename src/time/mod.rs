//! Times, days and months. Nothing here reads a clock.

mod calendar;
mod typed;
mod zone;

use std::ops::{Add, Sub};
use std::time::{Duration, SystemTime};

pub use calendar::{Day, Month};
pub use typed::{ClockTime, read_time_of_day};
pub use zone::{TimeOfDay, Zone};

pub const DAY: Duration = Duration::from_hours(24);

/// Seconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, sqlx::Type)]
#[sqlx(transparent)]
pub struct Timestamp(pub i64);

impl From<SystemTime> for Timestamp {
    fn from(time: SystemTime) -> Self {
        Self::default() + time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
    }
}

impl Timestamp {
    /// Zero if that time has come.
    pub fn until(self, later: Self) -> Duration {
        Duration::from_secs(later.0.saturating_sub(self.0).try_into().unwrap_or_default())
    }

    /// The start of the next UTC day.
    pub const fn midnight(self) -> Self {
        self.day().end()
    }

    pub const fn day(self) -> Day {
        Day(self.0 / DAY.as_secs().cast_signed())
    }
}

impl Day {
    pub const fn start(self) -> Timestamp {
        self.previous().end()
    }

    pub const fn end(self) -> Timestamp {
        Timestamp(self.next().0 * DAY.as_secs().cast_signed())
    }
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0.saturating_add_unsigned(span.as_secs()))
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Self;

    fn sub(self, span: Duration) -> Self {
        Self(self.0.saturating_sub_unsigned(span.as_secs()))
    }
}

/// Milliseconds since 1970, to put in order what happens within one second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, sqlx::Type)]
#[sqlx(transparent)]
pub struct Moment(pub i64);

impl From<Timestamp> for Moment {
    fn from(time: Timestamp) -> Self {
        Self(time.0.saturating_mul(1000))
    }
}

impl From<Moment> for Timestamp {
    fn from(moment: Moment) -> Self {
        Self(moment.0 / 1000)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    pub now: Timestamp,
    /// The same time, to the millisecond.
    pub moment: Moment,
    /// Since when the bot has been able to take this player's clicks without a break.
    pub up_since: Timestamp,
}

impl Clock {
    /// For a bot that has only just come up.
    pub fn at(moment: Moment) -> Self {
        Self { now: moment.into(), moment, up_since: moment.into() }
    }
}
