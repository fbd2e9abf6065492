//! Connections to PostgreSQL.
//!
//! sqlx's pool pings each connection as it comes back, which costs a round trip, and fails a
//! request when the server allows no more connections, though one will soon be free.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use sqlx::postgres::{PgConnectOptions, PgRow};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, PgConnection};
use tokio::sync::Semaphore;

/// Enough to keep a small server busy from 20 ms away.
const CONNECTIONS: usize = 32;
/// A router on the way may have forgotten an older one, and it would hang.
const IDLE_LIFE: Duration = Duration::from_mins(1);
/// How long after the server has refused a connection to ask for one again.
const REFUSAL_PAUSE: Duration = Duration::from_mins(1);
const TOO_MANY_CONNECTIONS: &str = "53300";

pub struct Pool {
    options: PgConnectOptions,
    /// A permit for each connection that may be in use.
    permits: Semaphore,
    state: Mutex<State>,
    waiting: AtomicU32,
}

struct State {
    /// The newest last.
    idle: Vec<(PgConnection, Instant)>,
    /// How many permits there are.
    size: usize,
    last_refusal: Instant,
    /// A running average.
    statement_time: Duration,
}

impl Pool {
    pub fn new(options: PgConnectOptions, first: PgConnection) -> Self {
        let now = Instant::now();
        let state = State {
            idle: vec![(first, now)],
            size: CONNECTIONS,
            last_refusal: now,
            statement_time: Duration::ZERO,
        };
        Self {
            options,
            permits: Semaphore::new(CONNECTIONS),
            state: Mutex::new(state),
            waiting: AtomicU32::new(0),
        }
    }

    /// Sends the statements together, as one transaction. If they change nothing, they are tried
    /// again when their connection turns out to have died.
    pub async fn run(&self, sql: &str, is_read: bool) -> sqlx::Result<Vec<PgRow>> {
        loop {
            let permit = {
                let _waiting = Counted::new(&self.waiting);
                self.permits.acquire().await.or(Err(sqlx::Error::PoolClosed))?
            };
            let idle = self.take_idle();
            let may_be_dead = idle.is_some();
            let mut connection = match idle {
                Some(connection) => connection,
                None => match self.options.connect().await {
                    Err(error) if is_refusal(&error) && self.shrink() => {
                        permit.forget();
                        continue;
                    }
                    connected => connected?,
                },
            };
            let started = Instant::now();
            let result = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut connection).await;
            if !result.as_ref().is_err_and(ends_connection) {
                self.put_back(connection, started.elapsed());
                if result.as_ref().is_err_and(was_rolled_back) {
                    continue;
                }
                return result;
            }
            // The others have most likely gone with it.
            self.state().idle.clear();
            if !(is_read && may_be_dead) {
                return result;
            }
        }
    }

    /// How long a statement that came now would wait for a connection.
    pub fn backlog(&self) -> Duration {
        let state = self.state();
        state.statement_time * self.waiting.load(Relaxed) / state.size as u32
    }

    pub async fn close(&self) {
        self.permits.close();
        let idle = std::mem::take(&mut self.state().idle);
        futures_util::future::join_all(idle.into_iter().map(|(idle, _)| idle.close())).await;
    }

    fn take_idle(&self) -> Option<PgConnection> {
        let mut state = self.state();
        state.idle.retain(|(_, since)| since.elapsed() < IDLE_LIFE);
        state.idle.pop().map(|(connection, _)| connection)
    }

    fn put_back(&self, connection: PgConnection, time: Duration) {
        let mut state = self.state();
        state.idle.push((connection, Instant::now()));
        // Capped, so that one slow statement does not pass for a slow server.
        state.statement_time =
            (state.statement_time * 31 + time.min(Duration::from_millis(500))) / 32;
        if state.size < CONNECTIONS && state.last_refusal.elapsed() >= REFUSAL_PAUSE {
            self.permits.add_permits(CONNECTIONS - std::mem::replace(&mut state.size, CONNECTIONS));
        }
    }

    /// Makes do with one connection fewer, unless there is only one.
    fn shrink(&self) -> bool {
        let mut state = self.state();
        let can_shrink = state.size > 1;
        (state.size, state.last_refusal) = (state.size - usize::from(can_shrink), Instant::now());
        can_shrink
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Adds one to a count for as long as it lives, even in a future that is dropped.
struct Counted<'a>(&'a AtomicU32);

impl<'a> Counted<'a> {
    fn new(count: &'a AtomicU32) -> Self {
        count.fetch_add(1, Relaxed);
        Self(count)
    }
}

impl Drop for Counted<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

pub fn is_refusal(error: &sqlx::Error) -> bool {
    error.as_database_error().is_some_and(|error| {
        // PgBouncer has no code of its own for it.
        error.code().as_deref() == Some(TOO_MANY_CONNECTIONS)
            || error.message().contains("no more connections")
    })
}

/// Codes 08 and 57P are a broken connection and a server that is shutting down.
fn ends_connection(error: &sqlx::Error) -> bool {
    let code = error.as_database_error().and_then(|error| error.code());
    code.is_none_or(|code| code.starts_with("08") || code.starts_with("57P"))
}

/// To settle a deadlock or a serialization failure. The guards make it safe to send again.
fn was_rolled_back(error: &sqlx::Error) -> bool {
    let code = error.as_database_error().and_then(|error| error.code());
    matches!(code.as_deref(), Some("40P01" | "40001"))
}
