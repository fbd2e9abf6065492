//! Before serving: who the bot is, and how its application is set up.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{self as model, ApplicationId, InstallationContext, Permissions};
use serenity::http::Route;
use tracing::info;

use super::api::{Api, TokenRejected};
use crate::game::UserId;

#[derive(Deserialize)]
pub struct Account {
    id: model::UserId,
    pub username: String,
}

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub verify_key: Option<String>,
    pub bot_require_code_grant: Option<bool>,
    pub interactions_endpoint_url: Option<String>,
    integration_types_config: Option<HashMap<String, IgnoredAny>>,
}

impl Application {
    /// Naming a way to install that the portal has turned off would fail the whole registration.
    pub fn installs(&self) -> Vec<InstallationContext> {
        let is_on =
            |key| self.integration_types_config.as_ref().is_some_and(|on| on.contains_key(key));
        match (is_on("0"), is_on("1")) {
            (true, true) => vec![InstallationContext::Guild, InstallationContext::User],
            (false, true) => vec![InstallationContext::User],
            (_, false) => vec![InstallationContext::Guild],
        }
    }

    pub fn invite_link(&self) -> String {
        let (id, permissions) = (self.id, Permissions::ATTACH_FILES.bits());
        format!(
            "https://discord.com/oauth2/authorize?client_id={id}\
             &scope=bot+applications.commands&permissions={permissions}"
        )
    }
}

pub async fn accepts_token(api: &Api) -> bool {
    api.fetch::<Account>(Route::UserMe).await.is_ok()
}

/// Returns the bot's own user id, and its application.
pub async fn sign_in(api: &Api) -> Result<(UserId, Application), TokenRejected> {
    let account: Account = api.fetch(Route::UserMe).await?;
    let application: Application = api.fetch(Route::Oauth2ApplicationCurrent).await?;
    info!("signed in as {:?}", account.username);
    Ok((UserId(account.id.get().cast_signed()), application))
}
