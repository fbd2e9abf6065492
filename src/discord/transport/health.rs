//! `/healthz`.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use tokio::time::timeout;

use super::{Mode, Service};

const DATABASE_TIMEOUT: Duration = Duration::from_secs(2);

impl Service {
    pub fn health_route(self: &Arc<Self>) -> Router {
        let service = Arc::clone(self);
        Router::new().route("/healthz", get(async move || service.health().await))
    }

    async fn health(&self) -> (StatusCode, String) {
        // The check writes and the route may be public, so only one runs at a time.
        let check = async {
            let _turn = self.checking_health.lock().await;
            self.bot.app.check_health().await
        };
        let database = matches!(timeout(DATABASE_TIMEOUT, check).await, Ok(Ok(())));
        let connected = self.uptime.is_connected();
        let status =
            if connected && database { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
        let word = |healthy| if healthy { "ok" } else { "down" };
        let way_in = if matches!(self.mode, Mode::Gateway(_)) { "gateway" } else { "endpoint" };
        (status, format!("{way_in}: {}\ndatabase: {}\n", word(connected), word(database)))
    }
}
