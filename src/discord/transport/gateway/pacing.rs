//! When a shard may identify. Discord allows one identify per bucket every five seconds and 1,000 a
//! day, and resets the token of a bot that uses them all.

use std::time::Duration;

use serenity::all::{BotGateway, Route, ShardId};
use tokio::time::{sleep, timeout};
use tracing::warn;

use crate::discord::transport::Service;
use crate::discord::transport::api::TokenRejected;

const GAP: Duration = Duration::from_millis(5500);
const GATE_POLL: Duration = Duration::from_millis(250);
/// From here down, the day's remaining identifies are spread over the time until they are refilled.
pub const SCARCE_LOGINS: u64 = 100;
/// Never used, in case several processes take the last ones together.
const RESERVE: u64 = 10;

/// Shards that take turns. Its gate is in the database, so it holds across restarts and processes.
#[derive(Clone)]
pub struct Bucket {
    gate: String,
}

impl Bucket {
    pub fn of(shard: ShardId, max_concurrency: u64) -> Self {
        Self { gate: format!("identify-{}", u64::from(shard.0) % max_concurrency.max(1)) }
    }

    /// Returns the gateway's address.
    pub async fn await_turn(&self, service: &Service) -> Result<String, TokenRejected> {
        let mut has_waited = false;
        loop {
            self.pass_gate(service).await;
            let gateway: BotGateway = service.api.fetch(Route::GatewayBot).await?;
            let limit = gateway.session_start_limit;
            if limit.remaining > if has_waited { RESERVE } else { SCARCE_LOGINS } {
                return Ok(gateway.url);
            }
            let spare = limit.remaining.saturating_sub(RESERVE);
            let pause = Duration::from_millis(limit.reset_after / spare.max(1));
            warn!(
                "only {} of today's gateway logins are left, so the next waits {pause:.0?}. \
                 Is the bot restarting in a loop?",
                limit.remaining
            );
            sleep(pause).await;
            has_waited = true;
        }
    }

    /// Starts the gap afresh at the identify, since connecting has used some of it up.
    pub async fn restart_gap(&self, service: &Service) {
        let _ = timeout(GATE_POLL, service.bot.app.pass_gate(&self.gate, Duration::ZERO)).await;
    }

    async fn pass_gate(&self, service: &Service) {
        loop {
            match service.bot.app.pass_gate(&self.gate, GAP).await {
                Ok(true) => return,
                Ok(false) => sleep(GATE_POLL).await,
                // Players still deserve an answer, even if it is an apology.
                Err(fault) => {
                    warn!("connecting without the database: {fault}");
                    return sleep(GAP).await;
                }
            }
        }
    }
}
