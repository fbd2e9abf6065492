//! Keeps each shard connected, with a serenity `Client` for each session.
//!
//! Left to itself, a `Client` ignores the limit on identifies, retries some fatal close codes for
//! ever and has no timeouts. So it may resume its session, but only this module starts another.

mod listener;
mod pacing;
mod session;
mod watchdog;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use backon::BackoffBuilder;
use futures_util::future::join_all;
use pacing::Bucket;
pub use pacing::SCARCE_LOGINS;
use serenity::all::{BotGateway, Route, ShardId, ShardInfo};
use session::{End, Session};
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;
use tracing::warn;

use super::Service;
use super::api::LONG_PAUSES;
use crate::config::Sharding;

/// A connection that has lasted this long was sound, so earlier failures are forgiven.
const STEADY: Duration = Duration::from_mins(1);
/// How many logins in a row Discord may turn away before the bot stops.
const REFUSALS: u32 = 15;
/// The same before the first login has worked, for the closes that wrong shard settings cause.
const HANG_UPS_AT_START: u32 = 3;

/// One shard's fatal error stops them all.
pub async fn serve(
    service: &Arc<Service>,
    sharding: &Sharding,
    stop: &CancellationToken,
) -> Result<()> {
    let advice = service.api.fetch::<BotGateway>(Route::GatewayBot);
    let Some(advice) = stop.run_until_cancelled(advice).await.transpose()? else { return Ok(()) };
    let (total, ids) = sharding.resolve(advice.shards);
    let buckets = advice.session_start_limit.max_concurrency;
    let shards = ids.into_iter().map(|id| async move {
        let shard = ShardInfo { id: ShardId(id), total };
        let _stop_the_others = stop.drop_guard_ref();
        keep_connected(service, shard, &Bucket::of(shard.id, buckets), stop).await
    });
    join_all(shards).await.into_iter().collect()
}

async fn keep_connected(
    service: &Arc<Service>,
    shard: ShardInfo,
    bucket: &Bucket,
    stop: &CancellationToken,
) -> Result<()> {
    let (mut pauses, mut refusals, mut has_worked) = (LONG_PAUSES.build(), 0, false);
    loop {
        let session = Session::new(service, shard, bucket, stop);
        let Some(url) = stop.run_until_cancelled(bucket.await_turn(service)).await else {
            return Ok(());
        };
        let started = Instant::now();
        let end = session.run(url?).await;
        if session.has_logged_in() {
            (refusals, has_worked) = (0, true);
        } else if matches!(end, End::Closed | End::HungUp) {
            refusals += 1;
        }
        let is_misconfigured = matches!(end, End::HungUp) && !has_worked;
        ensure!(
            refusals < if is_misconfigured { HANG_UPS_AT_START } else { REFUSALS },
            "Discord keeps closing the gateway at login. The likely causes: a wrong shard setting \
             (check SHARD_COUNT and SHARD_IDS), a bot that needs more shards (raise SHARD_COUNT or \
             unset it), a gateway version that is no longer served (upgrade tictactoe), or an outage."
        );
        let cause = match end {
            End::Stopped => return Ok(()),
            End::Fatal(error) => return Err(error),
            End::Closed | End::HungUp => "the session ended",
            End::Lost(cause) => cause,
        };
        if started.elapsed() >= STEADY {
            pauses = LONG_PAUSES.build();
        }
        let pause = pauses.next().unwrap_or_default();
        warn!(shard = shard.id.0, "lost the gateway ({cause}); connecting again in {pause:.0?}");
        stop.run_until_cancelled(sleep(pause)).await;
    }
}
