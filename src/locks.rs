//! Turns: for those who work on the same thing, and for servers at the same workers.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError, Weak};

use tokio::sync::{Mutex, OwnedMutexGuard, Semaphore};

/// A lock for each id that is in use.
#[derive(Default)]
pub struct Locks(std::sync::Mutex<HashMap<i64, Weak<Mutex<()>>>>);

impl Locks {
    pub async fn lock(&self, id: i64) -> OwnedMutexGuard<()> {
        self.of(id).lock_owned().await
    }

    /// Whoever holds it or waits for it has a clone.
    fn of(&self, id: i64) -> Arc<Mutex<()>> {
        let mut locks = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        locks.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            locks.retain(|_, lock| lock.strong_count() > 0);
            let lock = Arc::default();
            locks.insert(id, Arc::downgrade(&lock));
            lock
        })
    }
}

/// Heavy work. Each server queues by itself first, so that a busy one cannot keep the others out.
pub struct Workers {
    queues: Locks,
    free: Semaphore,
    most_queued: usize,
}

/// That server has too much of this work in flight already.
pub struct Crowded;

impl Workers {
    pub fn new(count: usize, most_queued: usize) -> Self {
        Self { queues: Locks::default(), free: Semaphore::new(count), most_queued }
    }

    /// For work that keeps a core busy for up to some seconds.
    pub fn one() -> Self {
        Self::new(1, 32)
    }

    /// The turn lasts until the returned value is dropped.
    pub async fn turn(&self, owner: i64) -> Result<impl Send, Crowded> {
        let queue = self.queues.of(owner);
        if Arc::strong_count(&queue) > self.most_queued {
            return Err(Crowded);
        }
        Ok((queue.lock_owned().await, self.free.acquire().await))
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn owners_alternate_and_only_the_crowded_one_is_refused() {
        let workers = Workers::new(1, 3);
        let served = Mutex::new(Vec::new());
        let work = async |owner| {
            let _turn = workers.turn(owner).await?;
            tokio::task::yield_now().await;
            served.lock().await.push(owner);
            Ok::<_, Crowded>(())
        };
        let taken = join_all([1, 1, 1, 1, 62, 62].map(|owner| work(owner).map(|it| it.is_ok())));
        assert_eq!(taken.await, [true, true, true, false, true, true]);
        assert_eq!(served.into_inner(), [1, 62, 1, 62, 1]);
    }
}
