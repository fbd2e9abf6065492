//! `/metrics`, and the servers for `/healthz`.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use metrics_exporter_prometheus::PrometheusBuilder;
use tokio::time::sleep;
use tracing::info;

use crate::config::{Config, ListenAddress};
use crate::http;
use crate::transport::Service;

const ANSWER_SECONDS: [f64; 10] = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0, 10.0];
const UPKEEP_INTERVAL: Duration = Duration::from_secs(5);
const PROBE_TIMEOUT: Duration = Duration::from_secs(5);

pub async fn start(address: &ListenAddress, service: &Arc<Service>) -> Result<()> {
    let listener = http::listen(address, "MONITOR_ADDR").await?;
    info!("serving /healthz and /metrics on http://{}", listener.local_addr()?);
    let metrics = PrometheusBuilder::new().set_buckets(&ANSWER_SECONDS)?.install_recorder()?;
    let upkeep = metrics.clone();
    tokio::spawn(async move {
        // Samples pile up until this or a scrape sorts them into their buckets.
        loop {
            sleep(UPKEEP_INTERVAL).await;
            upkeep.run_upkeep();
        }
    });
    let exposition = [(CONTENT_TYPE, "text/plain; version=0.0.4")];
    let routes =
        service.health_route().route("/metrics", get(async move || (exposition, metrics.render())));
    tokio::spawn(http::serve(listener, routes));
    Ok(())
}

/// A platform's port may be public, so it has no metrics.
pub async fn start_for_platform(address: &ListenAddress, service: &Arc<Service>) -> Result<()> {
    let listener = http::listen(address, "PORT").await?;
    info!("serving /healthz on http://{}", listener.local_addr()?);
    tokio::spawn(http::serve(listener, service.health_route()));
    Ok(())
}

/// Asks a running bot, as a container's health check does. Returns what it said.
pub async fn probe(config: &Config) -> Result<String> {
    let address = [&config.interactions_address, &config.monitor_address, &config.platform_address]
        .into_iter()
        .flatten()
        .next();
    let address = address
        .context("the bot serves no /healthz. Set PORT, for the bot and for this command.")?;
    let client = reqwest::Client::builder().no_proxy().timeout(PROBE_TIMEOUT).build()?;
    let response = client.get(format!("http://{}/healthz", address.local())).send().await;
    let response = response.ok().with_context(|| {
        format!("the bot does not answer on port {}. Is it running?", address.port)
    })?;
    let status = response.status();
    let text = response.text().await?;
    ensure!(status.is_success(), "the bot is unwell:\n{}", text.trim_end());
    Ok(text)
}
