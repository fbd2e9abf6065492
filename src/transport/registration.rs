//! Tells Discord of the commands.

use std::num::NonZero;

use anyhow::{Context, Result};
use serde_json::{Map, Value};
use serenity::http::{LightMethod, Request, Route};
use tracing::info;

use super::api::{Api, Retries};
use super::error::ApiError;
use super::startup::Application;
use crate::bot;
use crate::discord::CommandIds;

/// From Discord's "JSON Error Codes".
const ENTRY_POINT_LEFT_OUT: u32 = 50240;
/// The type of the command that launches an app's Activity.
const ENTRY_POINT: u8 = 4;

/// Keeps trying for as long as the trouble may pass.
pub async fn register(
    api: &Api,
    application: &Application,
    guild: Option<NonZero<u64>>,
) -> Result<CommandIds> {
    let installs = guild.is_none().then(|| application.installs());
    let definitions = bot::definitions(installs.as_deref());
    let commands = definitions.iter().map(serde_json::to_value).collect::<Result<_, _>>()?;
    drop(definitions);
    let retries = Retries::ForEver("register the commands");
    let registered = replace(api, route(application, guild), commands, retries).await;
    let registered = registered.with_context(|| match guild {
        Some(guild) => format!(
            "cannot register the commands in server {guild}. Add the bot to it with the link above \
             and start again, or correct DISCORD_GUILD_ID"
        ),
        None => "cannot register the commands".to_owned(),
    })?;
    info!("registered the commands");
    // Without their ids, commands are only shown as plain text.
    let registered: Vec<Value> = serde_json::from_slice(&registered).unwrap_or_default();
    let id_of = |command: &Value| {
        Some((command["name"].as_str()?.to_owned(), command["id"].as_str()?.parse().ok()?))
    };
    Ok(CommandIds(registered.iter().filter_map(id_of).collect()))
}

/// Drops one server's own commands, or else the global ones.
pub async fn unregister(api: &Api, guild: Option<NonZero<u64>>) -> Result<()> {
    let application: Application = api.fetch(Route::Oauth2ApplicationCurrent).await?;
    let dropped = replace(api, route(&application, guild), Vec::new(), Retries::Never).await;
    dropped
        .map(drop)
        .context("cannot drop the commands. For a server, check its id and that the bot is in it")
}

pub fn route(application: &Application, guild: Option<NonZero<u64>>) -> Route<'static> {
    let application_id = application.id;
    match guild {
        Some(guild) => Route::GuildCommands { application_id, guild_id: guild.into() },
        None => Route::Commands { application_id },
    }
}

/// Returns the body of the response, which lists the commands.
async fn replace(
    api: &Api,
    route: Route<'_>,
    mut commands: Vec<Value>,
    retries: Retries,
) -> Result<Vec<u8>, ApiError> {
    let put = async |commands: &[Value]| {
        let body = Value::from(commands).to_string().into_bytes();
        api.send(Request::new(route, LightMethod::Put).body(Some(body)), retries).await
    };
    match put(&commands).await {
        Err(error) if error.has_code(&[ENTRY_POINT_LEFT_OUT]) => {}
        result => return result,
    }
    let in_full = vec![("with_localizations", "true".to_owned())];
    let list = Request::new(route, LightMethod::Get).params(Some(in_full));
    let registered: Vec<Map<String, Value>> = api.send_for_json(list, retries).await?;
    let entry_points =
        registered.into_iter().filter(|it| it.get("type") == Some(&ENTRY_POINT.into()));
    commands.extend(entry_points.map(|mut command| {
        command.retain(|field, _| !matches!(field.as_str(), "application_id" | "version"));
        Value::Object(command)
    }));
    put(&commands).await
}
