//! Keeps reads that grow with a server's size from taking every connection.

use tokio::sync::{Mutex, Semaphore};

/// The other connections stay free for clicks.
pub const AT_ONCE: usize = 2;
/// A prime, so that ids spread evenly over the queues.
const QUEUES: usize = 61;

pub struct HeavyReads {
    /// Each server waits in one of these first, so that a busy one cannot keep the others out.
    queues: Vec<Mutex<()>>,
    seats: Semaphore,
}

impl HeavyReads {
    pub fn new() -> Self {
        let queues = (0..QUEUES).map(|_| Mutex::new(())).collect();
        Self { queues, seats: Semaphore::new(AT_ONCE) }
    }

    /// The turn lasts until the returned value is dropped. A read with no owner needs none.
    pub async fn turn(&self, owner: Option<i64>) -> Option<impl Send> {
        let queue = &self.queues[owner?.unsigned_abs() as usize % QUEUES];
        Some((queue.lock().await, self.seats.acquire().await))
    }
}
