//! When arenas take place.

use std::time::Duration;

use jiff::{Span, SpanRelativeTo};
use rand::{Rng, RngExt};
use unicode_normalization::UnicodeNormalization;

use super::rules::Arena;
use crate::discord::{Refusal, refusal};
use crate::ids::{ArenaId, Place, UserId};
use crate::rules::Variant;
use crate::time::{DAY, Timestamp};

const WEEK: Duration = DAY.saturating_mul(7);

/// What `/arena` asks for.
#[derive(Clone, Copy, Debug)]
pub struct ArenaPlan {
    pub variant: Variant,
    pub length: Duration,
    /// `None` is now.
    pub starts: Option<Timestamp>,
    pub is_weekly: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadStart {
    Unreadable,
    OutOfRange,
}

impl From<BadStart> for Refusal {
    fn from(bad: BadStart) -> Self {
        match bad {
            BadStart::Unreadable => refusal!("refusal-bad-start"),
            BadStart::OutOfRange => {
                refusal!("refusal-start-range", days = ArenaPlan::MOST_DAYS_AHEAD)
            }
        }
    }
}

impl ArenaPlan {
    pub const MOST_DAYS_AHEAD: u32 = 90;
    /// In one channel, running or to come.
    pub const MOST_ARENAS: usize = 7;

    /// Reads a wait such as `90m` or `1d 2h`, or a Discord timestamp such as `<t:1800000000:F>`.
    pub fn read_start(typed: &str, now: Timestamp) -> Result<Timestamp, BadStart> {
        // A Japanese keyboard types full-width digits and letters.
        let typed = typed.nfkc().collect::<String>().trim().to_lowercase();
        let start = read_timestamp(&typed).or_else(|| read_wait(&typed, now));
        let start = start.ok_or(BadStart::Unreadable)?;
        let is_in_range = now < start && start <= now + DAY * Self::MOST_DAYS_AHEAD;
        if is_in_range { Ok(start) } else { Err(BadStart::OutOfRange) }
    }

    pub const fn is_scheduled(&self) -> bool {
        self.starts.is_some() || self.is_weekly
    }

    pub fn arena(&self, place: Place, by: UserId, now: Timestamp, rng: &mut impl Rng) -> Arena {
        let starts = self.starts.unwrap_or(now);
        let ends = starts + self.length;
        Arena {
            id: ArenaId(rng.random_range(1..i64::MAX)),
            place,
            variant: self.variant,
            starts,
            ends,
            is_scheduled: self.is_scheduled(),
            weekly_end: self.is_weekly.then_some(ends),
            organiser: Some(by),
        }
    }
}

fn read_timestamp(typed: &str) -> Option<Timestamp> {
    let inside = typed.strip_prefix("<t:")?.strip_suffix('>')?;
    let seconds = inside.split_once(':').map_or(inside, |(seconds, _style)| seconds);
    seconds.parse().ok().map(Timestamp)
}

fn read_wait(typed: &str, now: Timestamp) -> Option<Timestamp> {
    // jiff would take 20:00:00 for twenty hours, where a time of day is meant.
    let typed = Some(typed.trim_start_matches("in ")).filter(|typed| !typed.contains(':'))?;
    let wait = typed.parse::<Span>().ok()?.to_duration(SpanRelativeTo::days_are_24_hours()).ok()?;
    Some(Timestamp(now.0.saturating_add(wait.as_secs())))
}

impl Arena {
    /// If it is weekly, the next in its series that has not ended by now.
    pub fn successor(&self, id: ArenaId, now: Timestamp) -> Option<Self> {
        let planned_end = self.weekly_end?;
        Some(Self { id, ..self.repeat_ending_after(now.max(planned_end))? })
    }

    pub fn is_in_the_series_of(&self, other: &Self) -> bool {
        let gap = self.weekly_end.zip(other.weekly_end).map(|(one, other)| one.0.abs_diff(other.0));
        gap.is_some_and(|gap| gap.is_multiple_of(WEEK.as_secs()))
    }

    /// Whether the two would ever run at once.
    pub fn clashes_with(&self, other: &Self) -> bool {
        let overlaps = |one: &Self, other: &Self| {
            let one = one.repeat_ending_after(other.starts).unwrap_or(*one);
            one.starts < other.ends && other.starts < one.ends
        };
        overlaps(self, other) || overlaps(other, self)
    }

    /// `None` unless it is weekly and its planned end has come by then.
    fn repeat_ending_after(&self, time: Timestamp) -> Option<Self> {
        let planned_end = self.weekly_end.filter(|&end| end <= time)?;
        let weeks = planned_end.until(time).as_secs() / WEEK.as_secs() + 1;
        let shift = Duration::from_secs(weeks * WEEK.as_secs());
        let ends = planned_end + shift;
        Some(Self { starts: self.starts + shift, ends, weekly_end: Some(ends), ..*self })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const NOW: Timestamp = Timestamp(1_800_000_000);

    fn minutes_ahead(typed: &str) -> Result<i64, BadStart> {
        ArenaPlan::read_start(typed, NOW).map(|start| (start.0 - NOW.0) / 60)
    }

    #[test]
    fn a_start_is_read_as_people_type_it() {
        for (typed, minutes) in [
            ("90m", 90),
            (" 2H ", 120),
            ("９０ｍ", 90),
            ("3d", 4320),
            ("1h30m", 90),
            ("1.5h", 90),
            ("in 2 hours", 120),
            ("1 week", 10_080),
            ("90d", 129_600),
            ("<t:1800000600>", 10),
            ("<t:1800000600:F>", 10),
        ] {
            assert_eq!(minutes_ahead(typed), Ok(minutes), "{typed}");
        }
        for typed in ["", "90", "soon", "20:00", "20:00:00", "1 month", "<t:soon>"] {
            assert_eq!(minutes_ahead(typed), Err(BadStart::Unreadable), "{typed}");
        }
        for typed in ["0m", "-2h", "2h ago", "90d 1s", "<t:5>", "<t:1800000600000:R>"] {
            assert_eq!(minutes_ahead(typed), Err(BadStart::OutOfRange), "{typed}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_wait_and_its_timestamp_mean_the_same(d in 0..89_i64, h in 0..24_i64, m in 1..60_i64) {
            let minutes = 1440 * d + 60 * h + m;
            prop_assert_eq!(minutes_ahead(&format!("{d}d {h}h{m}m")), Ok(minutes));
            prop_assert_eq!(minutes_ahead(&format!("<t:{}:R>", NOW.0 + 60 * minutes)), Ok(minutes));
        }

        #[test]
        fn any_text_is_refused_or_within_the_limits(
            typed in r"(<t:)?-?[0-9]{0,21}[.,]?[0-9]? ?[smhdwy>]?\PC{0,2}",
        ) {
            prop_assert!(minutes_ahead(&typed).ok().is_none_or(|it| (0..=129_600).contains(&it)));
        }
    }
}
