//! One deadline for all of a click's waits on the database, in queues and on locks too.

use std::cell::Cell;
use std::time::Duration;

use tokio::time::{Instant, sleep, timeout_at};

use crate::store::fault::{Fault, Result};

/// After this, the player is told to try again.
pub const PATIENCE: Duration = Duration::from_secs(8);
const RETRY_PAUSE: Duration = Duration::from_millis(10);

tokio::task_local! {
    static DEADLINE: Cell<Instant>;
}

/// All the queries of `work` share one deadline. Any other query has one of its own.
pub async fn within_deadline<T>(work: impl Future<Output = T>) -> T {
    DEADLINE.scope(Cell::new(Instant::now() + PATIENCE), work).await
}

pub fn current() -> Instant {
    DEADLINE.try_with(Cell::get).unwrap_or_else(|_| Instant::now() + PATIENCE)
}

/// For bulk work, which may go on for as long as each slice of it gets done in time.
pub fn renew_deadline() {
    DEADLINE.try_with(|deadline| deadline.set(Instant::now() + PATIENCE)).ok();
}

/// Until the deadline, for as long as the database calls the attempts off.
pub async fn keep_trying<T, F: Future<Output = Result<T>>>(attempt: impl Fn() -> F) -> Result<T> {
    let deadline = current();
    loop {
        // Boxed, or every interaction in flight would carry room for this large future.
        match timeout_at(deadline, Box::pin(attempt())).await {
            Ok(Err(Fault::Interrupted)) if Instant::now() < deadline => sleep(RETRY_PAUSE).await,
            Ok(result) => return result,
            Err(_) => return Err(Fault::TimedOut),
        }
    }
}
