//! One gateway session, from its identify through any resumes to its end.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use serenity::all::{
    Context, Event, GatewayIntents, Http, RawEventHandler, Shard, ShardId, ShardInfo, ShardManager,
    ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerMessage, ShardRunnerOptions,
};
use tokio::sync::Mutex;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::sync::CancellationToken;
use tracing::info;

use super::{Lane, STEADY, tap};
use crate::discord::startup::TokenRejected;
use crate::discord::{Bot, answer};

/// For each of connecting, identifying and resuming.
const PATIENCE: Duration = Duration::from_secs(15);
const TIME_TO_CLOSE: Duration = Duration::from_secs(1);
const RESUMES_IN_A_ROW: u32 = 5;

pub enum End {
    Stopped,
    Lost(String),
    Fatal(anyhow::Error),
}

/// What the runner is doing.
pub enum Sign {
    Ready { resume_url: String },
    Resuming,
    Resumed,
    Closed(u16),
}

pub async fn run(
    bot: &Arc<Bot>,
    info: ShardInfo,
    lane: &Lane,
    url: String,
    stop: &CancellationToken,
) -> End {
    let url = Arc::new(Mutex::new(url));
    let token = bot.api.authorization();
    let connect = Shard::new(Arc::clone(&url), token, info, GatewayIntents::empty(), None);
    let shard = match stop.run_until_cancelled(timeout(PATIENCE, connect)).await {
        Some(Ok(Ok(shard))) => shard,
        Some(Ok(Err(error))) => return End::Lost(error.to_string()),
        Some(Err(_)) => return End::Lost("it did not accept the connection".to_owned()),
        None => return End::Stopped,
    };
    lane.restart_gap(bot).await;
    let (signs, mut seen) = unbounded_channel();
    let listener = Listener { bot: Arc::clone(bot), signs: signs.clone() };
    let mut runner = match runner(shard, listener) {
        Ok(runner) => runner,
        Err(error) => return End::Lost(error.to_string()),
    };
    let messenger = ShardMessenger::new(&runner);
    let mut running = pin!(tap::watch(runner.run(), messenger.clone(), signs));

    let mut deadline = Some(Instant::now() + PATIENCE);
    let (mut resumes, mut last_resume) = (0, Instant::now());
    let mut closing = false;
    loop {
        let sign = tokio::select! {
            biased;
            () = stop.cancelled(), if !closing => {
                messenger.send_to_shard(ShardRunnerMessage::Close(1000, None));
                (closing, deadline) = (true, Some(Instant::now() + TIME_TO_CLOSE));
                continue;
            }
            Some(sign) = seen.recv() => Ok(sign),
            () = sleep_until(deadline.unwrap_or_else(Instant::now)), if deadline.is_some() => Err("it stayed silent"),
            _ = &mut running => Err("the session ended"),
        };
        match sign {
            _ if closing => return End::Stopped,
            Err(cause) => {
                let mut codes = std::iter::from_fn(|| seen.try_recv().ok()).filter_map(Sign::code);
                return codes.next().map_or_else(|| End::Lost(cause.to_owned()), closed);
            }
            Ok(Sign::Closed(code)) => return closed(code),
            Ok(Sign::Resuming) => {
                bot.uptime.set_connected(info.id, false);
                resumes = if last_resume.elapsed() < STEADY { resumes + 1 } else { 1 };
                if resumes > RESUMES_IN_A_ROW {
                    return End::Lost("it kept dropping".to_owned());
                }
                (last_resume, deadline) = (Instant::now(), Some(Instant::now() + PATIENCE));
            }
            Ok(sign @ (Sign::Ready { .. } | Sign::Resumed)) => {
                if let Sign::Ready { resume_url } = sign {
                    *url.lock().await = resume_url;
                    info!(shard = info.id.0, "connected to Discord");
                }
                bot.uptime.set_connected(info.id, true);
                deadline = None;
            }
        }
    }
}

impl Sign {
    fn code(self) -> Option<u16> {
        if let Self::Closed(code) = self { Some(code) } else { None }
    }
}

fn closed(code: u16) -> End {
    let cause = match code {
        4004 => &TokenRejected.to_string(),
        4010 => "the shard is invalid. Check SHARD_COUNT and SHARD_IDS.",
        4011 => "the bot needs more shards. Raise SHARD_COUNT or unset it, and start again.",
        4012 => "this gateway version is no longer served. Upgrade tictactoe.",
        4013 | 4014 => "it refused the intents, though none were asked for. Upgrade tictactoe.",
        _ => return End::Lost(format!("close code {code}")),
    };
    End::Fatal(anyhow!("Discord closed the gateway with code {code}: {cause}"))
}

struct Listener {
    bot: Arc<Bot>,
    signs: UnboundedSender<Sign>,
}

// Raw, because only a raw handler is given the events that serenity cannot parse.
#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, context: Context, event: Event) {
        let sign = match event {
            Event::Ready(event) => Sign::Ready { resume_url: event.ready.resume_gateway_url },
            Event::Resumed(_) => Sign::Resumed,
            other => return answer::begin(&self.bot, context.shard_id, other),
        };
        let _ = self.signs.send(sign);
    }
}

fn runner(shard: Shard, listener: Listener) -> std::io::Result<ShardRunner> {
    // Required but never used, so it is given no token.
    let http = Arc::new(Http::new(""));
    Ok(ShardRunner::new(ShardRunnerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: vec![Arc::new(listener)],
        manager: idle_manager(shard.shard_info().id, Arc::clone(&http))?,
        shard,
        http,
    }))
}

/// A runner needs a manager, and a manager spawns a task that restarts shards. Making it in a
/// runtime that never runs leaves restarts to this module.
fn idle_manager(shard: ShardId, http: Arc<Http>) -> std::io::Result<Arc<ShardManager>> {
    let nowhere = tokio::runtime::Builder::new_current_thread().build()?;
    let entered = nowhere.enter();
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 0,
        ws_url: Arc::default(),
        http,
        intents: GatewayIntents::empty(),
        presence: None,
    });
    drop(entered);
    nowhere.shutdown_background();
    // Or else an ending runner waits five seconds to hear this.
    manager.shutdown_finished(shard);
    Ok(manager)
}
