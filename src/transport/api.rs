//! Requests to Discord's HTTP API, with bounded retries.
//!
//! Serenity builds each request, but its `Http` does not send it. With its rate limiter on, that
//! ignores `DISCORD_API_URL` and keeps a bucket per click for ever; with it off, it loses the wait
//! that a 429 asks for.

use std::pin::pin;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, SystemTime};

use backon::{ExponentialBuilder, Retryable};
use reqwest::header::{DATE, HeaderMap, RETRY_AFTER};
use reqwest::redirect::Policy;
use reqwest::{Client, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::http::{Http, HttpBuilder, LightMethod, Request, Route};
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, timeout};
use tracing::warn;

use super::clock::DiscordClock;
use super::error::ApiError;
use super::outgoing::Outgoing;
use crate::config::{ApiOrigin, Token};
use crate::finding::Problem;

/// Each request needs a socket. With a round trip of 200 ms, this is 1,280 answers a second.
const CONCURRENT_REQUESTS: usize = 256;
const TIMEOUT: Duration = Duration::from_secs(10);
const RESPONSE_TIMEOUT: Duration = Duration::from_millis(1500);
/// Shorter than a post's timeout, so that one which never connected is known not to have been sent.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(4);
const LATE_TIMEOUT: Duration = Duration::from_secs(5);
/// After a deferral Discord allows 15 minutes, but no player waits that long.
const LATE_TIME: Duration = Duration::from_secs(20);
/// Jitter stretches each pause by up to as much again, so that retries do not come back together.
const QUICK_PAUSES: ExponentialBuilder = ExponentialBuilder::new()
    .with_jitter()
    .with_min_delay(Duration::from_millis(75))
    .with_max_delay(Duration::from_secs(2))
    .without_max_times();
pub const LONG_PAUSES: ExponentialBuilder = ExponentialBuilder::new()
    .with_jitter()
    .with_min_delay(Duration::from_secs(1))
    .with_max_delay(Duration::from_secs(20))
    .without_max_times();

pub struct Api {
    client: Client,
    authorization: String,
    origin: Option<ApiOrigin>,
    sockets: Semaphore,
    pub clock: DiscordClock,
}

/// When a failed request is sent again.
#[derive(Clone, Copy)]
pub enum Retries {
    Never,
    /// A few times, while a retry could start before the interaction's deadline.
    FirstResponse(Instant),
    /// For as long as a player might wait.
    Edit {
        file_size: usize,
    },
    /// The same, but only if Discord surely did not carry it out: a repeat would post it twice.
    FollowUp {
        file_size: usize,
    },
    /// Not here: the caller tries again later, with the same nonce.
    Post,
    /// Until it works. The text names the task, for the warning after each failure.
    ForEver(&'static str),
}

pub fn token_rejected() -> Problem {
    let fix = "Choose Reset Token on the Bot page at https://discord.com/developers/applications, \
        and set DISCORD_TOKEN to the new one.";
    Problem::new("Discord rejected the token", fix)
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    retry_after: Option<f64>,
    global: bool,
    errors: Option<serde_json::Value>,
}

impl Api {
    pub fn new(token: &Token, origin: Option<ApiOrigin>) -> reqwest::Result<Self> {
        Ok(Self {
            client: client(origin.as_ref())?,
            authorization: token.authorization(),
            origin,
            sockets: Semaphore::new(CONCURRENT_REQUESTS),
            clock: DiscordClock::default(),
        })
    }

    /// For a gateway client. It shares no connection with the answers, which it could hold up.
    pub fn serenity_http(&self) -> reqwest::Result<Http> {
        let http = HttpBuilder::new(&self.authorization).client(client(self.origin.as_ref())?);
        // With its rate limiter on, serenity ignores the proxy.
        let http = http.ratelimiter_disabled(true);
        Ok(self.origin.iter().fold(http, |http, origin| http.proxy(origin.as_str())).build())
    }

