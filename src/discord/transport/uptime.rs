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

#[derive(Clone, Copy)]
struct LinkState {
    is_up: bool,
    since: Since,
}

#[derive(Clone, Copy)]
enum Since {
    /// Until the next interaction says what time that was.
    Local(Instant),
    Discord(Timestamp),
}

impl Uptime {
    /// `None` before the first interaction.
    pub fn now(&self) -> Option<Timestamp> {
        self.state().now()
    }

    /// Whatever came while it was down is lost.
    pub fn connect(&self, link: Link) {
        let state = LinkState { is_up: true, since: Since::Local(Instant::now()) };
        self.state().links.insert(link, state);
    }

    /// A resume is no outage: Discord sends the clicks that were missed before it says so.
    pub fn set_up(&self, link: Link, is_up: bool) {
        let fresh = LinkState { is_up, since: Since::Local(Instant::now()) };
        self.state().links.entry(link).or_insert(fresh).is_up = is_up;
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
        let connected = state.links.get_mut(&link).filter(|link| link.is_up).map_or(now, |link| {
            let since = match link.since {
                Since::Local(connected) => now - connected.elapsed(),
                Since::Discord(time) => time,
            };
            link.since = Since::Discord(since);
            since
        });
        Clock { now, up_since: connected.max(state.last_outage) }
    }

    pub fn is_connected(&self) -> bool {
        let links = &self.state().links;
        !links.is_empty() && links.values().all(|link| link.is_up)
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
