//! What can be said of the settings by themselves.

use super::values::{Contact, WebAddress};
use super::{CONTACT, DATABASE, ListenAddress, Result, Settings, TOKEN, stray_token, variable};
use crate::finding::Finding;
use crate::store::Location;

impl Settings {
    /// One for each setting that is given or needed, with where it came from but never its value.
    pub fn findings(&self) -> Vec<Finding> {
        let findings = [
            self.finding(TOKEN, self.token()),
            self.finding(DATABASE, self.database()),
            self.finding("DATABASE_CONNECTIONS", self.database_connections()),
            self.finding("BACKUP_DAYS", self.backup_days()),
            self.finding("DISCORD_GUILD_ID", self.guild()),
            self.finding("DISCORD_API_URL", self.api_origin()),
            self.finding("INTERACTIONS_ADDR", self.interactions_address()),
            self.finding("MONITOR_ADDR", self.monitor_address()),
            self.finding("PORT", self.platform_address()),
            self.finding("SHARD_COUNT", self.sharding()),
            self.finding("SHARD_IDS", self.sharding()),
            self.finding("PRIVACY_POLICY_URL", self.parse::<WebAddress>("PRIVACY_POLICY_URL")),
            self.finding(CONTACT, self.parse::<Contact>(CONTACT)),
            self.finding("RUST_LOG", self.log_filter()),
        ];
        findings.into_iter().flatten().chain(self.cautions()).collect()
    }

    fn finding<T>(&self, name: &'static str, parsed: Result<T>) -> Option<Finding> {
        Some(match (self.given(name), parsed) {
            (Err(bad), _) => Finding::bad(name, format!("{} is wrong", bad.name), bad.fix),
            (Ok(Some(given)), Err(bad)) if bad.name == name => {
                Finding::bad(name, format!("wrong in {}", given.source), bad.fix)
            }
            (Ok(Some(given)), _) => Finding::fine(name, format!("from {}", given.source)),
            (Ok(None), _) if name == TOKEN => {
                let usual = "Put it in the environment, or in .env in this folder.";
                Finding::bad(name, "not set", stray_token().unwrap_or(usual.into()))
            }
            (Ok(None), _) if name == DATABASE => Finding::fine(name, "the default"),
            (Ok(None), _) => return None,
        })
    }

    /// What does not stop the bot, but is probably not what the host meant.
    pub fn cautions(&self) -> Vec<Finding> {
        let mut cautions = Vec::new();
        for name in self.ignored_parameters() {
            let cause = format!("its parameter `{name}` is ignored");
            let schema = "To use a schema, create it and write options=-csearch_path=NAME instead. \
                Scores that are already stored stay where they are.";
            cautions.push(match name.as_str() {
                "schema" => Finding::bad(DATABASE, cause, schema),
                "ssl" => Finding::bad(DATABASE, cause, "Write sslmode=require instead."),
                _ => Finding::note(DATABASE, cause),
            });
        }
        if let Ok(Some(ListenAddress { port, .. })) = self.parse("PORT")
            && self.others_on_port(port).any(|other| other.is_local())
        {
            let cause = "another setting has this port, and listens only on this machine";
            let fix = "Give MONITOR_ADDR another port, or INTERACTIONS_ADDR just the port.";
            cautions.push(Finding::bad("PORT", cause, fix));
        }
        let is_set = |name: &&str| variable(name).is_some_and(|value| !value.is_empty());
        let proxy =
            ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"].into_iter().find(is_set);
        if let Some(name) = proxy.filter(|_| matches!(self.interactions_address(), Ok(None))) {
            let cause = "requests use this proxy, but the gateway does not";
            let fix =
                "Let this machine reach Discord's gateway directly, or set INTERACTIONS_ADDR.";
            cautions.push(Finding::bad(name, cause, fix));
        }
        cautions
    }

    /// The parameters of a PostgreSQL URL that have no effect.
    fn ignored_parameters(&self) -> Vec<String> {
        const KNOWN: &str = "sslmode ssl-mode sslrootcert ssl-root-cert ssl-ca sslcert ssl-cert \
            sslkey ssl-key statement-cache-capacity host hostaddr port dbname user password \
            application_name options channel_binding";
        let is_postgres =
            self.database().is_ok_and(|it| matches!(it.location, Location::Postgres(_)));
        let url = self.database_url().ok().filter(|_| is_postgres).unwrap_or_default();
        let query = url.split(['?', '#']).nth(1).unwrap_or_default();
        let ignored = url::form_urlencoded::parse(query.as_bytes()).filter(|(name, value)| {
            // Anything but a plain word may be a piece of a password.
            let is_word = name.chars().all(|c| c.is_ascii_alphabetic() || c == '_');
            let is_known = KNOWN.split(' ').any(|known| known == name);
            is_word && !is_known && !value.is_empty() && !value.contains('@')
        });
        ignored.map(|(name, _)| name.into_owned()).collect()
    }
}
