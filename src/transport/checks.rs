//! What can be found out about the set-up by asking Discord. Nothing here changes anything.

use std::num::NonZero;
use std::time::Duration;

use serde::Deserialize;
use serenity::all::{BotGateway, InstallationContext, SessionStartLimit, UserPublicFlags};
use serenity::http::Route;

use super::api::{Api, token_rejected};
use super::error::ApiError;
use super::gateway::{SCARCE_LOGINS, probe};
use super::registration::route;
use super::startup::{Account, Application};
use crate::bot;
use crate::finding::Finding;

const MOST_SKEW: Duration = Duration::from_mins(1);
const NETWORK: &str = "Check this machine's network, and https://discordstatus.com.";

/// Every check, for `doctor`.
pub async fn examine(api: &Api, guild: Option<NonZero<u64>>, has_endpoint: bool) -> Vec<Finding> {
    let signed_in = async {
        let account: Account = api.get(Route::UserMe).await?;
        Ok::<_, ApiError>((account, api.get::<Application>(Route::Oauth2ApplicationCurrent).await?))
    };
    let (account, application) = match signed_in.await {
        Ok(found) => found,
        Err(error) if error.is_unauthorized() => {
            return vec![Finding::of("Token", Err(token_rejected()))];
        }
        Err(error) => {
            return vec![Finding::bad("Token", format!("cannot reach Discord ({error})"), NETWORK)];
        }
    };
    let mut findings = vec![Finding::fine("Token", format!("signs in as {:?}", account.username))];
    findings.extend(portal(&application, has_endpoint));
    findings.extend(servers(&account, &application));
    findings.push(registered(api, &application, guild).await);
    findings.extend(duplicates(api, &application, guild).await);
    if !has_endpoint {
        findings.extend(gateway(api).await);
    }
    findings.extend(clock(api));
    findings
}

pub fn portal(application: &Application, has_endpoint: bool) -> [Finding; 3] {
    const GRANT: &str = "Code grant";
    const URL: &str = "Interactions Endpoint URL";
    let grant = match application.bot_require_code_grant {
        Some(true) => Finding::bad(
            GRANT,
            "it is required, so the invite link fails",
            "Untick Requires OAuth2 Code Grant on the portal's Bot page.",
        ),
        _ => Finding::fine(GRANT, "not required"),
    };
    let has_url = application.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty());
    let url = match (has_url, has_endpoint) {
        (true, true) => Finding::fine(URL, "set, as INTERACTIONS_ADDR needs"),
        (false, false) => Finding::fine(URL, "empty, as the gateway needs"),
        (true, false) => Finding::bad(
            URL,
            "it is set, so Discord sends every click there and none to the gateway",
            "Clear it under General Information in the portal, or set INTERACTIONS_ADDR.",
        ),
        (false, true) => Finding::bad(
            URL,
            "it is empty, so Discord sends no click to INTERACTIONS_ADDR",
            "While the bot runs, set it under General Information in the portal to the bot's public https:// address.",
        ),
    };
    let installs = application.installs();
    let install = match [InstallationContext::Guild, InstallationContext::User]
        .map(|it| installs.contains(&it))
    {
        [true, true] => Finding::fine("User install", "on"),
        [true, false] => {
            Finding::fine("User install", "off, so the bot works only where it is invited")
        }
        [false, _] => Finding::bad(
            "User install",
            "it is the only way to install, so no server can add the bot",
            "Tick Guild Install on the portal's Installation page.",
        ),
    };
    [grant, url, install]
}

/// `None` if Discord has not said how many there are.
pub fn servers(account: &Account, application: &Application) -> Option<Finding> {
    const NEARLY: u64 = 75;
    let count = application.approximate_guild_count?;
    let is_verified =
        account.public_flags.is_some_and(|it| it.contains(UserPublicFlags::VERIFIED_BOT));
    Some(match is_verified || count < NEARLY {
        true => Finding::fine("Servers", format!("the bot is in about {count}")),
        false => Finding::note(
            "Servers",
            format!(
                "the bot is in about {count}. To join more than 100, Discord asks for verification. \
                 Apply on the portal's App Verification page"
            ),
        ),
    })
}

/// `None` if Discord has not said what time it is.
pub fn clock(api: &Api) -> Option<Finding> {
    let skew = api.clock.skew()?;
    let text = format!("{} s from Discord's", skew.as_secs());
    Some(match skew <= MOST_SKEW {
        true => Finding::fine("Clock", text),
        false => Finding::bad(
            "Clock",
            text,
            "Turn on time synchronisation, as with: timedatectl set-ntp true",
        ),
    })
}

/// If commands are registered both in a server and globally, each shows twice.
pub async fn duplicates(
    api: &Api,
    application: &Application,
    guild: Option<NonZero<u64>>,
) -> Option<Finding> {
    let guild = guild?;
    let global = ours(api, route(application, None)).await.ok()?;
    let fix = format!(
        "Run `tictactoe unregister --global`. Or unset DISCORD_GUILD_ID and run `tictactoe unregister --server {guild}`."
    );
    (!global.is_empty()).then(|| {
        Finding::bad("Commands", "they are registered globally too, so each shows twice", fix)
    })
}

async fn registered(api: &Api, application: &Application, guild: Option<NonZero<u64>>) -> Finding {
    const SUBJECT: &str = "Commands";
    let found = match ours(api, route(application, guild)).await {
        Ok(found) => found,
        Err(error) => {
            let fix = if guild.is_some() {
                "Add the bot to that server, or correct DISCORD_GUILD_ID."
            } else {
                NETWORK
            };
            return Finding::bad(SUBJECT, format!("cannot list them ({error})"), fix);
        }
    };
    let missing: Vec<_> = bot::command_names().filter(|name| !found.contains(name)).collect();
    match missing.is_empty() {
        true => Finding::fine(SUBJECT, format!("all {} are registered", found.len())),
        false => Finding::bad(
            SUBJECT,
            format!("missing: {}", missing.join(", ")),
            "Start the bot, which registers them.",
        ),
    }
}

/// Those of our commands that are registered there.
async fn ours(api: &Api, route: Route<'_>) -> Result<Vec<&'static str>, ApiError> {
    #[derive(Deserialize)]
    struct Registered {
        name: String,
    }
    let registered: Vec<Registered> = api.get(route).await?;
    Ok(bot::command_names().filter(|name| registered.iter().any(|it| it.name == *name)).collect())
}

async fn gateway(api: &Api) -> Vec<Finding> {
    const SUBJECT: &str = "Gateway";
    let gateway = match api.get::<BotGateway>(Route::GatewayBot).await {
        Ok(gateway) => gateway,
        Err(error) => {
            return vec![Finding::bad(SUBJECT, format!("cannot ask for it ({error})"), NETWORK)];
        }
    };
    let reached = match probe::say_hello(&gateway.url).await {
        Ok(()) => Finding::fine(SUBJECT, "it answers"),
        Err(why) => Finding::bad(SUBJECT, why.to_string(), probe::FIREWALL),
    };
    vec![reached, logins(&gateway.session_start_limit)]
}

fn logins(limit: &SessionStartLimit) -> Finding {
    const SUBJECT: &str = "Gateway logins";
    let text = format!("{} of {} left today", limit.remaining, limit.total);
    match limit.remaining > SCARCE_LOGINS {
        true => Finding::fine(SUBJECT, text),
        false => Finding::bad(
            SUBJECT,
            text,
            "Stop whatever restarts the bot in a loop. At none, Discord resets the token.",
        ),
    }
}
