//! Lets those who work on the same thing take turns, in a fixed amount of memory.

use tokio::sync::{Mutex, MutexGuard};

/// A prime, so that ids spread evenly over the locks.
const COUNT: usize = 61;

pub struct Locks([Mutex<()>; COUNT]);

impl Default for Locks {
    fn default() -> Self {
        Self(std::array::from_fn(|_| Mutex::new(())))
    }
}

impl Locks {
    /// Two ids may share a lock, which only costs a wait.
    pub async fn lock(&self, id: i64) -> MutexGuard<'_, ()> {
        self.0[id.unsigned_abs() as usize % COUNT].lock().await
    }
}
