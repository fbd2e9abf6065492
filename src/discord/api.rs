//! Requests to Discord's HTTP API, with bounded retries.
//!
//! Serenity builds each request, but its `Http` does not send it. With its rate limiter on, that
//! ignores `DISCORD_API_URL` and keeps a bucket per click for ever; with it off, it loses the wait
//! that a 429 asks for.

use std::error::Error;
use std::time::Duration;

use reqwest::header::{HeaderMap, RETRY_AFTER};
use reqwest::redirect::Policy;
use reqwest::{Client, StatusCode};
use serde::Deserialize;
use serenity::http::Request;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep};

use crate::config::{ApiOrigin, Token};

/// Each needs a socket and its buffers. With a round trip of 200 ms, this is 1,280 answers a second.
const CONCURRENT_REQUESTS: usize = 256;
const ATTEMPTS: u32 = 4;
/// From Discord's "JSON Error Codes".
const ALREADY_ANSWERED: u32 = 40060;
const FIRST_PAUSE: Duration = Duration::from_millis(100);

pub struct Api {
    client: Client,
    authorization: String,
    origin: Option<ApiOrigin>,
    sockets: Semaphore,
}

/// None of these holds a URL or Discord's free text, either of which may have a token in it.
#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("{0}")]
    Unreachable(String),
    #[error("Discord asked for a pause of {0:.1?}")]
    RateLimited(Duration),
    #[error("Discord answered {status} with error code {code}{fields}")]
    Refused { status: StatusCode, code: u32, fields: String },
}

impl ApiError {
    pub const fn status(&self) -> Option<StatusCode> {
        match self {
            Self::Refused { status, .. } => Some(*status),
            Self::Unreachable(_) | Self::RateLimited(_) => None,
        }
    }

    pub fn has_code(&self, wanted: &[u32]) -> bool {
        matches!(self, Self::Refused { code, .. } if wanted.contains(code))
    }

    pub fn was_answered_before(&self) -> bool {
        self.has_code(&[ALREADY_ANSWERED])
    }

    /// Whether the same request could succeed later.
    pub fn is_passing(&self) -> bool {
        self.status().is_none_or(|status| status.is_server_error())
    }

    pub fn pause(&self, usual: Duration) -> Duration {
        match self {
            Self::RateLimited(asked) => *asked,
            Self::Unreachable(_) | Self::Refused { .. } => usual,
        }
    }
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn Error), |&error| error.source());
        Self::Unreachable(causes.last().map(ToString::to_string).unwrap_or_default())
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    retry_after: Option<f64>,
    errors: Option<serde_json::Value>,
}

impl Api {
    pub fn new(token: &Token, origin: Option<ApiOrigin>) -> reqwest::Result<Self> {
        let mut client = Client::builder().redirect(Policy::none());
        if origin.as_ref().is_some_and(ApiOrigin::is_loopback) {
            client = client.no_proxy();
        }
        Ok(Self {
            client: client.build()?,
            authorization: token.authorization(),
            origin,
            sockets: Semaphore::new(CONCURRENT_REQUESTS),
        })
    }

    pub fn authorization(&self) -> &str {
        &self.authorization
    }

    /// Tries at least once, and again for as long as a retry could start before the deadline.
    pub async fn send_by(
        &self,
        request: Request<'_>,
        patience: Duration,
        deadline: Instant,
    ) -> Result<(), ApiError> {
        let mut attempts = 1;
        loop {
            let Err(error) = self.send(&request, patience).await else { return Ok(()) };
            if attempts > 1 && error.was_answered_before() {
                // By an attempt whose response got lost.
                return Ok(());
            }
            let pause = error.pause(FIRST_PAUSE * attempts);
            let time_left = deadline.saturating_duration_since(Instant::now());
            if !error.is_passing() || attempts == ATTEMPTS || pause >= time_left {
                return Err(error);
            }
            sleep(pause).await;
            attempts += 1;
        }
    }

    pub async fn send(
        &self,
        request: &Request<'_>,
        patience: Duration,
    ) -> Result<Vec<u8>, ApiError> {
        let _socket = self.sockets.acquire().await;
        let origin = self.origin.as_ref().map(ApiOrigin::as_str);
        let request = request.clone().build(&self.client, &self.authorization, origin);
        let request = request.map_err(|error| ApiError::Unreachable(error.to_string()))?;
        let response = request.timeout(patience).send().await?;
        let (status, header_wait) = (response.status(), retry_after(response.headers()));
        let body = response.bytes().await?;
        if status.is_success() {
            return Ok(body.into());
        }
        let ErrorBody { code, retry_after, errors } =
            serde_json::from_slice(&body).unwrap_or_default();
        if status == StatusCode::TOO_MANY_REQUESTS {
            let wait =
                retry_after.or(header_wait).and_then(|s| Duration::try_from_secs_f64(s).ok());
            return Err(ApiError::RateLimited(wait.unwrap_or(Duration::from_secs(1))));
        }
        let fields = errors.map(|errors| format!(": {errors}")).unwrap_or_default();
        Err(ApiError::Refused { status, code, fields })
    }
}

fn retry_after(headers: &HeaderMap) -> Option<f64> {
    headers.get(RETRY_AFTER)?.to_str().ok()?.parse().ok()
}
