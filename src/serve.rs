//! Runs the bot from its settings until it is told to stop.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use tokio::time::{sleep, timeout};
use tracing::{info, warn};

use crate::app::App;
use crate::config::{Settings, Token};
use crate::discord::Bot;
use crate::discord::transport::{self, Api, Mode, Service};
use crate::finding::Finding;
use crate::signals::stop_on_signal;
use crate::store::{self, Store};
use crate::{logging, monitor, terminal};

const TIDY_INTERVAL: Duration = Duration::from_mins(10);
/// What is left of five seconds once the clicks in flight have had their time.
const CLOSING_TIME: Duration = Duration::from_millis(500);

pub async fn serve(settings: &Settings) -> Result<()> {
    logging::start(settings.log_filter()?);
    let (database, origin) = (settings.database()?, settings.api_origin()?);
    let (guild, sharding, host) =
        (settings.guild()?, settings.sharding()?, settings.host_details()?);
    let mode = settings.interactions_address()?.map_or(Mode::Gateway(sharding), Mode::Endpoint);
    let monitor_address = settings.monitor_address()?;
    settings.cautions().iter().for_each(Finding::warn_if_bad);
    let token = match settings.token()? {
        Some(token) => token,
        None => {
            let check = async |token: &Token| {
                Ok(transport::accepts_token(&Api::new(token, origin.clone())?).await)
            };
            terminal::ask_for_token(check).await?
        }
    };

    let stop = stop_on_signal()?;
    info!("using the database {database}");
    let Some(store) = stop.run_until_cancelled(Store::open(&database)).await else { return Ok(()) };
    let app = App::new(store?, token.expose());
    app.round_trip().await.map(|time| store::distance(&database, time))?.warn_if_bad();
    let service = Arc::new(Service::new(Bot::new(app, host), Api::new(&token, origin)?, mode));
    if let Some(address) = monitor_address {
        monitor::start(&address, &service).await?;
    }
    // PORT may be meant for another program, so it never stops the bot.
    if let Err(error) = serve_platform(settings, &service).await {
        warn!("{error}");
    }
    let result = tokio::select! {
        result = service.run(guild, &stop) => result,
        never = tidy(&service) => match never {},
    };
    // Every acknowledged change is on disk already, so this may be cut short.
    let _ = timeout(CLOSING_TIME, service.bot.app.close()).await;
    result.inspect(|()| info!("stopped"))
}

async fn serve_platform(settings: &Settings, service: &Arc<Service>) -> Result<()> {
    let Some(address) = settings.platform_address()? else { return Ok(()) };
    monitor::start_for_platform(&address, service).await
}

async fn tidy(service: &Service) -> Infallible {
    loop {
        // Nothing is deleted by the host's clock, so this waits for an interaction to tell the time.
        let Some(now) = service.uptime.now() else {
            sleep(Duration::from_secs(1)).await;
            continue;
        };
        service.tidy();
        if let Err(fault) = service.bot.app.prune(now).await {
            warn!("cannot delete expired games for now: {fault}");
        }
        sleep(TIDY_INTERVAL).await;
    }
}
