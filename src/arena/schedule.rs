//! When arenas take place.

use std::time::Duration;

use jiff::ToSpan;
use rand::{Rng, RngExt};

use super::rules::Arena;
use super::start::Start;
use crate::ids::{ArenaId, Place, UserId};
use crate::rules::Variant;
use crate::time::{Timestamp, Zone};

/// What `/arena` asks for.
#[derive(Clone, Copy, Debug)]
pub struct ArenaPlan {
    pub variant: Variant,
    pub length: Duration,
    /// `None` is now.
    pub starts: Option<Start>,
    pub is_weekly: bool,
}

impl ArenaPlan {
    /// In one channel, running or to come.
    pub const MOST_ARENAS: usize = 7;

    pub const fn is_scheduled(&self) -> bool {
        self.starts.is_some() || self.is_weekly
    }

    pub fn arena(&self, place: Place, by: UserId, now: Timestamp, rng: &mut impl Rng) -> Arena {
        let starts = self.starts.map_or(now, |start| start.time);
        let id = ArenaId(rng.random_range(1..i64::MAX));
        let ends = starts + self.length;
        Arena {
            id,
            place,
            variant: self.variant,
            starts,
            ends,
            is_scheduled: self.is_scheduled(),
            weekly_end: self.is_weekly.then_some(ends),
            series: self.is_weekly.then_some(id),
            starts_at: self.starts.and_then(|start| start.local),
            organiser: Some(by),
        }
    }
}

impl Arena {
    /// If it is weekly, the next in its series that has not ended by now.
    pub fn successor(&self, id: ArenaId, zone: &Zone, now: Timestamp) -> Option<Self> {
        Some(Self { id, ..self.repeats(zone).find(|next| next.ends > now)? })
    }

    /// Whether the two would run at once, as far ahead as either is planned.
    pub fn clashes_with(&self, other: &Self, zone: &Zone) -> bool {
        let overlaps = |one: &Self, other: &Self| {
            let mut times = [*one].into_iter().chain(one.repeats(zone));
            times.find(|one| one.ends > other.starts).is_some_and(|one| one.starts < other.ends)
        };
        overlaps(self, other) || overlaps(other, self)
    }

    /// The rest of its series, each at the same local time. There are none unless it is weekly.
    fn repeats(&self, zone: &Zone) -> impl Iterator<Item = Self> {
        let local = zone.local(self.starts);
        let time = self.starts_at.unwrap_or(local.time().into());
        local.date().series(1.week()).skip(1).map_while(move |date| {
            let starts = zone.at(date, time);
            let ends = starts + self.starts.until(self.weekly_end?);
            Some(Self { starts, ends, weekly_end: Some(ends), starts_at: Some(time), ..*self })
        })
    }
}
