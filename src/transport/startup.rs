//! Before serving: who the bot is, and how its application is set up.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{
    self as model, ApplicationId, InstallationContext, Permissions, UserPublicFlags,
};
use serenity::http::Route;
use tracing::info;

use super::api::Api;
use crate::finding::Problem;
use crate::ids::UserId;

#[derive(Deserialize)]
pub struct Account {
    id: model::UserId,
    pub username: String,
    pub public_flags: Option<UserPublicFlags>,
}

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub approximate_guild_count: Option<u64>,
    pub verify_key: Option<String>,
    pub bot_require_code_grant: Option<bool>,
    pub interactions_endpoint_url: Option<String>,
    integration_types_config: Option<HashMap<String, IgnoredAny>>,
}

impl Account {
    pub const fn user(&self) -> UserId {
        UserId(self.id.get().cast_signed())
    }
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
        let id = self.id;
        let permissions = Permissions::ATTACH_FILES.bits();
        format!(
            "https://discord.com/oauth2/authorize?client_id={id}\
             &scope=bot+applications.commands&permissions={permissions}"
        )
    }
}

pub async fn accepts_token(api: &Api) -> bool {
    api.fetch::<Account>(Route::UserMe).await.is_ok()
}

pub async fn sign_in(api: &Api) -> Result<(Account, Application), Problem> {
    let account: Account = api.fetch(Route::UserMe).await?;
    let application: Application = api.fetch(Route::Oauth2ApplicationCurrent).await?;
    info!("signed in as {:?}", account.username);
    Ok((account, application))
}
