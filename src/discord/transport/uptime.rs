//! What time it is, and since when players have been able to rely on the bot.
//!
//! Both are by Discord's clock, which each interaction's id holds. The host's is never read, so a
//! wrong one neither ends a game nor deletes one.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use crate::game::{Clock, Timestamp};

/// One way in for interactions, such as a shard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Link(pub u32);

#[derive(Default)]
pub struct Uptime(Mutex<State>);

#[derive(Default)]
struct State {
    /// The time in the newest interaction, and when that came.
    newest: Option<(Timestamp, Instant)>,
    links: HashMap<Link, LinkState>,
    last_outage: Timestamp,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum LinkState {
    Down,
    /// Until the next interaction says what time that was.
    JustUp(Instant),
    UpSince(Timestamp),
}

impl Uptime {
    /// `None` before the first interaction.
    pub fn now(&self) -> Option<Timestamp> {
        self.state().now()
    }

    pub fn set_connected(&self, link: Link, connected: bool) {
        let state = if connected { LinkState::JustUp(Instant::now()) } else { LinkState::Down };
        self.state().links.insert(link, state);
    }

    /// The database has just failed a player, or the bot was too busy for them.
    pub fn note_outage(&self) {
        let mut state = self.state();
        state.last_outage = state.now().unwrap_or_default();
    }

    /// For an interaction that was made at `now`.
    pub fn clock(&self, link: Link, now: Timestamp) -> Clock {
        let mut state = self.state();
        if state.newest.is_none_or(|(newest, _)| now > newest) {
            state.newest = Some((now, Instant::now()));
        }
        let link = state.links.entry(link).or_insert(LinkState::Down);
        if let LinkState::JustUp(connected) = *link {
            *link = LinkState::UpSince(now - connected.elapsed());
        }
        let connected = if let LinkState::UpSince(since) = *link { since } else { now };
        Clock { now, up_since: connected.max(state.last_outage) }
    }

    pub fn is_connected(&self) -> bool {
        let links = &self.state().links;
        !links.is_empty() && links.values().all(|&link| link != LinkState::Down)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn now(&self) -> Option<Timestamp> {
        self.newest.map(|(time, arrival)| time + arrival.elapsed())
    }
}
