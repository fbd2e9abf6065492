//! What time it is, and since when players have been able to rely on the bot.
//!
//! Both are by Discord's clock, which each interaction's id holds. The host's is never read, so a
//! wrong one neither ends a game nor deletes one.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use crate::time::{Clock, Moment, Timestamp};

/// One way in for interactions, such as a shard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ingress(pub u32);

#[derive(Default)]
pub struct Uptime(Mutex<State>);

#[derive(Default)]
struct State {
    /// The time in the newest interaction, and when that came.
    newest: Option<(Timestamp, Instant)>,
    ingresses: HashMap<Ingress, IngressState>,
}

#[derive(Clone, Copy)]
struct IngressState {
    is_up: bool,
    since: Since,
}

#[derive(Clone, Copy)]
enum Since {
    /// By this machine's clock, until the next interaction tells us Discord's time.
    Local(Instant),
    Discord(Timestamp),
}

impl Uptime {
    /// `None` before the first interaction.
    pub fn now(&self) -> Option<Timestamp> {
        self.state().now()
    }

    /// A fresh login. The clicks from before it are lost, so players' deadlines start again.
    pub fn connect(&self, ingress: Ingress) {
        let state = IngressState { is_up: true, since: Since::Local(Instant::now()) };
        self.state().ingresses.insert(ingress, state);
    }

    /// A resume is no outage: Discord sends the clicks that were missed before it says so.
    pub fn set_up(&self, ingress: Ingress, is_up: bool) {
        let fresh = IngressState { is_up, since: Since::Local(Instant::now()) };
        self.state().ingresses.entry(ingress).or_insert(fresh).is_up = is_up;
    }

    /// For an interaction that was made at that moment.
    pub fn clock(&self, ingress: Ingress, moment: Moment) -> Clock {
        let now = Timestamp::from(moment);
        let mut state = self.state();
        if state.newest.is_none_or(|(newest, _)| now > newest) {
            state.newest = Some((now, Instant::now()));
        }
        let connected = state.ingresses.get_mut(&ingress).filter(|ingress| ingress.is_up).map_or(
            now,
            |ingress| {
                let since = match ingress.since {
                    Since::Local(connected) => now - connected.elapsed(),
                    Since::Discord(time) => time,
                };
                ingress.since = Since::Discord(since);
                since
            },
        );
        Clock { now, moment, up_since: connected }
    }

    pub fn is_connected(&self) -> bool {
        let ingresses = &self.state().ingresses;
        !ingresses.is_empty() && ingresses.values().all(|ingress| ingress.is_up)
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
