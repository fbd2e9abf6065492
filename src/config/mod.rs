//! Settings, from the environment or from `.env` in the working folder.

mod env_file;
mod shards;
mod values;

use std::collections::HashMap;
use std::env;
use std::fmt::Display;
use std::net::SocketAddr;
use std::num::NonZero;
use std::str::FromStr;

use anyhow::{Result, anyhow};
pub use shards::Sharding;
use tracing_subscriber::filter::Targets;
pub use values::{ApiOrigin, Token};

use crate::store::Location;

const TOKEN: &str = "DISCORD_TOKEN";

/// No message here quotes a value: a token may have been pasted into any of them.
pub struct Settings {
    file: HashMap<String, String>,
}

impl Settings {
    pub fn load() -> Result<Self> {
        Ok(Self { file: env_file::load()? })
    }

    pub fn token(&self) -> Result<Option<Token>> {
        self.parse(TOKEN)
    }

    pub fn database(&self) -> Result<Location> {
        const NAME: &str = "DATABASE_URL";
        parse(NAME, self.get(NAME).as_deref().unwrap_or("sqlite:data/tictactoe.db"))
    }

    pub fn api_origin(&self) -> Result<Option<ApiOrigin>> {
        self.parse("DISCORD_API_URL")
    }

    pub fn guild(&self) -> Result<Option<NonZero<u64>>> {
        let advice = "it must be a server's number. Turn on Developer Mode in Discord, then \
            right-click the server and choose Copy Server ID.";
        self.parse_or_advise("DISCORD_GUILD_ID", advice)
    }

    pub fn monitor_address(&self) -> Result<Option<SocketAddr>> {
        self.parse_or_advise(
            "MONITOR_ADDR",
            "it must be an IP address and a port, such as 127.0.0.1:9100.",
        )
    }

    pub fn log_filter(&self) -> Result<Option<Targets>> {
        self.parse_or_advise("RUST_LOG", "it must be a level or a filter, such as tictactoe=debug.")
    }

    pub fn sharding(&self) -> Result<Sharding> {
        let count =
            self.parse_or_advise("SHARD_COUNT", "it must be a whole number from 1 to 65535.")?;
        let ids = self.get("SHARD_IDS");
        Sharding::new(count, ids.as_deref()).map_err(|why| anyhow!("SHARD_IDS is wrong: {why}"))
    }

    /// An empty value counts as none, so it never hides a real one.
    fn get(&self, name: &str) -> Option<String> {
        let from_environment = env::var_os(name).map(|value| value.to_string_lossy().into_owned());
        let values = from_environment.into_iter().chain(self.file.get(name).cloned());
        values.map(|value| value.trim().to_owned()).find(|value| !value.is_empty())
    }

    fn parse<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>> {
        self.get(name).map(|value| parse(name, &value)).transpose()
    }

    fn parse_or_advise<T: FromStr>(&self, name: &str, advice: &str) -> Result<Option<T>> {
        let parsed = self.get(name).map(|value| value.parse()).transpose();
        parsed.map_err(|_| anyhow!("{name} is wrong: {advice}"))
    }
}

fn parse<T: FromStr<Err: Display>>(name: &str, value: &str) -> Result<T> {
    value.parse().map_err(|why| anyhow!("{name} is wrong: {why}"))
}

pub fn save_token(token: &Token) -> Result<()> {
    env_file::save(TOKEN, token.expose())
}
