//! Discord allows a login every five seconds and 1,000 a day, and resets the token of a bot that
//! uses them all. Serenity keeps the five seconds, but only within one client.

use std::time::Duration;

use serenity::all::{BotGateway, Route, SessionStartLimit};
use tokio::sync::watch::Receiver;
use tokio::time::{Instant, sleep, timeout};
use tracing::warn;

use crate::config::{Sharding, Shards};
use crate::db::gates;
use crate::finding::Problem;
use crate::time::DAY;
use crate::transport::Service;

pub const GAP: Duration = Duration::from_millis(5500);
/// It is in the database, so it holds across restarts and processes.
const GATE: &str = "identify-0";
const GATE_POLL: Duration = Duration::from_millis(250);
/// From here down, the day's remaining logins are spread over the time until they are refilled.
pub const SCARCE_LOGINS: u64 = 100;
/// How far a few restarts may run ahead of the day's pace, besides three for each shard.
const SPARE_LOGINS: u64 = 20;
/// Never used, in case several processes take the last ones together.
const RESERVE: u64 = 10;
/// At this pace, a day's logins last all day.
const SAFE_GAP: Duration = Duration::from_secs(90);

/// Waits until a new client may log in. Discord's count of shards grows, so it is asked each time.
pub async fn wait_for_turn(
    service: &Service,
    sharding: &Sharding,
    left_before: Option<u64>,
) -> Result<(BotGateway, Shards), Problem> {
    let mut has_waited = false;
    loop {
        // Without the database it goes ahead: players deserve an answer, even if it is an apology.
        while let Ok(false) = gates::pass(&service.bot.db, GATE, GAP).await {
            sleep(GATE_POLL).await;
        }
        let gateway: BotGateway = service.api.fetch(Route::GatewayBot).await?;
        let shards = sharding.resolve(gateway.shards);
        let count = shards.ids.len();
        let limit = &gateway.session_start_limit;
        let too_few = if has_waited { RESERVE } else { scarce(limit, shards.total) };
        if limit.remaining >= too_few + count as u64 {
            return Ok((gateway, shards));
        }
        // The last client may have tried many logins that Discord refused.
        let spent = left_before.map_or(0, |before| before.saturating_sub(limit.remaining));
        let pause = spread(limit, count.max(spent as usize));
        warn!(
            "only {} of today's gateway logins are left, so the next waits {pause:.0?}. \
             Is the bot restarting in a loop?",
            limit.remaining
        );
        sleep(pause).await;
        has_waited = true;
    }
}

/// With no more than this left, logins are being used faster than the day allows.
fn scarce(limit: &SessionStartLimit, shards: u32) -> u64 {
    let for_the_rest_of_the_day = limit.total * (limit.reset_after / 1000) / DAY.as_secs();
    let leeway = SPARE_LOGINS + 3 * u64::from(shards);
    for_the_rest_of_the_day.saturating_sub(leeway).max(SCARCE_LOGINS)
}

/// Keeps other processes waiting while ours log in. Returns if serenity then logs in again
/// faster than the day's remaining logins allow.
pub async fn watch(service: &Service, all: &Shards, mut logins: Receiver<usize>) -> &'static str {
    let shards = all.ids.len();
    while *logins.borrow_and_update() < shards {
        timeout(GAP / 5, logins.changed()).await.ok();
        gates::pass(&service.bot.db, GATE, Duration::ZERO).await.ok();
    }
    let mut next_allowed = Instant::now();
    while logins.changed().await.is_ok() && Instant::now() >= next_allowed {
        let gateway = timeout(2 * GAP, service.api.fetch::<BotGateway>(Route::GatewayBot)).await;
        let gap = match gateway.ok().and_then(Result::ok).map(|it| it.session_start_limit) {
            Some(limit) if limit.remaining > scarce(&limit, all.total) => Duration::ZERO,
            Some(limit) if limit.remaining > RESERVE => spread(&limit, shards),
            Some(_) => break,
            None => SAFE_GAP,
        };
        next_allowed = Instant::now() + gap;
    }
    "it logs in again, and the day's logins may run out"
}

/// The pause between turns that makes the remaining logins last until they are refilled.
fn spread(limit: &SessionStartLimit, shards: usize) -> Duration {
    let turns_left = limit.remaining.saturating_sub(RESERVE) / shards as u64;
    Duration::from_millis(limit.reset_after / turns_left.max(1))
}