    /// Keeps trying until Discord answers, unless it rejects the token.
    pub async fn fetch<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, Problem> {
        let request = Request::new(route, LightMethod::Get).into();
        let attempt = || async { parse(&self.attempt(&request, TIMEOUT).await?) };
        let is_transient = |error: &ApiError| !error.is_unauthorized();
        retry(attempt, Retries::ForEver("reach Discord"), is_transient)
            .await
            .or(Err(token_rejected()))
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, ApiError> {
        self.send_for_json(Request::new(route, LightMethod::Get), Retries::Never).await
    }

    pub async fn send_for_json<T: DeserializeOwned>(
        &self,
        request: Request<'_>,
        retries: Retries,
    ) -> Result<T, ApiError> {
        parse(&self.send(request, retries).await?)
    }

    pub async fn send(
        &self,
        request: impl Into<Outgoing<'_>>,
        retries: Retries,
    ) -> Result<Vec<u8>, ApiError> {
        self.send_with_retries(&request.into(), retries).await
    }

    /// For a first response on whose answer something depends. If that is slow, the response is
    /// sent again in case it was lost, but the first answer is still waited for.
    pub async fn respond_and_hear_back(
        &self,
        request: Outgoing<'_>,
        deadline: Instant,
    ) -> Result<Vec<u8>, ApiError> {
        let send_again = || self.send_with_retries(&request, Retries::FirstResponse(deadline));
        let mut first = pin!(self.attempt(&request, LATE_TIME));
        match timeout(RESPONSE_TIMEOUT, &mut first).await {
            Ok(Err(ApiError::RateLimited { wait, .. })) if Instant::now() + wait < deadline => {
                sleep(wait).await;
                send_again().await
            }
            Ok(Err(error @ ApiError::RateLimited { .. })) => Err(error),
            Ok(Err(error)) if error.is_transient() => {
                send_again().await.map_err(|it| it.of_a_retry(error.is_uncertain()))
            }
            Ok(answer) => answer,
            Err(_) => match send_again().await {
                Ok(answer) => Ok(answer),
                Err(_) => first.await,
            },
        }
    }

    async fn send_with_retries(
        &self,
        request: &Outgoing<'_>,
        retries: Retries,
    ) -> Result<Vec<u8>, ApiError> {
        let (timeout, may_repeat) = match retries {
            Retries::FirstResponse(_) => (RESPONSE_TIMEOUT, true),
            Retries::Edit { file_size } => (late_timeout(file_size), true),
            Retries::FollowUp { file_size } => (late_timeout(file_size), false),
            Retries::Post => (LATE_TIMEOUT, false),
            Retries::Never | Retries::ForEver(_) => (TIMEOUT, true),
        };
        let may_have_landed = AtomicBool::new(false);
        let is_worth_it = |error: &ApiError| {
            may_have_landed.fetch_or(error.is_uncertain(), Relaxed);
            error.is_transient() && (may_repeat || !error.is_uncertain())
        };
        let sent = retry(|| self.attempt(request, timeout), retries, is_worth_it).await;
        sent.map_err(|error| error.of_a_retry(may_have_landed.into_inner()))
    }

    async fn attempt(
        &self,
        request: &Outgoing<'_>,
        timeout: Duration,
    ) -> Result<Vec<u8>, ApiError> {
        let _socket = self.sockets.acquire().await;
        let origin = self.origin.as_ref().map(ApiOrigin::as_str);
        let request = request.build(&self.client, &self.authorization, origin)?;
        let response = request.timeout(timeout).send().await?;
        if let Some(time) = date(response.headers()) {
            self.clock.note(time);
        }
        let status = response.status();
        let header_wait = retry_after(response.headers());
        let body = response.bytes().await?;
        if status.is_success() {
            return Ok(body.into());
        }
        let ErrorBody { code, retry_after, global, errors } =
            serde_json::from_slice(&body).unwrap_or_default();
        if status == StatusCode::TOO_MANY_REQUESTS {
            // One without a body of Discord's is a ban by its proxy, on every route.
            let is_global = global || retry_after.is_none();
            let wait =
                retry_after.or(header_wait).and_then(|s| Duration::try_from_secs_f64(s).ok());
            return Err(ApiError::RateLimited {
                wait: wait.unwrap_or(Duration::from_secs(1)),
                is_global,
            });
        }
        let fields = errors.map(|errors| format!(": {errors}")).unwrap_or_default();
        Err(ApiError::Refused { status, code, fields })
    }
}

async fn retry<T, Attempt: Future<Output = Result<T, ApiError>>>(
    attempt: impl FnMut() -> Attempt,
    retries: Retries,
    is_worth_it: impl Fn(&ApiError) -> bool,
) -> Result<T, ApiError> {
    let (pauses, deadline) = match retries {
        Retries::FirstResponse(deadline) => (QUICK_PAUSES.with_max_times(3), Some(deadline)),
        Retries::Edit { .. } | Retries::FollowUp { .. } => {
            (QUICK_PAUSES, Some(Instant::now() + LATE_TIME))
        }
        Retries::Never | Retries::Post => (QUICK_PAUSES.with_max_times(0), None),
        Retries::ForEver(_) => (LONG_PAUSES, None),
    };
    let adjust = |error: &ApiError, usual: Option<Duration>| {
        let pause = if let ApiError::RateLimited { wait: asked, .. } = error {
            usual.and(Some(*asked))
        } else {
            usual
        };
        let time_left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        pause.filter(|&pause| time_left.is_none_or(|left| pause < left))
    };
    let warn = |error: &ApiError, pause| {
        if let Retries::ForEver(task) = retries {
            warn!("cannot {task} ({error}); trying again in {pause:.0?}");
        }
    };
    attempt.retry(pauses).when(is_worth_it).adjust(adjust).notify(warn).await
}

fn late_timeout(file_size: usize) -> Duration {
    const SLOW_BYTES_PER_SECOND: usize = 100_000;
    LATE_TIMEOUT + Duration::from_secs((file_size / SLOW_BYTES_PER_SECOND) as u64)
}

fn client(origin: Option<&ApiOrigin>) -> reqwest::Result<Client> {
    let client = Client::builder()
        .redirect(Policy::none())
        .timeout(TIMEOUT)
        .connect_timeout(CONNECT_TIMEOUT);
    if origin.is_some_and(ApiOrigin::is_loopback) { client.no_proxy() } else { client }.build()
}

fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, ApiError> {
    serde_json::from_slice(body)
        .map_err(|_| ApiError::NoResponse("the answer was not Discord's".to_owned()))
}

fn date(headers: &HeaderMap) -> Option<SystemTime> {
    httpdate::parse_http_date(headers.get(DATE)?.to_str().ok()?).ok()
}

fn retry_after(headers: &HeaderMap) -> Option<f64> {
    headers.get(RETRY_AFTER)?.to_str().ok()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use tokio::net::{TcpSocket, TcpStream};

    use super::*;

    #[tokio::test]
    #[cfg(target_os = "linux")]
    async fn a_post_that_never_connected_is_known_not_to_have_been_sent() -> anyhow::Result<()> {
        let socket = TcpSocket::new_v4()?;
        socket.bind(([127, 0, 0, 1], 0).into())?;
        // Once its backlog is full, it leaves further connections unanswered.
        let listener = socket.listen(0)?;
        let address = listener.local_addr()?;
        let _in_backlog = TcpStream::connect(address).await?;
        let origin = format!("http://{address}").parse().ok();
        assert!(origin.is_some());
        let api = Api::new(&"a.b.c".parse().expect("a token"), origin)?;
        let sent = api.send(Request::new(Route::Gateway, LightMethod::Get), Retries::Post).await;
        assert!(matches!(sent, Err(ApiError::NotSent(_))), "{sent:?}");
        Ok(())
    }
}
