//! Serves requests that are queued together in one go.

use std::sync::{Mutex, PoisonError};

use tokio::sync::oneshot;

use crate::locks::Locks;

/// More would not fit in one statement.
const MOST_TOGETHER: usize = 200;

pub struct Batches<Request, Answer> {
    queue: Mutex<Vec<Queued<Request, Answer>>>,
    turns: Locks,
}

struct Queued<Request, Answer> {
    key: i64,
    request: Request,
    answer: oneshot::Sender<Answer>,
}

impl<Request, Answer> Default for Batches<Request, Answer> {
    fn default() -> Self {
        Self { queue: Mutex::default(), turns: Locks::default() }
    }
}

impl<Request, Answer> Batches<Request, Answer> {
    /// Whoever gets the turn for `key` calls `serve` for all who are queued under it, and that
    /// answers them in order. `None` if it was cut short.
    pub async fn ask<Serving: Future<Output = Vec<Answer>>>(
        &self,
        key: i64,
        request: Request,
        serve: impl Fn(Vec<Request>) -> Serving,
    ) -> Option<Answer> {
        let (answer, mut answered) = oneshot::channel();
        let queue = || self.queue.lock().unwrap_or_else(PoisonError::into_inner);
        queue().push(Queued { key, request, answer });
        loop {
            let _turn = tokio::select! {
                biased;
                answer = &mut answered => return answer.ok(),
                turn = self.turns.lock(key) => turn,
            };
            let (requests, senders): (Vec<_>, Vec<_>) = queue()
                .extract_if(.., |queued| queued.key == key)
                .take(MOST_TOGETHER)
                .map(|queued| (queued.request, queued.answer))
                .unzip();
            if !requests.is_empty() {
                for (answer, sender) in serve(requests).await.into_iter().zip(senders) {
                    sender.send(answer).ok();
                }
            }
        }
    }
}
