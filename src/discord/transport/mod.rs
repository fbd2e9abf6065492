//! How interactions reach the bot and its replies reach Discord. Nothing here knows a command.

mod admission;
mod answer;
mod api;
mod checks;
mod delivery;
mod endpoint;
mod gateway;
mod health;
mod registration;
mod startup;
mod suspicions;
mod uptime;

use std::io::{self, Write};
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use admission::Admission;
use anyhow::Result;
pub use api::Api;
pub use checks::examine;
pub use registration::unregister;
pub use startup::accepts_token;
use suspicions::Suspicions;
use tokio::runtime::Handle;
use tokio::sync::Mutex;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use uptime::Uptime;

use super::Bot;
use crate::config::{ListenAddress, Sharding};
use crate::finding::Finding;

// With the second that the gateway may take to close, these leave time to exit within five.
const TIME_TO_FINISH: Duration = Duration::from_millis(2500);
const TIME_TO_APOLOGISE: Duration = Duration::from_millis(700);

/// How interactions arrive.
pub enum Mode {
    Gateway(Sharding),
    Endpoint(ListenAddress),
}

/// The bot, and what it takes to answer for it.
pub struct Service {
    pub bot: Bot,
    pub uptime: Uptime,
    mode: Mode,
    api: Api,
    suspicions: Suspicions,
    checking_health: Mutex<()>,
    admission: Admission,
    /// Where answers run, whichever thread an interaction came in on.
    runtime: Handle,
    answers: TaskTracker,
    /// The endpoint's requests that are waiting for their answers.
    requests: TaskTracker,
    /// Tells the answers that are still at work to apologise instead.
    out_of_time: CancellationToken,
}

impl Service {
    pub fn new(bot: Bot, api: Api, mode: Mode) -> Self {
        Self {
            bot,
            mode,
            api,
            suspicions: Suspicions::default(),
            checking_health: Mutex::default(),
            requests: TaskTracker::new(),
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
        self.suspicions.forget();
    }

    /// Serves until `stop` or a fatal error, and then finishes the answers in flight.
    pub async fn run(
        self: &Arc<Self>,
        guild: Option<NonZero<u64>>,
        stop: &CancellationToken,
    ) -> Result<()> {
        let signed_in = stop.run_until_cancelled(startup::sign_in(&self.api)).await;
        let Some((user, application)) = signed_in.transpose()? else { return Ok(()) };
        self.bot.set_user(user);
        // The bot can run with nobody reading its output.
        let _ = writeln!(io::stdout(), "Add the bot to a server: {}", application.invite_link());
        let portal = checks::portal(&application, matches!(self.mode, Mode::Endpoint(_)));
        portal.iter().chain(&checks::clock(&self.api)).for_each(Finding::warn_if_bad);
        // Beside serving, because the commands of an earlier start work in the meantime.
        let register = async {
            if matches!(&self.mode, Mode::Gateway(sharding) if !sharding.has_first_shard()) {
                return Ok(());
            }
            let registering = async {
                registration::register(&self.api, &application, guild).await?;
                checks::duplicates(&self.api, &application, guild)
                    .await
                    .inspect(Finding::warn_if_bad);
                anyhow::Ok(())
            };
            let registered = stop.run_until_cancelled(registering).await;
            registered.unwrap_or(Ok(())).inspect_err(|_| stop.cancel())
        };
        let serve = async {
            let _stop_registering = stop.drop_guard_ref();
            match &self.mode {
                Mode::Gateway(sharding) => gateway::serve(self, sharding, stop).await,
                Mode::Endpoint(address) => endpoint::serve(self, address, &application, stop).await,
            }
        };
        let (registered, served) = tokio::join!(register, serve);
        self.answers.close();
        if timeout(TIME_TO_FINISH, self.answers.wait()).await.is_err() {
            self.out_of_time.cancel();
            let _ = timeout(TIME_TO_APOLOGISE, self.answers.wait()).await;
        }
        self.requests.close();
        let _ = timeout(TIME_TO_APOLOGISE, self.requests.wait()).await;
        served.and(registered)
    }
}
