//! How interactions reach the bot and its replies reach Discord. Nothing here knows a feature.

mod admission;
mod answer;
mod api;
mod checks;
mod clock;
mod delivery;
mod endpoint;
mod error;
mod gateway;
mod health;
mod outgoing;
mod poster;
mod registration;
mod servers;
mod setup_warnings;
mod startup;
mod uptime;

use std::io::{self, Write};
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use admission::Admission;
use anyhow::Result;
pub use api::Api;
pub use checks::examine;
use poster::Poster;
pub use registration::unregister;
use setup_warnings::SetupWarnings;
pub use startup::accepts_token;
use tokio::runtime::Handle;
use tokio::sync::Mutex;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use uptime::Uptime;

use crate::bot::Bot;
use crate::config::{ListenAddress, Sharding};
use crate::finding::Finding;
use crate::time::Timestamp;

// With the second that the gateway may take to close, these let the bot exit within five seconds.
const TIME_TO_FINISH: Duration = Duration::from_millis(2500);
const TIME_TO_APOLOGISE: Duration = Duration::from_millis(700);

/// How interactions arrive.
pub enum Intake {
    Gateway(Sharding),
    Endpoint(ListenAddress),
}

/// The bot, and what it takes to answer for it.
pub struct Service {
    pub bot: Bot,
    pub uptime: Uptime,
    intake: Intake,
    api: Arc<Api>,
    setup_warnings: SetupWarnings,
    checking_health: Arc<Mutex<()>>,
    admission: Admission,
    poster: Poster,
    /// Where answers run, whichever thread an interaction came in on.
    runtime: Handle,
    answers: TaskTracker,
    /// The endpoint's requests that are waiting for their answers.
    requests: TaskTracker,
    /// Tells the answers that are still at work to apologise instead.
    out_of_time: CancellationToken,
}

impl Service {
    pub fn new(bot: Bot, api: Arc<Api>, intake: Intake) -> Self {
        Self {
            bot,
            intake,
            api,
            setup_warnings: SetupWarnings::default(),
            checking_health: Arc::default(),
            requests: TaskTracker::new(),
            uptime: Uptime::default(),
            admission: Admission::new(),
            poster: Poster::new(),
            runtime: Handle::current(),
            answers: TaskTracker::new(),
            out_of_time: CancellationToken::new(),
        }
    }

    /// By Discord's clock, once a response or an interaction has told it.
    pub fn now(&self) -> Option<Timestamp> {
        self.uptime.now().max(self.api.clock.now())
    }

    /// Forgets idle users and old warnings, so that memory does not grow.
    pub fn tidy(&self) {
        self.admission.forget_the_idle();
        self.bot.turned_away.forget_old(self.now().unwrap_or_default());
        self.poster.forget_idle_channels();
        self.setup_warnings.forget();
    }

    /// Serves until `stop` or a fatal error, and then finishes the answers in flight.
    pub async fn run(
        self: &Arc<Self>,
        guild: Option<NonZero<u64>>,
        stop: &CancellationToken,
    ) -> Result<()> {
        let signed_in = stop.run_until_cancelled(startup::sign_in(&self.api)).await;
        let Some((account, application)) = signed_in.transpose()? else { return Ok(()) };
        self.bot.user.get_or_init(|| account.user());
        // The bot can run with nobody reading its output.
        let _ = writeln!(io::stdout(), "Add the bot to a server: {}", application.invite_link());
        let portal = checks::portal(&application, matches!(self.intake, Intake::Endpoint(_)));
        let others = [checks::clock(&self.api), checks::servers(&account, &application)];
        portal.iter().chain(others.iter().flatten()).for_each(Finding::log);
        // Serving does not wait for this, because the commands of an earlier start still work.
        let register = async {
            if matches!(&self.intake, Intake::Gateway(sharding) if !sharding.has_first_shard()) {
                return Ok(());
            }
            let registering = async {
                let ids = registration::register(&self.api, &application, guild).await?;
                self.bot.renderer.command_ids.get_or_init(|| ids);
                checks::duplicates(&self.api, &application, guild).await.inspect(Finding::log);
                anyhow::Ok(())
            };
            let registered = stop.run_until_cancelled(registering).await;
            registered.unwrap_or(Ok(())).inspect_err(|_| stop.cancel())
        };
        let serve = async {
            let _stop_registering = stop.drop_guard_ref();
            match &self.intake {
                Intake::Gateway(sharding) => gateway::serve(self, sharding, stop).await,
                Intake::Endpoint(address) => {
                    endpoint::serve(self, address, &application, stop).await
                }
            }
        };
        // A post that is cut short is sent again by the next process, with the same nonce.
        let post = async {
            let rejected = stop.run_until_cancelled(self.keep_posting()).await;
            stop.cancel();
            rejected.map_or(Ok(()), |problem| Err(problem.into()))
        };
        let chores = stop.run_until_cancelled(self.keep_doing_chores());
        let (registered, served, posted, _) = tokio::join!(register, serve, post, chores);
        self.answers.close();
        if timeout(TIME_TO_FINISH, self.answers.wait()).await.is_err() {
            self.out_of_time.cancel();
            let _ = timeout(TIME_TO_APOLOGISE, self.answers.wait()).await;
        }
        self.requests.close();
        let _ = timeout(TIME_TO_APOLOGISE, self.requests.wait()).await;
        served.and(registered).and(posted)
    }
}
