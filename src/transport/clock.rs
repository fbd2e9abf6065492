//! Discord's time as its responses give it, for when no interaction has come to tell it.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use crate::time::Timestamp;

/// This machine's clock drifts, so an older reading is not relied on.
const READING_LIFE: Duration = Duration::from_hours(1);
const MOST_DISAGREEMENT: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct DiscordClock(Mutex<Option<Reading>>);

#[derive(Clone, Copy)]
struct Reading {
    theirs: SystemTime,
    ours: SystemTime,
    taken: Instant,
}

impl DiscordClock {
    pub fn note(&self, theirs: SystemTime) {
        let mut reading = self.reading();
        if !reading.is_some_and(Reading::is_fresh) {
            *reading = Some(Reading { theirs, ours: SystemTime::now(), taken: Instant::now() });
        }
    }

    /// `None` if Discord has to be asked again.
    pub fn now(&self) -> Option<Timestamp> {
        let reading = self.reading().filter(|reading| reading.is_fresh())?;
        Some(Timestamp::from(reading.theirs) + reading.taken.elapsed())
    }

    /// How far this machine's clock was from Discord's.
    pub fn skew(&self) -> Option<Duration> {
        let Reading { theirs, ours, .. } = (*self.reading())?;
        Some(ours.duration_since(theirs).unwrap_or_else(|ahead| ahead.duration()))
    }

    fn reading(&self) -> MutexGuard<'_, Option<Reading>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Reading {
    /// If this machine's two clocks disagree, it has slept, or its time has been set.
    fn is_fresh(self) -> bool {
        let age = self.taken.elapsed();
        let age_by_the_calendar = self.ours.elapsed().unwrap_or_default();
        age < READING_LIFE && age.abs_diff(age_by_the_calendar) < MOST_DISAGREEMENT
    }
}
