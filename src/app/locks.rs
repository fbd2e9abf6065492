use tokio::sync::{Mutex, MutexGuard};

/// Lets those who work on the same thing take turns, in a fixed amount of memory.
#[derive(Default)]
pub struct Locks([Mutex<()>; 31]);

impl Locks {
    /// Two ids may share a lock, which only costs a wait.
    pub async fn lock(&self, id: i64) -> MutexGuard<'_, ()> {
        self.0[id.unsigned_abs() as usize % self.0.len()].lock().await
    }
}
