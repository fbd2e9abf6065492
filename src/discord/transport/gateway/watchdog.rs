//! Watches a `Client` through its public handles.
//!
//! Serenity locks `ws_url` before each connection. The watchdog holds that lock, so it sees every
//! attempt, lets a resume through, and stops a new identify that would not wait its turn.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::ShardManager;
use tokio::sync::Mutex;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, timeout};

use super::STEADY;
use super::listener::Login;
use super::session::{End, Session};

/// For each of connecting, identifying and resuming.
const TIMEOUT: Duration = Duration::from_secs(15);
const POLL_INTERVAL: Duration = Duration::from_millis(200);
const RESUMES_IN_A_ROW: u32 = 5;

/// Must run on the client's own thread, so that nothing comes between its steps.
pub async fn watch(
    session: &Arc<Session>,
    manager: &ShardManager,
    ws_url: &Arc<Mutex<String>>,
    mut logins: UnboundedReceiver<Login>,
) -> End {
    // Empty, it fails any connection that is tried once the watchdog has gone.
    let mut held = ws_url.lock().await;
    let mut address = std::mem::take(&mut *held);
    let mut deadline = Some(Instant::now() + TIMEOUT);
    let (mut resumes, mut last_resume) = (0, Instant::now());
    // A runner holds a clone of the address for as long as it runs.
    let holders_without_runner = Arc::strong_count(ws_url);
    let mut is_open = false;
    loop {
        let pause = if is_open { POLL_INTERVAL } else { POLL_INTERVAL / 20 };
        if let Ok(Some(login)) = timeout(pause, logins.recv()).await {
            if let Login::Ready { resume_url } = login {
                address = resume_url;
            }
            session.set_connected(true);
            deadline = None;
        }
        match (is_open, manager.has(session.shard.id).await) {
            // Serenity drops the runner just before it would identify again.
            (true, false) => return End::Closed,
            (false, true) => {
                is_open = true;
                session.note_open();
            }
            (true, true) if Arc::strong_count(ws_url) <= holders_without_runner => {
                return End::HungUp;
            }
            _ => {}
        }
        if deadline.is_some_and(|deadline| deadline <= Instant::now()) {
            return End::Lost("it stayed silent");
        }
        if last_resume.elapsed() >= STEADY {
            resumes = 0;
        }
        let may_connect = resumes < RESUMES_IN_A_ROW && !session.stop.is_cancelled();
        if may_connect {
            held.clone_from(&address);
        }
        // The lock is fair: if it cannot be taken straight back, serenity was waiting for it.
        drop(held);
        held = match ws_url.try_lock() {
            Ok(held) => held,
            Err(_) if !may_connect => return End::Lost("it kept dropping"),
            Err(_) if !is_open => ws_url.lock().await,
            Err(_) => {
                session.set_connected(false);
                (resumes, last_resume) = (resumes + 1, Instant::now());
                deadline = Some(last_resume + TIMEOUT);
                ws_url.lock().await
            }
        };
        held.clear();
    }
}
