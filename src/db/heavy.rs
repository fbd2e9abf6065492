//! Keeps reads that grow with a server's size from taking every connection.

use tokio::sync::Semaphore;

use crate::locks::Locks;

/// The other connections stay free for clicks.
pub const AT_ONCE: usize = 2;

pub struct HeavyReads {
    /// Each server waits in one of these first, so that a busy one cannot keep the others out.
    queues: Locks,
    connections: Semaphore,
}

impl HeavyReads {
    pub fn new() -> Self {
        Self { queues: Locks::default(), connections: Semaphore::new(AT_ONCE) }
    }

    /// The turn lasts until the returned value is dropped. A read with no owner needs none.
    pub async fn turn(&self, owner: Option<i64>) -> Option<impl Send> {
        Some((self.queues.lock(owner?).await, self.connections.acquire().await))
    }
}
