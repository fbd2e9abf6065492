//! `/healthz`.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use tokio::time::timeout;

use super::{Intake, Service};
use crate::db::gates;

const DATABASE_TIMEOUT: Duration = Duration::from_secs(2);

impl Service {
    pub fn health_route(self: &Arc<Self>) -> Router {
        let service = Arc::clone(self);
        Router::new().route("/healthz", get(async move || service.health().await))
    }

    async fn health(self: Arc<Self>) -> (StatusCode, String) {
        let service = Arc::clone(&self);
        let check = async {
            // The check writes and the route may be public, so only one runs at a time.
            let turn = Arc::clone(&service.checking_health).lock_owned().await;
            // It goes on past our timeout, so that the store finds out if its connection is dead.
            tokio::spawn(async move {
                // It really writes, because a full disk or a held lock still allows reads.
                gates::pass(&service.bot.db, "health", Duration::ZERO).await.map(|_| drop(turn))
            })
            .await
        };
        let database = matches!(timeout(DATABASE_TIMEOUT, check).await, Ok(Ok(Ok(()))));
        let connected = self.uptime.is_connected();
        let status =
            if connected && database { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
        let word = |healthy| if healthy { "ok" } else { "down" };
        let way_in = if matches!(self.intake, Intake::Gateway(_)) { "gateway" } else { "endpoint" };
        (status, format!("{way_in}: {}\ndatabase: {}\n", word(connected), word(database)))
    }
}
