//! Before the gateway: check the token, print the invite link and register the commands.

use std::collections::HashMap;
use std::io::{self, Write};
use std::num::NonZero;
use std::time::Duration;

use anyhow::{Context, Result};
use reqwest::StatusCode;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serenity::all::{
    self as serenity_model, ApplicationId, GuildId, InstallationContext, Permissions,
};
use serenity::http::{LightMethod, Request, Route};
use tokio::time::sleep;
use tracing::{info, warn};

use super::api::{Api, ApiError};
use super::commands;
use crate::game::UserId;

const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
#[error(
    "Discord rejected the token. Choose Reset Token on the Bot page at \
     https://discord.com/developers/applications, and set DISCORD_TOKEN to the new one."
)]
pub struct TokenRejected;

#[derive(Deserialize)]
struct Account {
    id: serenity_model::UserId,
    username: String,
}

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    interactions_endpoint_url: Option<String>,
    integration_types_config: Option<HashMap<String, IgnoredAny>>,
}

impl Application {
    /// Naming a way to install that the portal has turned off would fail the whole registration.
    fn installs(&self) -> Vec<InstallationContext> {
        let is_on =
            |key| self.integration_types_config.as_ref().is_some_and(|on| on.contains_key(key));
        match (is_on("0"), is_on("1")) {
            (true, true) => vec![InstallationContext::Guild, InstallationContext::User],
            (false, true) => vec![InstallationContext::User],
            (_, false) => vec![InstallationContext::Guild],
        }
    }
}

/// Pauses that grow from a second to half a minute.
#[derive(Default)]
pub struct Backoff(u32);

impl Backoff {
    pub fn next_pause(&mut self) -> Duration {
        let pause = Duration::from_secs(1 << self.0);
        self.0 = (self.0 + 1).min(5);
        pause
    }
}

pub async fn accepts_token(api: &Api) -> bool {
    fetch::<Account>(api, Route::UserMe).await.is_ok()
}

/// Returns the bot's own user id.
pub async fn introduce(api: &Api, guild: Option<NonZero<u64>>, registers: bool) -> Result<UserId> {
    let account: Account = fetch(api, Route::UserMe).await?;
    let application: Application = fetch(api, Route::Oauth2ApplicationCurrent).await?;
    info!("signed in as {:?}", account.username);
    // The bot can run with nobody reading its output.
    let _ = writeln!(io::stdout(), "Add the bot to a server: {}", invite_link(application.id));
    if application.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty()) {
        warn!(
            "this application has an Interactions Endpoint URL, so Discord sends every click there \
             and none here. Clear it under General Information in the developer portal."
        );
    }
    if registers {
        register(api, &application, guild.map(GuildId::from)).await?;
    }
    Ok(UserId(account.id.get().cast_signed()))
}

fn invite_link(application: ApplicationId) -> String {
    let permissions = Permissions::ATTACH_FILES.bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={permissions}"
    )
}

async fn register(api: &Api, application: &Application, guild: Option<GuildId>) -> Result<()> {
    let application_id = application.id;
    let (route, installs) = match guild {
        Some(guild_id) => (Route::GuildCommands { application_id, guild_id }, None),
        None => (Route::Commands { application_id }, Some(application.installs())),
    };
    let body = serde_json::to_vec(&commands::definitions(installs.as_deref()))?;
    let request = Request::new(route, LightMethod::Put).body(Some(body));
    let sent = persist(ApiError::is_passing, || api.send(&request, PATIENCE)).await;
    sent.with_context(|| match guild {
        Some(guild) => format!(
            "cannot register the commands in server {guild}. Add the bot to it with the link above \
             and start again, or correct DISCORD_GUILD_ID"
        ),
        None => "cannot register the commands".to_owned(),
    })?;
    info!("registered the commands");
    Ok(())
}

/// Keeps trying until Discord answers, unless it rejects the token.
pub async fn fetch<T: DeserializeOwned>(api: &Api, route: Route<'_>) -> Result<T, TokenRejected> {
    let attempt = || async {
        let body = api.send(&Request::new(route, LightMethod::Get), PATIENCE).await?;
        serde_json::from_slice(&body)
            .map_err(|_| ApiError::Unreachable("the answer was not Discord's".to_owned()))
    };
    let is_passing = |error: &ApiError| error.status() != Some(StatusCode::UNAUTHORIZED);
    persist(is_passing, attempt).await.map_err(|_| TokenRejected)
}

async fn persist<T, Attempt: Future<Output = Result<T, ApiError>>>(
    is_passing: fn(&ApiError) -> bool,
    attempt: impl Fn() -> Attempt,
) -> Result<T, ApiError> {
    let mut backoff = Backoff::default();
    loop {
        match attempt().await {
            Err(error) if is_passing(&error) => {
                let pause = error.pause(backoff.next_pause());
                warn!("cannot reach Discord ({error}); trying again in {pause:.0?}");
                sleep(pause).await;
            }
            result => return result,
        }
    }
}
