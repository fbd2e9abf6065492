//! Everything that knows about Discord, and the only place that names serenity.

mod admission;
mod answer;
mod api;
mod commands;
mod control;
mod delivery;
mod gateway;
mod incoming;
mod names;
mod picture;
mod reply;
mod router;
mod screens;
mod startup;
mod uptime;

use std::num::NonZero;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use admission::Admission;
use anyhow::Result;
pub use api::Api;
pub use gateway::tap as gateway_tap;
use picture::Painter;
pub use startup::accepts_token;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use uptime::Uptime;

use crate::app::App;
use crate::config::Sharding;
use crate::game::UserId;

// With the second that the gateway may take to close, these leave time to exit within five.
const TIME_TO_FINISH: Duration = Duration::from_millis(2500);
const TIME_TO_APOLOGISE: Duration = Duration::from_millis(700);

pub struct Bot {
    pub app: App,
    pub uptime: Uptime,
    api: Api,
    /// The bot's own account, known before the first interaction.
    user: OnceLock<UserId>,
    admission: Admission,
    painter: Painter,
    answers: TaskTracker,
    /// Tells the answers that are still at work to apologise instead.
    out_of_time: CancellationToken,
}

impl Bot {
    pub fn new(app: App, api: Api) -> Self {
        Self {
            app,
            api,
            uptime: Uptime::default(),
            user: OnceLock::new(),
            admission: Admission::new(),
            painter: Painter::new(),
            answers: TaskTracker::new(),
            out_of_time: CancellationToken::new(),
        }
    }

    /// Keeps memory flat.
    pub fn tidy(&self) {
        self.admission.forget_idle_users();
        self.uptime.forget_old_lapses();
    }
}

/// Serves until `stop` or a fatal error, and then finishes the answers in flight.
pub async fn run(
    bot: &Arc<Bot>,
    guild: Option<NonZero<u64>>,
    sharding: &Sharding,
    stop: &CancellationToken,
) -> Result<()> {
    let introduction = startup::introduce(&bot.api, guild, sharding.has_first_shard());
    let Some(user) = stop.run_until_cancelled(introduction).await.transpose()? else {
        return Ok(());
    };
    bot.user.get_or_init(|| user);
    let result = gateway::serve(bot, sharding, stop).await;
    bot.answers.close();
    if timeout(TIME_TO_FINISH, bot.answers.wait()).await.is_err() {
        bot.out_of_time.cancel();
        let _ = timeout(TIME_TO_APOLOGISE, bot.answers.wait()).await;
    }
    result
}
