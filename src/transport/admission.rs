//! Decides which interactions get worked on, so that memory stays bounded.

use std::collections::{HashSet, VecDeque};
use std::num::NonZero;
use std::sync::{Mutex, PoisonError};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use serenity::all::InteractionId;

use crate::ids::UserId;

const IN_FLIGHT: usize = 2048;
/// While the database is far behind, more than this would only make everyone late.
const IN_FLIGHT_IN_OVERLOAD: usize = 128;
/// Even "busy" takes memory while Discord is slow, so past this nothing is sent.
const IN_FLIGHT_WITH_BUSY: usize = 2 * IN_FLIGHT;
const PER_USER_PER_SECOND: NonZero<u32> = NonZero::new(20).unwrap();
const PER_USER_BURST: NonZero<u32> = NonZero::new(200).unwrap();
const REMEMBERED_IDS: usize = 8192;

pub struct Admission {
    recent: Mutex<(HashSet<InteractionId>, VecDeque<InteractionId>)>,
    rates: DefaultKeyedRateLimiter<UserId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Admitted,
    /// One user is past their rate.
    TooFast,
    Busy,
    Duplicate,
    Overwhelmed,
}

impl Admission {
    pub fn new() -> Self {
        let quota = Quota::per_second(PER_USER_PER_SECOND).allow_burst(PER_USER_BURST);
        Self { recent: Mutex::default(), rates: RateLimiter::keyed(quota) }
    }

    pub fn decide(
        &self,
        id: InteractionId,
        user: Option<UserId>,
        in_flight: usize,
        is_overloaded: bool,
    ) -> Decision {
        let too_fast = || user.is_some_and(|user| self.rates.check_key(&user).is_err());
        if !self.is_new(id) {
            Decision::Duplicate
        } else if in_flight >= IN_FLIGHT_WITH_BUSY {
            Decision::Overwhelmed
        } else if too_fast() {
            Decision::TooFast
        } else if in_flight >= if is_overloaded { IN_FLIGHT_IN_OVERLOAD } else { IN_FLIGHT } {
            Decision::Busy
        } else {
            Decision::Admitted
        }
    }

    pub fn forget_idle_users(&self) {
        self.rates.retain_recent();
        self.rates.shrink_to_fit();
    }

    fn is_new(&self, id: InteractionId) -> bool {
        let (known, order) = &mut *self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        if !known.insert(id) {
            return false;
        }
        order.push_back(id);
        if order.len() == REMEMBERED_IDS {
            order.pop_front().map(|oldest| known.remove(&oldest));
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_in_flight_is_turned_away_at_its_limits() {
        let admission = Admission::new();
        for (in_flight, is_overloaded, decision) in [
            (127, true, Decision::Admitted),
            (128, true, Decision::Busy),
            (2047, false, Decision::Admitted),
            (2048, false, Decision::Busy),
            (4095, false, Decision::Busy),
            (4096, false, Decision::Overwhelmed),
        ] {
            let id = InteractionId::new(in_flight as u64);
            assert_eq!(admission.decide(id, None, in_flight, is_overloaded), decision);
        }
    }

    #[test]
    fn only_recent_ids_are_remembered() {
        let admission = Admission::new();
        let decide = |id| admission.decide(InteractionId::new(id), None, 0, false);
        assert!((1..=10_000).all(|id| decide(id) == Decision::Admitted));
        assert_eq!([decide(5_000), decide(1)], [Decision::Duplicate, Decision::Admitted]);
    }
}
