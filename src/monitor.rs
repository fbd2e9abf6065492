//! `/healthz` and `/metrics`.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::Router;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use metrics_exporter_prometheus::PrometheusBuilder;
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};
use tracing::info;

use crate::discord::transport::Service;

const ANSWER_SECONDS: [f64; 10] = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0, 10.0];
const DATABASE_TIMEOUT: Duration = Duration::from_secs(2);
const UPKEEP_INTERVAL: Duration = Duration::from_secs(5);

pub async fn start(address: SocketAddr, service: Arc<Service>) -> Result<()> {
    let listener = TcpListener::bind(address).await.with_context(|| {
        format!("cannot listen on {address}. Set MONITOR_ADDR to a free port of this machine")
    })?;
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
    let routes = Router::new()
        .route("/healthz", get(async move || health(&service).await))
        .route("/metrics", get(async move || (exposition, metrics.render())));
    tokio::spawn(axum::serve(listener, routes).into_future());
    Ok(())
}

async fn health(service: &Service) -> (StatusCode, String) {
    let database = timeout(DATABASE_TIMEOUT, service.bot.app.check_health()).await;
    let (gateway, database) = (service.uptime.is_connected(), matches!(database, Ok(Ok(()))));
    let status = if gateway && database { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    let word = |healthy| if healthy { "ok" } else { "down" };
    (status, format!("gateway: {}\ndatabase: {}\n", word(gateway), word(database)))
}
