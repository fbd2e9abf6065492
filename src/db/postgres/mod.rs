//! PostgreSQL, through sqlx's pool.

mod pooler;
pub mod setup;

use std::num::NonZero;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt, TryStreamExt};
use sqlx::pool::PoolConnection;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions, PgRow};
use sqlx::{AssertSqlSafe, Connection, Either, Executor, PgConnection, PgPool};
use tokio::time::{Instant, sleep, timeout};
use tracing::{info, warn};

use super::PATIENCE;
use super::query::{Query, is_atomic};
use crate::db::fault::{Fault, Result};
use crate::finding::Problem;

pub const DEFAULT_CONNECTIONS: NonZero<u16> = NonZero::new(10).unwrap();
/// The server gives a statement up after this. It is sent again for as long as the click has time.
const STATEMENT_TIME: Duration = Duration::from_secs(2);
/// A connection that says nothing for longer than that has lost its server.
const SILENCE: Duration = Duration::from_secs(3);
/// A slow disk or standby can hold a commit up, so a write is given nearly all of a click's time.
const WRITE_SILENCE: Duration = Duration::from_secs(7);
const ACQUIRE_TIME: Duration = Duration::from_secs(6);
/// A longer wait for a connection means an overload, or a new connection that will never open.
const LONG_WAIT: Duration = Duration::from_secs(1);
/// A router on the way may have forgotten an older one.
const IDLE_LIFE: Duration = Duration::from_mins(1);

pub struct Postgres {
    pool: Mutex<Arc<PgPool>>,
    /// Behind a pooler in transaction mode: the SQL that begins a transaction with our settings.
    pooled_begin: Option<String>,
    last_wait_was_long: AtomicBool,
}

pub async fn open(options: &PgConnectOptions, wanted: NonZero<u16>) -> Result<Postgres, Problem> {
    let mut connection = setup::connect(options).await?;
    let server = setup::migrate(&mut connection).await?;
    server.check_encoding().unwrap_or_else(|problem| warn!("Database: {problem}"));
    let mut options = setup::plain(options);
    let mut pool = PgPoolOptions::new()
        .max_connections(server.most_connections.clamp(1, wanted.get().into()).unsigned_abs())
        .acquire_timeout(ACQUIRE_TIME)
        .idle_timeout(IDLE_LIFE)
        .test_before_acquire(false);
    let mut pooled_begin = None;
    if pooler::has_own_session(connection, &options).await {
        pool = pool.after_connect(move |connection, _| {
            let settings = AssertSqlSafe(settings("SET", server.is_unicode));
            Box::pin(async move { connection.execute(settings).await.map(drop) })
        });
    } else {
        info!("PostgreSQL may be behind a pooler, so no statement stays prepared");
        options = options.statement_cache_capacity(0);
        pooled_begin = Some(format!("BEGIN; {}", settings("SET LOCAL", server.is_unicode)));
    }
    let pool = Mutex::new(Arc::new(pool.connect_lazy_with(options)));
    Ok(Postgres { pool, pooled_begin, last_wait_was_long: AtomicBool::new(false) })
}

/// `set` is `SET` for a whole session, or `SET LOCAL` for one transaction.
fn settings(set: &str, is_unicode: bool) -> String {
    // This makes a database in another encoding keep our bytes as they are, rather than refuse them.
    let encoding = if is_unicode { "UTF8" } else { "SQL_ASCII" };
    format!(
        "{set} statement_timeout = '{STATEMENT_TIME:?}'; {set} client_encoding = '{encoding}';
        {set} idle_in_transaction_session_timeout = '{PATIENCE:?}'"
    )
}

impl Postgres {
    /// After a lost connection it is sent once more. A write is not, since it may have landed.
    pub async fn fetch(&self, query: &Query, deadline: Instant) -> Result<Vec<PgRow>> {
        let read = || self.run(std::slice::from_ref(query), deadline, SILENCE);
        match read().await {
            Err(Fault::Disconnected(_)) => Ok(read().await?.rows),
            output => Ok(output?.rows),
        }
    }

