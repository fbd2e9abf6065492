//! Signs of a fault in the set-up that show only in use. Each is logged once in a while.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use tracing::warn;

/// A few clicks on missing games are normal, since old games are deleted.
const LOST_GAMES: u32 = 3;
const SECOND_COPY: &str = "Is a second copy of the bot running with this token? Unless it shares \
    this database, stop it, or reset the token to lock it out.";

#[derive(Default)]
pub struct SetupWarnings {
    answered_elsewhere: AtomicU32,
    lost_games: AtomicU32,
    stale_requests: AtomicU32,
}

impl SetupWarnings {
    pub fn note_answered_elsewhere(&self) {
        if self.answered_elsewhere.fetch_add(1, Relaxed) == 0 {
            warn!("another process answered an interaction first. {SECOND_COPY}");
        }
    }

    pub fn note_lost_game(&self) {
        if self.lost_games.fetch_add(1, Relaxed) + 1 == LOST_GAMES {
            warn!("players are clicking on games that this database does not have. {SECOND_COPY}");
        }
    }

    pub fn note_stale_request(&self) {
        if self.stale_requests.fetch_add(1, Relaxed) == 0 {
            warn!(
                "refused a signed request whose time is minutes off. Is this machine's clock right?"
            );
        }
    }

    pub fn forget(&self) {
        for count in [&self.answered_elsewhere, &self.lost_games, &self.stale_requests] {
            count.store(0, Relaxed);
        }
    }
}
