//! The one task that writes to SQLite. Changes that wait together share one sync to the disk.

use std::path::PathBuf;
use std::time::Duration;

use sqlx::{Connection, SqliteConnection};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::oneshot;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::files::{identity_of, log_of, size_of};
use super::stamp;
use crate::db::fault::{Fault, Result};
use crate::db::query::{Query, is_atomic};

/// More would save next to nothing, and make the first of them wait.
const MOST_TOGETHER: usize = 64;
/// With less time left, a change might land after its player was told that it had failed.
const COMMIT_TIME: Duration = Duration::from_secs(1);
/// The log is moved into the file whenever it has grown by this much, as SQLite would by default.
const LOG_BYTES: u64 = 4 << 20;

pub struct WriteQueue {
    jobs: UnboundedSender<Job>,
    stop: CancellationToken,
}

struct Job {
    queries: Vec<Query>,
    /// Whether the log is to be emptied before this job.
    needs_new_log: bool,
    deadline: Instant,
    done: oneshot::Sender<Result<u64>>,
}

impl WriteQueue {
    pub fn start(connection: SqliteConnection, file: PathBuf) -> Self {
        let (jobs, queue) = unbounded_channel();
        let stop = CancellationToken::new();
        let writer = Writer { connection, identity: identity_of(&file), file, log_limit: 0 };
        tokio::spawn(work(writer, queue, stop.clone()));
        Self { jobs, stop }
    }

    pub async fn commit(&self, queries: Vec<Query>, deadline: Instant) -> Result<u64> {
        self.run(queries, false, deadline).await
    }

    pub async fn empty_log(&self, deadline: Instant) -> Result<()> {
        self.run(Vec::new(), true, deadline).await.map(drop)
    }

    async fn run(
        &self,
        queries: Vec<Query>,
        needs_new_log: bool,
        deadline: Instant,
    ) -> Result<u64> {
        let (done, changed) = oneshot::channel();
        self.jobs.send(Job { queries, needs_new_log, deadline, done }).ok();
        // A job is dropped unanswered if it is too late, or the writer has closed.
        changed.await.or(Err(Fault::TimedOut))?
    }

    pub async fn close(&self) {
        self.stop.cancel();
        self.jobs.closed().await;
    }
}

struct Writer {
    connection: SqliteConnection,
    file: PathBuf,
    identity: Option<u64>,
    /// The size at which a new log is due. It starts at 0, so the file is stamped before any change.
    log_limit: u64,
}

impl Writer {
    async fn write(&mut self, jobs: &[Job]) -> Result<Vec<Result<u64>>> {
        // SQLite would go on writing to a deleted file, and all of that would be lost.
        if identity_of(&self.file) != self.identity {
            return Err(Fault::FileGone);
        }
        if self.log_size() >= self.log_limit || jobs.iter().any(|job| job.needs_new_log) {
            stamp::begin_new_log(&mut self.connection).await?;
            self.log_limit = self.log_size() + LOG_BYTES;
        }
        commit(&mut self.connection, jobs).await
    }

    fn log_size(&self) -> u64 {
        size_of(&log_of(&self.file))
    }
}

async fn work(mut writer: Writer, mut queue: UnboundedReceiver<Job>, stop: CancellationToken) {
    let mut jobs = Vec::new();
    while let Some(1..) = stop.run_until_cancelled(queue.recv_many(&mut jobs, MOST_TOGETHER)).await
    {
        jobs.retain(|job| Instant::now() + COMMIT_TIME < job.deadline && !job.done.is_closed());
        let results = writer.write(&jobs).await;
        let results = results.unwrap_or_else(|fault| vec![Err(fault); jobs.len()]);
        for (job, changed) in jobs.drain(..).zip(results) {
            job.done.send(changed).ok();
        }
    }
    stamp::mark_closed(&mut writer.connection).await.ok();
    writer.connection.close().await.ok();
}

/// A failed guard calls off only its own change. Any other fault calls off all of them.
async fn commit(connection: &mut SqliteConnection, jobs: &[Job]) -> Result<Vec<Result<u64>>> {
    if let [only] = jobs
        && is_atomic(&only.queries)
    {
        return Ok(vec![execute(connection, &only.queries).await]);
    }
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    let mut results = Vec::new();
    for Job { queries, .. } in jobs {
        let changed = if is_atomic(queries) {
            execute(&mut transaction, queries).await
        } else {
            execute_nested(&mut transaction, queries).await
        };
        match changed {
            Ok(_) | Err(Fault::Conflict | Fault::Forgotten) => results.push(changed),
            Err(fault) => return Err(fault),
        }
    }
    transaction.commit().await?;
    Ok(results)
}

async fn execute_nested(connection: &mut SqliteConnection, queries: &[Query]) -> Result<u64> {
    // Inside a transaction sqlx begins a savepoint, which is rolled back if it is dropped.
    let mut savepoint = connection.begin().await?;
    let changed = execute(&mut savepoint, queries).await?;
    savepoint.commit().await?;
    Ok(changed)
}

async fn execute(connection: &mut SqliteConnection, queries: &[Query]) -> Result<u64> {
    let mut changed = 0;
    for query in queries {
        let result = query.bind_sqlite().execute(&mut *connection).await?;
        changed += query.check(result.rows_affected())?;
    }
    Ok(changed)
}