    pub async fn commit(&self, queries: &[Query], deadline: Instant) -> Result<u64> {
        // Any later, it might land after its player was told that it had failed.
        Ok(self.run(queries, deadline - STATEMENT_TIME, WRITE_SILENCE).await?.changed)
    }

    pub fn is_overloaded(&self) -> bool {
        let pool = self.pool();
        let is_full = pool.num_idle() == 0 && pool.size() == pool.options().get_max_connections();
        is_full && self.last_wait_was_long.load(Relaxed)
    }

    pub async fn close(&self) {
        self.pool().close().await;
    }

    async fn run(&self, queries: &[Query], start_by: Instant, silence: Duration) -> Result<Output> {
        let pool = self.pool();
        let acquired = self.acquire(&pool).await;
        let mut connection = acquired.inspect_err(|fault| self.replace_if_lost(&pool, fault))?;
        if Instant::now() >= start_by {
            return Err(Fault::TimedOut);
        }
        let output = self.transact(&mut connection, queries, silence).await;
        if let Err(lost @ Fault::Disconnected(_)) = &output {
            connection.close_on_drop();
            self.replace_if_lost(&pool, lost);
        }
        output
    }

    async fn transact(
        &self,
        connection: &mut PgConnection,
        queries: &[Query],
        silence: Duration,
    ) -> Result<Output> {
        let begin = match &self.pooled_begin {
            Some(begin) => connection.begin_with(AssertSqlSafe(begin.as_str())).left_future(),
            None if is_atomic(queries) => return execute(connection, queries, silence).await,
            None => connection.begin().right_future(),
        };
        let mut transaction = answered(begin, SILENCE).await?;
        let output = execute(&mut transaction, queries, SILENCE).await?;
        answered(transaction.commit(), silence).await.map(|()| output)
    }

    /// A pooler or a role that is out of connections leaves a new one waiting, and sqlx would wait
    /// with it. So this asks again now and then, in case one of ours has come free.
    async fn acquire(&self, pool: &PgPool) -> Result<PoolConnection<sqlx::Postgres>> {
        let mut requests = FuturesUnordered::new();
        loop {
            let asked = Instant::now();
            requests.push(async move { (pool.acquire().await, asked.elapsed()) });
            match timeout(LONG_WAIT, requests.next()).await {
                Ok(Some((Err(error), _))) if setup::is_full(&error) => sleep(LONG_WAIT / 10).await,
                Ok(Some((acquired, wait))) => {
                    self.last_wait_was_long.store(wait > LONG_WAIT, Relaxed);
                    return Ok(acquired?);
                }
                Ok(None) | Err(_) => {}
            }
        }
    }

    /// When one connection has lost its server, the others most likely have too, and sqlx would
    /// wait on each of them. So a new pool takes over.
    fn replace_if_lost(&self, used: &Arc<PgPool>, fault: &Fault) {
        let mut pool = self.pool.lock().unwrap_or_else(PoisonError::into_inner);
        if matches!(fault, Fault::Disconnected(_)) && Arc::ptr_eq(&pool, used) {
            let options = PgConnectOptions::clone(&used.connect_options());
            let fresh = Arc::new(used.options().clone().connect_lazy_with(options));
            let old = std::mem::replace(&mut *pool, fresh);
            tokio::spawn(async move { old.close().await });
        }
    }

    fn pool(&self) -> Arc<PgPool> {
        Arc::clone(&self.pool.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

#[derive(Default)]
struct Output {
    rows: Vec<PgRow>,
    changed: u64,
}

async fn execute(
    connection: &mut PgConnection,
    queries: &[Query],
    silence: Duration,
) -> Result<Output> {
    let mut output = Output::default();
    for query in queries {
        let mut replies = connection.fetch_many(query.bind_postgres());
        while let Some(reply) = answered(replies.try_next(), silence).await? {
            match reply {
                Either::Left(done) => output.changed += query.check(done.rows_affected())?,
                Either::Right(row) => output.rows.push(row),
            }
        }
    }
    Ok(output)
}

async fn answered<T>(
    request: impl Future<Output = sqlx::Result<T>>,
    silence: Duration,
) -> Result<T> {
    let silent = |_| Fault::Disconnected("the server went silent".to_owned());
    Ok(timeout(silence, request).await.map_err(silent)??)
}
