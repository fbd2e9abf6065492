//! Since when players have been able to rely on the bot. Move deadlines run only from then.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use serenity::all::ShardId;

use crate::game::Timestamp;

#[derive(Default)]
pub struct Uptime(Mutex<State>);

#[derive(Default)]
struct State {
    /// `None` while that shard is down.
    connected_since: HashMap<ShardId, Option<Timestamp>>,
    last_outage: Timestamp,
}

impl Uptime {
    pub fn set_connected(&self, shard: ShardId, connected: bool) {
        self.state().connected_since.insert(shard, connected.then(now));
    }

    /// The database or Discord's API has just failed a player.
    pub fn note_outage(&self) {
        self.state().last_outage = now();
    }

    pub fn since(&self, shard: ShardId) -> Timestamp {
        let state = self.state();
        let connected = state.connected_since.get(&shard).copied().flatten();
        connected.unwrap_or_else(now).max(state.last_outage)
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
