//! Since when players have been able to rely on the bot. Move deadlines run only from then.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use serenity::all::ShardId;

use crate::game::{GameId, Timestamp};

const MEMORY: Duration = Duration::from_hours(24);

#[derive(Default)]
pub struct Uptime(Mutex<State>);

#[derive(Default)]
struct State {
    /// `None` while that shard is down.
    connected_since: HashMap<ShardId, Option<Timestamp>>,
    last_outage: Timestamp,
    lapses: HashMap<GameId, Lapse>,
}

/// An answer that Discord did not take, so the board may not show whose turn it is.
struct Lapse {
    time: Timestamp,
    /// Whether a later click has shown the game's true state.
    is_mended: bool,
}

impl Uptime {
    pub fn set_connected(&self, shard: ShardId, connected: bool) {
        self.state().connected_since.insert(shard, connected.then(now));
    }

    /// The database has just failed a player, or the bot was too busy for them.
    pub fn note_outage(&self) {
        self.state().last_outage = now();
    }

    pub fn note_undelivered(&self, game: GameId) {
        self.state().lapses.insert(game, Lapse { time: now(), is_mended: false });
    }

    /// For a click on that game. After a lapse, its clock starts again with the next click.
    pub fn since(&self, shard: ShardId, game: Option<GameId>) -> Timestamp {
        let mut state = self.state();
        let connected = state.connected_since.get(&shard).copied().flatten();
        let since = connected.unwrap_or_else(now).max(state.last_outage);
        let Some(lapse) = game.and_then(|game| state.lapses.get_mut(&game)) else { return since };
        if !lapse.is_mended {
            *lapse = Lapse { time: now(), is_mended: true };
        }
        since.max(lapse.time)
    }

    pub fn forget_old_lapses(&self) {
        let oldest = now() - MEMORY;
        self.state().lapses.retain(|_, lapse| lapse.time > oldest);
    }

    pub fn is_connected(&self) -> bool {
        let shards = &self.state().connected_since;
        !shards.is_empty() && shards.values().all(Option::is_some)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn now() -> Timestamp {
    SystemTime::now().into()
}
