//! Whom this process has failed lately. Their last chance starts again, and nobody else's.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::ids::UserId;
use crate::time::{Clock, DAY, Timestamp};

#[derive(Default)]
pub struct TurnedAway(Mutex<HashMap<UserId, Timestamp>>);

impl TurnedAway {
    pub fn note(&self, user: UserId, now: Timestamp) {
        self.times().insert(user, now);
    }

    /// The clock by which that player can be late.
    pub fn clock_of(&self, player: Option<UserId>, clock: Clock) -> Clock {
        let last = player.and_then(|player| self.times().get(&player).copied());
        Clock { up_since: clock.up_since.max(last.unwrap_or_default()), ..clock }
    }

    /// No last chance is longer than a day.
    pub fn forget_old(&self, now: Timestamp) {
        self.times().retain(|_, &mut time| now < time + DAY);
    }

    fn times(&self) -> MutexGuard<'_, HashMap<UserId, Timestamp>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
