//! Keeps each shard connected.
//!
//! Serenity's shard runner speaks the protocol. Its `Client` does not supervise it, because that
//! ignores the limit on identifies, retries fatal close codes for ever and has no timeouts.

mod pacing;
mod session;
mod tap;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use futures_util::future::join_all;
use pacing::Lane;
use serenity::all::{BotGateway, Route, ShardId, ShardInfo};
use session::End;
pub use tap::tap;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;
use tracing::warn;

use super::Bot;
use super::startup::{Backoff, fetch};
use crate::config::Sharding;

/// A connection that has lasted this long was sound, so earlier failures are forgiven.
const STEADY: Duration = Duration::from_mins(1);

/// One shard's fatal error stops them all.
pub async fn serve(bot: &Arc<Bot>, sharding: &Sharding, stop: &CancellationToken) -> Result<()> {
    let advice = fetch::<BotGateway>(&bot.api, Route::GatewayBot);
    let Some(advice) = stop.run_until_cancelled(advice).await.transpose()? else { return Ok(()) };
    let (total, ids) = sharding.resolve(advice.shards);
    let lanes = advice.session_start_limit.max_concurrency;
    let shards = ids.into_iter().map(|id| async move {
        let shard = ShardInfo { id: ShardId(id), total };
        let _stop_the_others = stop.drop_guard_ref();
        keep_connected(bot, shard, &Lane::of(shard.id, lanes), stop).await
    });
    join_all(shards).await.into_iter().collect()
}

async fn keep_connected(
    bot: &Arc<Bot>,
    shard: ShardInfo,
    lane: &Lane,
    stop: &CancellationToken,
) -> Result<()> {
    let mut backoff = Backoff::default();
    bot.uptime.set_connected(shard.id, false);
    while let Some(url) = stop.run_until_cancelled(lane.await_turn(bot)).await {
        let started = Instant::now();
        let end = session::run(bot, shard, lane, url?, stop).await;
        bot.uptime.set_connected(shard.id, false);
        let cause = match end {
            End::Stopped => break,
            End::Fatal(error) => return Err(error),
            End::Lost(cause) => cause,
        };
        if started.elapsed() >= STEADY {
            backoff = Backoff::default();
        }
        let pause = backoff.next_pause();
        warn!(shard = shard.id.0, "lost the gateway ({cause}); connecting again in {pause:?}");
        stop.run_until_cancelled(sleep(pause)).await;
    }
    Ok(())
}
