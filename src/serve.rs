//! Runs the bot from its settings until it is told to stop.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use tokio::time::{sleep, timeout};
use tracing::{info, warn};

use crate::bot::{self, Bot};
use crate::config::{Config, Token};
use crate::db::admin::{self, Backups};
use crate::finding::Finding;
use crate::signals::stop_on_signal;
use crate::time::Timestamp;
use crate::transport::{self, Api, Intake, Service};
use crate::{demo, logging, monitor, scores, terminal};

const TIDY_INTERVAL: Duration = Duration::from_mins(10);
const BACKUP_RETRY: Duration = Duration::from_hours(1);
/// For closing the database. With the time for clicks in flight, an exit takes under five seconds.
const CLOSING_TIME: Duration = Duration::from_millis(500);

pub async fn serve(config: Config) -> Result<()> {
    logging::start(config.log_filter);
    for mistake in config.mistakes {
        // PORT may be meant for another program, so it never stops the bot.
        if mistake.name != "PORT" {
            return Err(mistake.into());
        }
        warn!("{mistake}");
    }
    config.cautions.iter().for_each(Finding::log);
    let Config { database, api_origin, guild, .. } = config;
    let token = match config.token {
        Some(token) => token,
        None => {
            let check = async |token: &Token| {
                Ok(transport::accepts_token(&Api::new(token, api_origin.clone())?).await)
            };
            let Some(token) = terminal::ask_for_token(check).await? else {
                return demo::serve(None).await;
            };
            token
        }
    };

    let stop = stop_on_signal()?;
    info!("using the database {}", database.location);
    let Some(db) = stop.run_until_cancelled(database.open()).await else { return Ok(()) };
    let db = db?.with_secret(token.expose());
    Finding::of("Database", admin::check_distance(&database.location, db.round_trip().await?))
        .log();
    let intake =
        config.interactions_address.map_or(Intake::Gateway(config.sharding), Intake::Endpoint);
    let api = Arc::new(Api::new(&token, api_origin)?);
    let service = Arc::new(Service::new(Bot::new(db, config.host, api.clone()), api, intake));
    if let Some(address) = config.monitor_address {
        monitor::start(&address, &service).await?;
    }
    if let Some(address) = config.platform_address
        && let Err(error) = monitor::start_for_platform(&address, &service).await
    {
        warn!("{error}");
    }
    let backups = database.backups();
    let result = tokio::select! {
        result = service.run(guild, &stop) => result,
        never = tidy(&service) => match never {},
        never = trim_seasons(&service) => match never {},
        never = back_up_daily(&service, backups.as_ref()) => match never {},
    };
    // Every acknowledged change is on disk already, so this may be cut short.
    let _ = timeout(CLOSING_TIME, service.bot.db.close()).await;
    result.inspect(|()| info!("stopped"))
}

async fn tidy(service: &Service) -> Infallible {
    loop {
        // Nothing is deleted by the host's clock, so this waits for an interaction to tell the time.
        let Some(now) = service.uptime.now() else {
            sleep(Duration::from_secs(1)).await;
            continue;
        };
        service.tidy();
        if let Err(fault) = bot::prune(&service.bot.db, now).await {
            warn!("cannot delete expired games for now: {fault}");
        }
        sleep(TIDY_INTERVAL).await;
    }
}

/// After a start, and then whenever a month turns.
async fn trim_seasons(service: &Service) -> Infallible {
    let mut trimmed = None;
    loop {
        sleep(Duration::from_secs(1)).await;
        let month = service.uptime.now().map(|now| now.day().month());
        let Some(month) = month.filter(|_| month != trimmed) else { continue };
        match scores::upkeep::trim_seasons(&service.bot.db, month).await {
            Ok(()) => trimmed = Some(month),
            Err(fault) => {
                warn!("cannot clear old seasons away for now: {fault}");
                sleep(TIDY_INTERVAL).await;
            }
        }
    }
}

/// After a start, and then whenever a day turns by Discord's clock.
async fn back_up_daily(service: &Service, backups: Option<&Backups>) -> Infallible {
    let Some(backups) = backups else { return std::future::pending().await };
    let mut backed_up = None;
    loop {
        sleep(Duration::from_secs(1)).await;
        let today = service.now().map(Timestamp::day);
        let Some(today) = today.filter(|_| today != backed_up) else { continue };
        match backups.bring_up_to(today, &service.bot.db).await {
            Ok(()) => backed_up = Some(today),
            Err(error) => {
                warn!("skipped today's backup for now: {error:#}");
                sleep(BACKUP_RETRY).await;
            }
        }
    }
}
