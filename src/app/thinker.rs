//! Runs the engine so that a long search never holds up a click.

use std::num::NonZero;
use std::panic::resume_unwind;
use std::sync::Arc;
use std::thread::available_parallelism;
use std::time::{Duration, Instant};

use tokio::sync::{Mutex, Semaphore};
use tokio::task::spawn_blocking;

use crate::ai::Pressure;
use crate::rules::Variant;

/// From asking to having a move, with the time in the queue.
const THINKING_TIME: Duration = Duration::from_secs(1);

pub struct Thinker {
    seats: Semaphore,
    vanishing: Mutex<()>,
    /// Each search that is waiting or running holds a clone, so its count is the queue's length.
    tickets: Arc<()>,
}

impl Thinker {
    pub fn new() -> Self {
        // One core is left for the clicks.
        let cores = available_parallelism().map_or(1, NonZero::get);
        Self {
            seats: Semaphore::new((cores - 1).max(1)),
            vanishing: Mutex::default(),
            tickets: Arc::default(),
        }
    }

    pub async fn think<T: Send + 'static>(
        &self,
        variant: Variant,
        work: impl FnOnce(Pressure) -> T + Send + 'static,
    ) -> T {
        match variant {
            // Quicker than handing it to a thread.
            Variant::Classic => work(Pressure::NONE),
            // The first call solves the game; later ones look the answer up.
            Variant::Vanishing => {
                let _turn = self.vanishing.lock().await;
                off_thread(|| work(Pressure::NONE)).await
            }
            Variant::Ultimate => self.search(work).await,
        }
    }

    async fn search<T: Send + 'static>(
        &self,
        work: impl FnOnce(Pressure) -> T + Send + 'static,
    ) -> T {
        let deadline = Instant::now() + THINKING_TIME;
        let ticket = Arc::clone(&self.tickets);
        let _seat = self.seats.acquire().await;
        off_thread(move || {
            let searches = u32::try_from(Arc::strong_count(&ticket) - 1).unwrap_or(u32::MAX);
            work(Pressure { searches, out_of_time: &|| Instant::now() >= deadline })
        })
        .await
    }
}

pub async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    spawn_blocking(work).await.unwrap_or_else(|failed| resume_unwind(Box::new(failed.to_string())))
}
