//! How interactions reach the bot and its replies reach Discord. Nothing here knows a command.

mod admission;
mod answer;
mod api;
mod delivery;
mod gateway;
mod registration;
mod startup;
mod uptime;

use std::io::{self, Write};
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use admission::Admission;
use anyhow::Result;
pub use api::Api;
pub use startup::accepts_token;
use tokio::runtime::Handle;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use uptime::Uptime;

use super::Bot;
use crate::config::Sharding;

// With the second that the gateway may take to close, these leave time to exit within five.
const TIME_TO_FINISH: Duration = Duration::from_millis(2500);
const TIME_TO_APOLOGISE: Duration = Duration::from_millis(700);

/// The bot, and what it takes to answer for it.
pub struct Service {
    pub bot: Bot,
    pub uptime: Uptime,
    api: Api,
    admission: Admission,
    /// Where answers run, whichever thread an interaction came in on.
    runtime: Handle,
    answers: TaskTracker,
    /// Tells the answers that are still at work to apologise instead.
    out_of_time: CancellationToken,
}

impl Service {
    pub fn new(bot: Bot, api: Api) -> Self {
        Self {
            bot,
            api,
            uptime: Uptime::default(),
            admission: Admission::new(),
            runtime: Handle::current(),
            answers: TaskTracker::new(),
            out_of_time: CancellationToken::new(),
        }
    }

    /// Keeps memory flat.
    pub fn tidy(&self) {
        self.admission.forget_idle_users();
    }

    /// Serves until `stop` or a fatal error, and then finishes the answers in flight.
    pub async fn run(
        self: &Arc<Self>,
        guild: Option<NonZero<u64>>,
        sharding: &Sharding,
        stop: &CancellationToken,
    ) -> Result<()> {
        let signed_in = stop.run_until_cancelled(startup::sign_in(&self.api)).await;
        let Some((user, application)) = signed_in.transpose()? else { return Ok(()) };
        self.bot.set_user(user);
        // The bot can run with nobody reading its output.
        let _ = writeln!(io::stdout(), "Add the bot to a server: {}", application.invite_link());
        // Beside the gateway, because the commands of an earlier start work in the meantime.
        let register = async {
            if !sharding.has_first_shard() {
                return Ok(());
            }
            let registering = registration::register(&self.api, &application, guild);
            let registered = stop.run_until_cancelled(registering).await;
            registered.unwrap_or(Ok(())).inspect_err(|_| stop.cancel())
        };
        let serve = async {
            let _stop_registering = stop.drop_guard_ref();
            gateway::serve(self, sharding, stop).await
        };
        let (registered, served) = tokio::join!(register, serve);
        self.answers.close();
        if timeout(TIME_TO_FINISH, self.answers.wait()).await.is_err() {
            self.out_of_time.cancel();
            let _ = timeout(TIME_TO_APOLOGISE, self.answers.wait()).await;
        }
        served.and(registered)
    }
}
