//! Runs the engine so that a long search never holds up a click.

use std::num::NonZero;
use std::panic::resume_unwind;
use std::sync::{Arc, LazyLock};
use std::thread::available_parallelism;
use std::time::{Duration, Instant};

use tokio::sync::{Mutex, Semaphore};
use tokio::task::spawn_blocking;

use crate::ai::{self, Level, Pressure};
use crate::rules::{Move, Position, Variant};

/// From asking to having a move, with the time in the queue.
const THINKING_TIME: Duration = Duration::from_secs(1);

/// All the cores but one, which is left for the clicks.
static CORES: LazyLock<Semaphore> =
    LazyLock::new(|| Semaphore::new((available_parallelism().map_or(1, NonZero::get) - 1).max(1)));
/// Each search that is waiting or running holds a clone, so its count is the queue's length.
static TICKETS: LazyLock<Arc<()>> = LazyLock::new(Arc::default);
static VANISHING: Mutex<()> = Mutex::const_new(());

/// AiBot's move, or `None` once the game is over.
pub async fn bots_move(position: Position, level: Level) -> Option<Move> {
    let choose = move |pressure: Pressure| ai::choose(&position, level, pressure, &mut rand::rng());
    think(position.variant(), choose).await
}

pub async fn think<T: Send + 'static>(
    variant: Variant,
    work: impl FnOnce(Pressure) -> T + Send + 'static,
) -> T {
    match variant {
        // Quicker than handing it to a thread.
        Variant::Classic => work(Pressure::NONE),
        // The first call solves the game; later ones look the answer up.
        Variant::Vanishing => {
            let _turn = VANISHING.lock().await;
            off_thread(|| work(Pressure::NONE)).await
        }
        Variant::Ultimate => search(work).await,
    }
}

async fn search<T: Send + 'static>(work: impl FnOnce(Pressure) -> T + Send + 'static) -> T {
    let deadline = Instant::now() + THINKING_TIME;
    let ticket = Arc::clone(&TICKETS);
    let _core = CORES.acquire().await;
    off_thread(move || {
        let searches = u32::try_from(Arc::strong_count(&ticket) - 1).unwrap_or(u32::MAX);
        work(Pressure { searches, out_of_time: &|| Instant::now() >= deadline })
    })
    .await
}

pub async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    spawn_blocking(work).await.unwrap_or_else(|failed| resume_unwind(Box::new(failed.to_string())))
}
