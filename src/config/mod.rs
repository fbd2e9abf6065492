//! Settings, from the environment or from `.env` in the working folder.

mod address;
mod checks;
mod env_file;
mod shards;
mod source;
mod values;

use std::fmt::Display;
use std::num::NonZero;
use std::str::FromStr;

pub use address::ListenAddress;
use anyhow::{Result, anyhow};
pub use shards::Sharding;
use source::Sources;
pub use values::{ApiOrigin, HostDetails, LogFilter, Token};

use crate::store::Location;

const TOKEN: &str = "DISCORD_TOKEN";
const DATABASE: &str = "DATABASE_URL";

/// No message here quotes a value: a token may have been pasted into any of them.
pub struct Settings(Sources);

impl Settings {
    pub fn load() -> Result<Self> {
        Sources::load().map(Self)
    }

    pub fn token(&self) -> Result<Option<Token>> {
        self.parse(TOKEN)
    }

    pub fn database(&self) -> Result<Location> {
        match self.misnamed_database()? {
            Some(location) => Ok(location),
            None => parse(DATABASE, &self.database_url()?),
        }
    }

    pub fn api_origin(&self) -> Result<Option<ApiOrigin>> {
        self.parse("DISCORD_API_URL")
    }

    pub fn guild(&self) -> Result<Option<NonZero<u64>>> {
        let advice = "it must be a server's number. Turn on Developer Mode in Discord, then \
            right-click the server and choose Copy Server ID.";
        self.parse_or_advise("DISCORD_GUILD_ID", advice)
    }

    pub fn interactions_address(&self) -> Result<Option<ListenAddress>> {
        self.address("INTERACTIONS_ADDR", ListenAddress::EVERYWHERE)
    }

    /// A bare port stays on this machine, since the metrics have no password.
    pub fn monitor_address(&self) -> Result<Option<ListenAddress>> {
        self.address("MONITOR_ADDR", ListenAddress::LOOPBACK)
    }

    /// Where a platform expects something to listen, unless another setting has that port.
    pub fn platform_address(&self) -> Result<Option<ListenAddress>> {
        let others =
            [self.interactions_address(), self.monitor_address()].map(|it| it.ok().flatten());
        let is_free = |it: &ListenAddress| {
            others.iter().flatten().all(|other| other.port != it.port || it.port == 0)
        };
        Ok(self.address("PORT", ListenAddress::EVERYWHERE)?.filter(is_free))
    }

    pub fn log_filter(&self) -> Result<Option<LogFilter>> {
        self.parse("RUST_LOG")
    }

    pub fn host_details(&self) -> Result<HostDetails> {
        Ok(HostDetails {
            privacy_policy: self.parse("PRIVACY_POLICY_URL")?,
            contact: self.parse("CONTACT")?,
        })
    }

    pub fn sharding(&self) -> Result<Sharding> {
        let count =
            self.parse_or_advise("SHARD_COUNT", "it must be a whole number from 1 to 65535.")?;
        let ids = self.get("SHARD_IDS")?;
        Sharding::new(count, ids.as_deref()).map_err(|why| anyhow!("SHARD_IDS is wrong: {why}"))
    }

    fn database_url(&self) -> Result<String> {
        Ok(self.get(DATABASE)?.unwrap_or_else(|| "sqlite:data/tictactoe.db".to_owned()))
    }

    /// A file that has the setting's comment or its `~` in its name, as format 1 would make it.
    /// It holds the scores, so it stays in use.
    fn misnamed_database(&self) -> Result<Option<Location>> {
        let url = self.database_url()?;
        let raw = source::raw(DATABASE).filter(|raw| env_file::unwrap(raw).trim() == url);
        let as_written = Location::existing_file(raw.as_deref().unwrap_or(&url).trim());
        Ok(as_written.filter(|file| {
            url.parse::<Location>().is_ok_and(|meant| meant.to_string() != file.to_string())
        }))
    }

    fn address(&self, name: &str, default_host: &str) -> Result<Option<ListenAddress>> {
        Ok(self.parse(name)?.map(|address: ListenAddress| address.or_on(default_host)))
    }

    fn get(&self, name: &str) -> Result<Option<String>> {
        Ok(self.0.get(name)?.map(|given| given.value))
    }

    fn parse<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>> {
        self.get(name)?.map(|value| parse(name, &value)).transpose()
    }

    fn parse_or_advise<T: FromStr>(&self, name: &str, advice: &str) -> Result<Option<T>> {
        let parsed = self.get(name)?.map(|value| value.parse()).transpose();
        parsed.map_err(|_| anyhow!("{name} is wrong: {advice}"))
    }
}

fn parse<T: FromStr<Err: Display>>(name: &str, value: &str) -> Result<T> {
    value.parse().map_err(|why| anyhow!("{name} is wrong: {why}"))
}

pub fn save_token(token: &Token) -> Result<()> {
    env_file::save(TOKEN, token.expose())
}

/// What to say when there is no token, if it seems to have been saved under another name.
pub fn stray_token() -> Option<String> {
    let file = env_file::stray_file(TOKEN)?;
    Some(format!(
        "{file} has one, but only a file named exactly .env in this folder is read. Rename or move it."
    ))
}
