//! What can be said of the settings by themselves.

use anyhow::Result;

use super::values::{Contact, Link};
use super::{DATABASE, ListenAddress, Settings, TOKEN, source, stray_token};
use crate::finding::Finding;
use crate::store::ignored_parameters;

impl Settings {
    /// One for each setting that is given or needed, with where it came from but never its value.
    pub fn findings(&self) -> Vec<Finding> {
        let checks: [(&'static str, Result<()>); 12] = [
            (TOKEN, self.token().map(drop)),
            (DATABASE, self.database().map(drop)),
            ("DISCORD_GUILD_ID", self.guild().map(drop)),
            ("DISCORD_API_URL", self.api_origin().map(drop)),
            ("INTERACTIONS_ADDR", self.interactions_address().map(drop)),
            ("MONITOR_ADDR", self.monitor_address().map(drop)),
            ("PORT", self.platform_address().map(drop)),
            ("SHARD_COUNT", self.sharding().map(drop)),
            ("SHARD_IDS", self.sharding().map(drop)),
            ("PRIVACY_POLICY_URL", self.parse::<Link>("PRIVACY_POLICY_URL").map(drop)),
            ("CONTACT", self.parse::<Contact>("CONTACT").map(drop)),
            ("RUST_LOG", self.log_filter().map(drop)),
        ];
        let check = |(name, parsed): (&'static str, Result<()>)| match (self.0.get(name), parsed) {
            (Err(error), _) => Some(Finding::of_error(name, error)),
            (Ok(Some(given)), Err(error)) if error.to_string().starts_with(name) => Some(Finding {
                text: format!("wrong in {}", given.source),
                ..Finding::of_error(name, error)
            }),
            (Ok(Some(given)), _) => Some(Finding::fine(name, format!("from {}", given.source))),
            (Ok(None), _) if name == TOKEN => {
                let fix = stray_token()
                    .unwrap_or("Put it in the environment, or in .env in this folder.".into());
                Some(Finding::bad(name, "not set", fix))
            }
            (Ok(None), _) => (name == DATABASE).then(|| Finding::fine(name, "the default")),
        };
        checks.into_iter().filter_map(check).chain(self.cautions()).collect()
    }

    /// What does not stop the bot, but is probably not what the host meant.
    pub fn cautions(&self) -> Vec<Finding> {
        let mut cautions = Vec::new();
        if let Ok(Some(file)) = self.misnamed_database() {
            let text = format!("it is read as written, because {file} exists");
            cautions.push(Finding::bad(
                DATABASE,
                text,
                "Stop the bot and move that file to where the setting means.",
            ));
        }
        for name in self.database_url().iter().flat_map(|url| ignored_parameters(url)) {
            let fix = match name.as_str() {
                "schema" => {
                    "To use a schema, create it and write options=-csearch_path=NAME instead. Scores that are already stored stay where they are."
                }
                "ssl" => "Write sslmode=require instead.",
                _ => "Remove it.",
            };
            cautions.push(Finding::bad(
                DATABASE,
                format!("its parameter `{name}` is ignored"),
                fix,
            ));
        }
        let port = self.parse::<ListenAddress>("PORT").ok().flatten().map(|it| it.port);
        let mut others =
            [self.interactions_address(), self.monitor_address()].into_iter().flatten().flatten();
        if others.any(|it| {
            Some(it.port) == port
                && it.port != 0
                && [ListenAddress::LOOPBACK, "localhost"].contains(&it.host())
        }) {
            let text = "another setting has this port, and listens only on this machine";
            cautions.push(Finding::bad(
                "PORT",
                text,
                "Give MONITOR_ADDR another port, or INTERACTIONS_ADDR just the port.",
            ));
        }
        let is_set = |name: &&str| source::raw(name).is_some_and(|value| !value.is_empty());
        let proxy =
            ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"].into_iter().find(is_set);
        if let Some(name) = proxy.filter(|_| matches!(self.interactions_address(), Ok(None))) {
            let fix = "Let this machine reach Discord's gateway directly, or set INTERACTIONS_ADDR to do without one.";
            cautions.push(Finding::bad(
                name,
                "requests use this proxy, but the gateway does not",
                fix,
            ));
        }
        cautions
    }
}
