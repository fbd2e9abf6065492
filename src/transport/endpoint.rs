//! Interactions that Discord posts to a URL.
//!
//! The answer goes by the callback, as on the gateway. One in the response itself could carry no
//! picture, and if AutoMod refused it we would never hear.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use axum::Json;
use axum::body::to_bytes;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use serde_json::{Value, json};
use serenity::interactions_endpoint::Verifier;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tracing::info;

use super::Service;
use super::startup::Application;
use super::uptime::Ingress;
use crate::config::ListenAddress;
use crate::http;
use crate::time::Timestamp;

/// Several times the largest interaction, which holds one of our own messages.
const BODY_BYTES: usize = 128 << 10;
const BODY_TIME: Duration = Duration::from_secs(3);
const MOST_SKEW: Duration = Duration::from_mins(5);
/// The request stays open for the answer, since some platforms pause a process that has none.
const HOLD_TIME: Duration = Duration::from_secs(2);
const PING: u8 = 1;
const INGRESS: Ingress = Ingress(0);

struct Endpoint {
    service: Arc<Service>,
    verifier: Verifier,
    stop: CancellationToken,
}

pub async fn serve(
    service: &Arc<Service>,
    address: &ListenAddress,
    application: &Application,
    stop: &CancellationToken,
) -> Result<()> {
    let key = application.verify_key.as_deref().and_then(|key| hex::FromHex::from_hex(key).ok());
    let verifier = key.and_then(|key| Verifier::try_new(key).ok());
    let verifier = verifier.context("Discord gave no usable public key for this application")?;
    let listener = http::listen(address, "INTERACTIONS_ADDR").await?;
    info!(
        "serving interactions and /healthz on http://{}. In the developer portal, set Interactions \
         Endpoint URL, under General Information, to the public https:// address that leads here.",
        listener.local_addr()?
    );
    let endpoint =
        Arc::new(Endpoint { service: Arc::clone(service), verifier, stop: stop.clone() });
    let receive = async move |request| endpoint.receive(request).await;
    service.uptime.connect(INGRESS);
    // The URL in the portal may have any path.
    let anywhere = post(receive.clone()).fallback(StatusCode::NOT_FOUND);
    let routes = service.health_route().route("/healthz", post(receive)).fallback_service(anywhere);
    stop.run_until_cancelled(http::serve(listener, routes)).await;
    service.uptime.set_up(INGRESS, false);
    Ok(())
}

impl Endpoint {
    async fn receive(&self, request: Request) -> Result<Response, StatusCode> {
        let (parts, body) = request.into_parts();
        let header = |name| {
            parts.headers.get(name).and_then(|it| it.to_str().ok()).ok_or(StatusCode::UNAUTHORIZED)
        };
        let signature = header("x-signature-ed25519")?;
        let stamp = header("x-signature-timestamp")?;
        let body = timeout(BODY_TIME, to_bytes(body, BODY_BYTES))
            .await
            .or(Err(StatusCode::REQUEST_TIMEOUT))?;
        let body = body.or(Err(StatusCode::PAYLOAD_TOO_LARGE))?;
        self.verifier.verify(signature, stamp, &body).or(Err(StatusCode::UNAUTHORIZED))?;
        if !is_fresh(stamp) {
            self.service.setup_warnings.note_stale_request();
            return Err(StatusCode::UNAUTHORIZED);
        }
        let interaction: Value = serde_json::from_slice(&body).or(Err(StatusCode::BAD_REQUEST))?;
        if interaction["type"] == PING {
            return Ok(Json(json!({"type": PING})).into_response());
        }
        // It connected just before the stop. The load balancer can try another replica.
        if self.stop.is_cancelled() {
            return Err(StatusCode::SERVICE_UNAVAILABLE);
        }
        let answering = self.service.answer(&interaction, INGRESS);
        drop((interaction, body));
        if let Some(answering) = answering {
            let _ = self.service.requests.track_future(timeout(HOLD_TIME, answering)).await;
        }
        Ok(StatusCode::ACCEPTED.into_response())
    }
}

fn is_fresh(stamp: &str) -> bool {
    let now = Timestamp::from(SystemTime::now());
    stamp.parse().is_ok_and(|signed: i64| signed.abs_diff(now.0) <= MOST_SKEW.as_secs())
}
