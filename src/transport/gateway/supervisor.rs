//! Notices what serenity cannot recover from by itself.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;
use std::time::Duration;

use serenity::all::{ConnectionStage, ShardId, ShardManager};
use tokio::runtime::Handle;
use tokio::sync::{Mutex, watch};
use tokio::time::{Instant, sleep};

use super::logins::GAP;
use crate::transport::uptime::{Ingress, Uptime};

/// Discord answers a heartbeat about every 41 seconds.
const MOST_SILENCE: Duration = Duration::from_secs(100);
/// On top of the time that the shards need to log in one after another.
const TIME_TO_CONNECT: Duration = Duration::from_secs(30);
const TICK: Duration = Duration::from_millis(100);
/// Few, because a click that came just before a spin waits for its end.
const TICKS_FOR_A_SPIN: u32 = 7;

/// Returns once a shard has been unconnected, or silent, for too long.
pub async fn watch_shards(manager: &ShardManager, ids: &[u32], uptime: &Uptime) -> &'static str {
    let time_to_connect = TIME_TO_CONNECT + GAP * ids.len() as u32;
    // For each shard: its latency while it is connected, and since when that has not changed.
    let mut last_signs = vec![(Instant::now(), None); ids.len()];
    loop {
        sleep(10 * TICK).await;
        let runners = manager.runners.lock().await;
        for (&id, (since, last_sign)) in ids.iter().zip(&mut last_signs) {
            let runner =
                runners.get(&ShardId(id)).filter(|it| it.stage == ConnectionStage::Connected);
            uptime.set_up(Ingress(id), runner.is_some());
            // Each answered heartbeat gives a new latency.
            let sign = runner.map(|runner| runner.latency);
            let patience = if runner.is_some() { MOST_SILENCE } else { time_to_connect };
            if std::mem::replace(last_sign, sign) != sign {
                *since = Instant::now();
            } else if since.elapsed() > patience {
                return "a shard is silent, or does not connect";
            }
        }
    }
}

/// Returns once a runner has been found spinning on a closed socket, and has been ended.
pub async fn watch_for_spin(manager: &ShardManager, runtime: &Handle) -> &'static str {
    // A timeout would take a pause of the whole process for a spin. Here it counts as one tick.
    let mut probe = runtime.spawn(async {});
    let mut stuck_ticks = 0;
    while stuck_ticks < TICKS_FOR_A_SPIN {
        sleep(TICK).await;
        stuck_ticks += 1;
        if probe.is_finished() {
            probe = runtime.spawn(async {});
            stuck_ticks = 0;
        }
    }
    // Sending anything fails on that socket and ends the runner. Then the waiting clicks get through.
    if let Ok(runners) = manager.runners.try_lock() {
        runners.values().for_each(|runner| runner.runner_tx.set_activity(None));
    }
    sleep(3 * TICK).await;
    "a connection ended in a way that cannot be resumed"
}

/// Serenity has one address for all shards, both to resume and to log in. While all are connected
/// the next use is a resume, so it is then the one that Discord has given them for that.
pub async fn steer_resumes(
    manager: &ShardManager,
    address: &Mutex<String>,
    for_logins: &str,
    for_resumes: watch::Receiver<BTreeMap<u32, String>>,
) -> Infallible {
    loop {
        sleep(5 * TICK).await;
        let runners = manager.runners.lock().await;
        let connected =
            runners.values().filter(|it| it.stage == ConnectionStage::Connected).count();
        drop(runners);
        let given = for_resumes.borrow().clone();
        let is_agreed = connected == given.len() && BTreeSet::from_iter(given.values()).len() == 1;
        let next = given.values().next().filter(|_| is_agreed).map_or(for_logins, String::as_str);
        next.clone_into(&mut *address.lock().await);
    }
}
