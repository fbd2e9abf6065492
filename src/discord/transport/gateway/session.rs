//! One gateway session, from its identify through any resumes to its end.
//!
//! It has a thread of its own. After some close codes serenity's runner loops without ever
//! yielding, which would freeze the answers and the other shards.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Result, anyhow};
use serenity::all::{
    Client, ClientBuilder, GatewayError, GatewayIntents, ShardInfo, ShardManager,
    ShardRunnerMessage,
};
use tokio::runtime::{Builder, Handle};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tracing::info;

use super::listener::{Listener, Login};
use super::{Bucket, watchdog};
use crate::discord::transport::Service;
use crate::discord::transport::api::TokenRejected;
use crate::discord::transport::uptime::Link;

const TIME_TO_CLOSE: Duration = Duration::from_secs(1);
const PROBE_INTERVAL: Duration = Duration::from_millis(500);
/// Counted and not timed, so that a pause of the whole machine is not taken for a spin.
const MISSED_PROBES: u32 = 4;

pub enum End {
    Stopped,
    /// By Discord, with a code that serenity keeps to itself.
    Closed,
    Lost(&'static str),
    Fatal(anyhow::Error),
}

pub struct Session {
    service: Arc<Service>,
    pub shard: ShardInfo,
    bucket: Bucket,
    pub stop: CancellationToken,
    has_logged_in: AtomicBool,
}

impl Session {
    pub fn new(
        service: &Arc<Service>,
        shard: ShardInfo,
        bucket: &Bucket,
        stop: &CancellationToken,
    ) -> Arc<Self> {
        let (service, bucket, stop) = (Arc::clone(service), bucket.clone(), stop.clone());
        let session = Self { service, shard, bucket, stop, has_logged_in: AtomicBool::new(false) };
        session.set_connected(false);
        Arc::new(session)
    }

    pub async fn run(self: &Arc<Self>, url: String) -> End {
        let runtime = match Builder::new_multi_thread().worker_threads(1).enable_all().build() {
            Ok(runtime) => runtime,
            Err(error) => return End::Fatal(anyhow!("cannot start a shard's thread: {error}")),
        };
        let end = self.run_on(runtime.handle(), url).await.unwrap_or_else(End::Fatal);
        runtime.shutdown_background();
        self.set_connected(false);
        end
    }

    async fn run_on(self: &Arc<Self>, runtime: &Handle, url: String) -> Result<End> {
        let (logins, seen) = unbounded_channel();
        let listener = Listener { service: Arc::clone(&self.service), logins };
        let http = self.service.api.serenity_http()?;
        let builder = ClientBuilder::new_with_http(http, GatewayIntents::empty());
        let building = runtime.spawn(builder.raw_event_handler(listener).into_future());
        let Some(client) = self.stop.run_until_cancelled(building).await else {
            return Ok(End::Stopped);
        };
        let client = client??;
        // Serenity asks for an address too, and takes Discord's own if that fails.
        *client.ws_url.lock().await = url;
        let manager = Arc::clone(&client.shard_manager);
        let mut running = runtime.spawn(Arc::clone(self).drive(client, seen));
        let end = tokio::select! {
            end = &mut running => end?,
            () = until_spinning(runtime) => End::Closed,
            () = self.stop.cancelled() => End::Stopped,
        };
        if close(&manager) && matches!(end, End::Stopped) && !running.is_finished() {
            let _ = timeout(TIME_TO_CLOSE, running).await;
        }
        Ok(end)
    }

    async fn drive(self: Arc<Self>, mut client: Client, logins: UnboundedReceiver<Login>) -> End {
        let (manager, url) = (Arc::clone(&client.shard_manager), Arc::clone(&client.ws_url));
        tokio::select! {
            result = client.start_shard(self.shard.id.0, self.shard.total) => explain(result),
            end = watchdog::watch(&self, &manager, &url, logins) => end,
        }
    }

    /// The socket is open, so the identify is on its way.
    pub fn note_open(self: &Arc<Self>) {
        let session = Arc::clone(self);
        self.service
            .runtime
            .spawn(async move { session.bucket.restart_gap(&session.service).await });
    }

    pub fn set_connected(&self, connected: bool) {
        self.service.uptime.set_connected(Link(self.shard.id.0), connected);
        if connected && !self.has_logged_in.swap(true, Relaxed) {
            info!(shard = self.shard.id.0, "connected to Discord");
        }
    }

    pub fn has_logged_in(&self) -> bool {
        self.has_logged_in.load(Relaxed)
    }
}

async fn until_spinning(runtime: &Handle) {
    let (mut probe, mut missed) = (runtime.spawn(async {}), 0);
    while missed < MISSED_PROBES {
        sleep(PROBE_INTERVAL).await;
        (probe, missed) =
            if probe.is_finished() { (runtime.spawn(async {}), 0) } else { (probe, missed + 1) };
    }
}

/// Says if there was a runner to tell. This also ends one that spins, because its socket refuses
/// the frame. `shutdown_all` would make it spin for ever.
fn close(manager: &ShardManager) -> bool {
    let Ok(runners) = manager.runners.try_lock() else { return false };
    for runner in runners.values() {
        runner.runner_tx.send_to_shard(ShardRunnerMessage::Close(1000, None));
    }
    !runners.is_empty()
}

fn explain(result: serenity::Result<()>) -> End {
    const INTENTS: &str = "it refused the intents, though none were asked for. Upgrade tictactoe.";
    let Err(serenity::Error::Gateway(error)) = result else { return End::Lost("the client ended") };
    let (code, cause) = match error {
        GatewayError::InvalidAuthentication => (4004, TokenRejected.to_string()),
        GatewayError::InvalidGatewayIntents => (4013, INTENTS.to_owned()),
        GatewayError::DisallowedGatewayIntents => (4014, INTENTS.to_owned()),
        _ => return End::Closed,
    };
    End::Fatal(anyhow!("Discord closed the gateway with code {code}: {cause}"))
}
