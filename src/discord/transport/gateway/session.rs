//! One gateway session, from its identify through any resumes to its end.
//!
//! It has a thread of its own. After some close codes serenity's runner loops without ever
//! yielding, which would freeze the answers and the other shards.

use std::convert::Infallible;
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
/// Short, because an interaction that came just before a spin waits for its end.
const PROBE_INTERVAL: Duration = Duration::from_millis(150);
/// Discord limits how often a presence may be sent.
const NUDGE_INTERVAL: Duration = Duration::from_secs(5);

pub enum End {
    Stopped,
    /// Serenity would have identified again. It keeps the close code, if any, to itself.
    Closed,
    /// With no code or with 4003, 4010 or 4011, after which serenity's runner spins.
    HungUp,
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
            never = end_spins(runtime, &manager) => match never {},
            () = self.stop.cancelled() => End::Stopped,
        };
        // Not `shutdown_all`, which spins for ever on a socket that has closed.
        let was_open = tell_runner(&manager, || ShardRunnerMessage::Close(1000, None));
        if was_open && matches!(end, End::Stopped) && !running.is_finished() {
            let _ = timeout(TIME_TO_CLOSE, running).await;
        }
        Ok(end)
    }

    async fn drive(self: Arc<Self>, mut client: Client, logins: UnboundedReceiver<Login>) -> End {
        let (manager, url) = (Arc::clone(&client.shard_manager), Arc::clone(&client.ws_url));
        tokio::select! {
            biased;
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
        let (uptime, link) = (&self.service.uptime, Link(self.shard.id.0));
        uptime.set_up(link, connected);
        if connected && !self.has_logged_in.swap(true, Relaxed) {
            uptime.connect(link);
            info!(shard = self.shard.id.0, "connected to Discord");
        }
    }

    pub fn has_logged_in(&self) -> bool {
        self.has_logged_in.load(Relaxed)
    }
}

/// Whenever the thread is stuck, has the runner send its presence. On a closed socket that fails
/// and ends the runner, and on an open one it is harmless.
async fn end_spins(runtime: &Handle, manager: &ShardManager) -> Infallible {
    loop {
        let probe = runtime.spawn(async {});
        sleep(PROBE_INTERVAL).await;
        if !probe.is_finished() && tell_runner(manager, || ShardRunnerMessage::SetActivity(None)) {
            sleep(NUDGE_INTERVAL).await;
        }
    }
}

/// Says if there was a runner to tell.
fn tell_runner(manager: &ShardManager, message: impl Fn() -> ShardRunnerMessage) -> bool {
    let Ok(runners) = manager.runners.try_lock() else { return false };
    runners.values().for_each(|runner| runner.runner_tx.send_to_shard(message()));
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
