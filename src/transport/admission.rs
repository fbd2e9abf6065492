//! Decides which interactions get worked on, so that memory stays bounded.

use std::collections::{HashMap, HashSet, VecDeque};
use std::num::NonZero;
use std::sync::{Arc, Mutex, PoisonError};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use serenity::all::InteractionId;

use crate::ids::{Scope, UserId};

const IN_FLIGHT: usize = 2048;
/// So that one server can never take all the places.
const IN_FLIGHT_PER_SERVER: usize = IN_FLIGHT / 2;
/// While the database is far behind, more than this would only make everyone late.
const IN_FLIGHT_IN_OVERLOAD: usize = 128;
/// A server with less than this in flight is not the cause of that, and is let in all the same.
const FEW: usize = 4;
/// Even "busy" takes memory while Discord is slow, so past this many answers it is not sent.
const MOST_ANSWERS: usize = 4 * IN_FLIGHT;
const PER_USER_PER_SECOND: NonZero<u32> = NonZero::new(20).unwrap();
const PER_USER_BURST: NonZero<u32> = NonZero::new(200).unwrap();
const REMEMBERED_IDS: usize = 8192;

pub struct Admission {
    recent: Mutex<(HashSet<InteractionId>, VecDeque<InteractionId>)>,
    rates: DefaultKeyedRateLimiter<UserId>,
    /// Each ticket holds a clone of this and of its server's, so their counts say how many are out.
    overall: Arc<()>,
    by_server: Mutex<HashMap<Scope, Arc<()>>>,
}

/// A place among those that are worked on, for as long as it is kept.
pub struct Ticket {
    _overall: Arc<()>,
    _of_server: Arc<()>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    /// One user is past their rate.
    TooFast,
    Busy,
    Duplicate,
    Overwhelmed,
}

/// How much the bot has to do just now.
#[derive(Clone, Copy)]
pub struct Load {
    /// With those that only say "busy".
    pub answers: usize,
    pub is_database_behind: bool,
}

impl Admission {
    pub fn new() -> Self {
        let quota = Quota::per_second(PER_USER_PER_SECOND).allow_burst(PER_USER_BURST);
        Self {
            recent: Mutex::default(),
            rates: RateLimiter::keyed(quota),
            overall: Arc::default(),
            by_server: Mutex::default(),
        }
    }

    pub fn admit(
        &self,
        id: InteractionId,
        user: Option<UserId>,
        scope: Scope,
        load: Load,
    ) -> Result<Ticket, Rejection> {
        if !self.is_new(id) {
            return Err(Rejection::Duplicate);
        }
        let mut by_server = self.by_server.lock().unwrap_or_else(PoisonError::into_inner);
        let of_server = by_server.entry(scope).or_default();
        let is_in_crowd = load.is_database_behind && Arc::strong_count(of_server) > FEW;
        let places = if is_in_crowd { IN_FLIGHT_IN_OVERLOAD } else { IN_FLIGHT };
        let rejection = if user.is_some_and(|user| self.rates.check_key(&user).is_err()) {
            Rejection::TooFast
        } else if Arc::strong_count(&self.overall) > places
            || Arc::strong_count(of_server) > IN_FLIGHT_PER_SERVER
        {
            Rejection::Busy
        } else {
            return Ok(Ticket {
                _overall: Arc::clone(&self.overall),
                _of_server: Arc::clone(of_server),
            });
        };
        Err(if load.answers >= MOST_ANSWERS { Rejection::Overwhelmed } else { rejection })
    }

    pub fn forget_the_idle(&self) {
        self.rates.retain_recent();
        self.rates.shrink_to_fit();
        let mut by_server = self.by_server.lock().unwrap_or_else(PoisonError::into_inner);
        by_server.retain(|_, tickets| Arc::strong_count(tickets) > 1);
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

    const CALM: Load = Load { answers: 0, is_database_behind: false };

    #[test]
    fn a_server_gets_half_of_the_places_at_most() {
        let admission = Admission::new();
        let mut ids = (1..).map(InteractionId::new);
        let mut admit =
            |scope, load| admission.admit(ids.next().unwrap(), None, Scope(scope), load);
        let first = Vec::from_iter((0..2000).filter_map(|_| admit(1, CALM).ok()));
        assert_eq!(first.len(), 1024);
        let swamped = Load { answers: MOST_ANSWERS, ..CALM };
        assert_eq!(admit(1, swamped).err(), Some(Rejection::Overwhelmed));
        assert_eq!(
            (0..9)
                .map(|_| admit(2, Load { is_database_behind: true, ..CALM }))
                .collect::<Result<Vec<_>, _>>()
                .err(),
            Some(Rejection::Busy)
        );
        let second = Vec::from_iter((0..2000).filter_map(|_| admit(2, swamped).ok()));
        assert_eq!((second.len(), admit(3, CALM).err()), (1024, Some(Rejection::Busy)));
        drop(first);
        assert!(admit(3, CALM).is_ok());
    }

    #[test]
    fn only_recent_ids_are_remembered() {
        let admission = Admission::new();
        let rejection = |id| admission.admit(InteractionId::new(id), None, Scope(1), CALM).err();
        assert!((1..=10_000).all(|id| rejection(id).is_none()));
        assert_eq!([rejection(5_000), rejection(1)], [Some(Rejection::Duplicate), None]);
    }
}
