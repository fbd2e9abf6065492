//! One serenity `Client` for all of this process's shards. It resumes and reconnects by itself, and
//! if the supervisor finds it stuck, another takes its place.

mod listener;
mod logins;
pub mod probe;
mod supervisor;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use backon::BackoffBuilder;
use listener::Listener;
pub use logins::SCARCE_LOGINS;
use serenity::all::{Client, ClientBuilder, GatewayError, GatewayIntents};
use tokio::runtime::{Builder, Handle};
use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;
use tracing::warn;

use super::Service;
use super::api::{LONG_PAUSES, token_rejected};
use super::uptime::Ingress;
use crate::config::{Sharding, Shards};

/// A client that has lasted this long was sound, so the next one need not wait long.
const STEADY: Duration = Duration::from_mins(2);
const TIME_TO_CLOSE: Duration = Duration::from_secs(1);

pub async fn serve(
    service: &Arc<Service>,
    sharding: &Sharding,
    stop: &CancellationToken,
) -> Result<()> {
    let mut logins_left = None;
    let mut pauses = LONG_PAUSES.build();
    while !stop.is_cancelled() {
        let turn =
            stop.run_until_cancelled(logins::wait_for_turn(service, sharding, logins_left)).await;
        let Some((gateway, shards)) = turn.transpose()? else { break };
        logins_left = Some(gateway.session_start_limit.remaining);
        if shards.total < gateway.shards {
            warn!(
                "Discord recommends {} shards, and SHARD_COUNT is {}",
                gateway.shards, shards.total
            );
        }
        let started = Instant::now();
        // After some close codes, serenity's runner loops without yielding. On a thread apart from
        // the answers, that cannot hold them up. Dropping the runtime ends all of the client's tasks.
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let lost = run_client(service, &shards, &gateway.url, runtime.handle(), stop).await;
        runtime.shutdown_background();
        shards.ids.iter().for_each(|&id| service.uptime.set_up(Ingress(id), false));
        let Some(cause) = lost? else { break };
        if started.elapsed() >= STEADY {
            pauses = LONG_PAUSES.build();
        }
        let pause = pauses.next().unwrap_or_default();
        if let Some(Err(why)) = stop.run_until_cancelled(probe::say_hello(&gateway.url)).await {
            warn!("{why}. {}", probe::FIREWALL);
        }
        warn!("lost the gateway: {cause}. Connecting again in {pause:.0?}");
        stop.run_until_cancelled(sleep(pause)).await;
    }
    Ok(())
}

/// Returns why the client has to be replaced, or `None` once the bot is stopping.
async fn run_client(
    service: &Arc<Service>,
    shards: &Shards,
    url: &str,
    runtime: &Handle,
    stop: &CancellationToken,
) -> Result<Option<&'static str>> {
    let (logins, login_count) = watch::channel(0);
    let (resume_urls, given_urls) = watch::channel(BTreeMap::new());
    let listener = Listener { service: Arc::clone(service), logins, resume_urls };
    let build = async {
        let http = service.api.serenity_http()?;
        let builder = ClientBuilder::new_with_http(http, GatewayIntents::empty());
        let builder = builder.event_handler(listener.clone()).raw_event_handler(listener);
        let client = runtime.spawn(builder.into_future()).await??;
        // Serenity has asked for an address too, but takes Discord's own if that request fails.
        url.clone_into(&mut *client.ws_url.lock().await);
        anyhow::Ok(client)
    };
    let Some(client) = stop.run_until_cancelled(build).await.transpose()? else { return Ok(None) };
    let manager = Arc::clone(&client.shard_manager);
    let ws_url = Arc::clone(&client.ws_url);
    let cause = tokio::select! {
        never = supervisor::steer_resumes(&manager, &ws_url, url, given_urls) => match never {},
        ended = start(client, shards) => ended.map(|()| "its client ended")?,
        cause = supervisor::watch_shards(&manager, &shards.ids, &service.uptime) => cause,
        cause = supervisor::watch_for_spin(&manager, runtime) => cause,
        cause = logins::watch(service, shards, login_count) => cause,
        () = stop.cancelled() => {
            timeout(TIME_TO_CLOSE, manager.shutdown_all()).await.ok();
            return Ok(None);
        }
    };
    Ok(Some(cause))
}

/// Runs until Discord closes the gateway for good.
async fn start(mut client: Client, shards: &Shards) -> Result<()> {
    let Some((&first, others)) = shards.ids.split_first() else { return Ok(()) };
    let manager = Arc::clone(&client.shard_manager);
    // `SHARD_IDS` may have gaps, which no `start` method takes. `restart` starts any one shard.
    let start_others = async {
        for &id in others {
            manager.restart(serenity::all::ShardId(id)).await;
        }
        Ok(())
    };
    match tokio::try_join!(client.start_shard(first, shards.total), start_others) {
        Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => {
            bail!(token_rejected())
        }
        Err(error) => bail!("Discord closed the gateway for good ({error}). Upgrade tictactoe."),
        Ok(_) => Ok(()),
    }
}
