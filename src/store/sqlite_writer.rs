//! The one thread that writes to SQLite. Changes that wait together share one sync to the disk.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{io, iter, thread};

use rusqlite::Connection;
use tokio::sync::oneshot;

use super::database::TIMEOUT;
use super::{Fault, Row, Statement, sqlite_reader};

/// More would save next to nothing, and make the first of them wait.
const MOST_TOGETHER: usize = 64;
const SCRUB_TIMEOUT: Duration = Duration::from_millis(200);

pub struct Writer {
    jobs: Sender<Job>,
    /// Locked for the whole of each transaction, and `None` once closed.
    connection: Arc<Mutex<Option<Connection>>>,
}

struct Job {
    task: Task,
    since: Instant,
    done: oneshot::Sender<Result<(), Fault>>,
}

enum Task {
    Commit(Vec<Statement>),
    Scrub,
    Close,
}

impl Writer {
    pub fn start(connection: Connection) -> io::Result<Self> {
        let (jobs, queue) = channel();
        let connection = Arc::new(Mutex::new(Some(connection)));
        let shared = Arc::clone(&connection);
        thread::Builder::new().name("sqlite".into()).spawn(move || work(&shared, &queue))?;
        Ok(Self { jobs, connection })
    }

    /// A commit empties the page cache of every connection but this one, so a read is cheaper here.
    pub fn fetch_if_idle(&self, query: &Statement) -> Option<Result<Vec<Row>, Fault>> {
        let connection = self.connection.try_lock().ok()?;
        Some(sqlite_reader::fetch(connection.as_ref()?, query))
    }

    pub async fn commit(&self, statements: Vec<Statement>) -> Result<(), Fault> {
        self.ask(Task::Commit(statements)).await
    }

    pub async fn scrub(&self) -> Result<(), Fault> {
        self.ask(Task::Scrub).await
    }

    pub async fn close(&self) {
        self.ask(Task::Close).await.ok();
    }

    async fn ask(&self, task: Task) -> Result<(), Fault> {
        let (done, result) = oneshot::channel();
        self.jobs.send(Job { task, since: Instant::now(), done }).or(Err(Fault::Closed))?;
        result.await.or(Err(Fault::Closed))?
    }
}

impl Job {
    fn finish(self, result: Result<(), Fault>) {
        self.done.send(result).ok();
    }
}

fn work(shared: &Mutex<Option<Connection>>, queue: &Receiver<Job>) {
    while let Ok(first) = queue.recv() {
        let mut held = shared.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(connection) = &*held else { return };
        let waiting = iter::once(first).chain(queue.try_iter()).take(MOST_TOGETHER);
        let (changes, others): (Vec<_>, Vec<_>) =
            waiting.partition(|job| matches!(job.task, Task::Commit(_)));
        let (late, changes): (Vec<_>, Vec<_>) = changes
            .into_iter()
            .partition(|job| job.since.elapsed() > TIMEOUT || job.done.is_closed());
        late.into_iter().for_each(|job| job.finish(Err(Fault::TimedOut)));
        commit(connection, changes);
        for job in others {
            if matches!(job.task, Task::Close) {
                *held = None;
                return job.finish(Ok(()));
            }
            job.finish(scrub(connection));
        }
    }
}

/// Each succeeds or fails alone, and none hears of success before all are on disk.
fn commit(connection: &Connection, jobs: Vec<Job>) {
    if jobs.is_empty() {
        return;
    }
    let transact = || {
        run(connection, "BEGIN IMMEDIATE")?;
        let results = jobs.iter().map(|job| apply(connection, &job.task));
        let results = results.collect::<Result<Vec<_>, _>>()?;
        run(connection, "COMMIT").map(|()| results)
    };
    let results = transact().unwrap_or_else(|fault| {
        run(connection, "ROLLBACK").ok();
        vec![Err(fault); jobs.len()]
    });
    jobs.into_iter().zip(results).for_each(|(job, result)| job.finish(result));
}

/// The outer error ends the whole transaction, and the inner one only this change.
fn apply(connection: &Connection, task: &Task) -> Result<Result<(), Fault>, Fault> {
    let Task::Commit(statements) = task else { return Ok(Ok(())) };
    run(connection, "SAVEPOINT change")?;
    let execute = |it: &Statement| it.check(it.for_sqlite(connection)?.raw_execute()?);
    let result = statements.iter().try_for_each(execute);
    match result {
        // SQLite rolls everything back by itself when the disk is full.
        Err(fault) if connection.is_autocommit() => return Err(fault),
        Err(_) => run(connection, "ROLLBACK TO change")?,
        Ok(()) => {}
    }
    run(connection, "RELEASE change").map(|()| result)
}

/// While a backup is reading, it soon gives up until the next call, because clicks are waiting.
fn scrub(connection: &Connection) -> Result<(), Fault> {
    connection.busy_timeout(SCRUB_TIMEOUT)?;
    let scrubbed = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()));
    connection.busy_timeout(TIMEOUT)?;
    Ok(scrubbed?)
}

fn run(connection: &Connection, sql: &str) -> Result<(), Fault> {
    Ok(connection.prepare_cached(sql)?.raw_execute().map(drop)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_that_fails_takes_back_only_itself() -> anyhow::Result<()> {
        let connection = Connection::open_in_memory()?;
        connection.execute_batch("CREATE TABLE numbers (n INTEGER PRIMARY KEY)")?;
        let job = |numbers: [i64; 2]| {
            let inserts =
                numbers.map(|n| Statement::new("INSERT INTO numbers VALUES ($1)").integer(n));
            let (done, result) = oneshot::channel();
            (Job { task: Task::Commit(inserts.into()), since: Instant::now(), done }, result)
        };
        let (jobs, results): (Vec<_>, Vec<_>) =
            [[1, 2], [30, 2], [400, 5000]].map(job).into_iter().unzip();
        commit(&connection, jobs);
        let landed = results.into_iter().map(|mut result| matches!(result.try_recv(), Ok(Ok(()))));
        assert_eq!(landed.collect::<Vec<_>>(), [true, false, true]);
        assert_eq!(
            connection.query_row("SELECT SUM(n) FROM numbers", [], |row| row.get::<_, i64>(0))?,
            5403
        );
        Ok(())
    }
}
