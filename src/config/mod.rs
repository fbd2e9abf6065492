//! Settings, from the environment or from `.env` in the working folder.

mod address;
mod checks;
mod database;
mod env_file;
mod shards;
mod values;

use std::collections::HashMap;
use std::env;
use std::num::{NonZero, ParseIntError};
use std::str::FromStr;

pub use address::ListenAddress;
pub use shards::{Sharding, Shards};
pub use values::{ApiOrigin, HostDetails, LogFilter, Token};

use crate::finding::Problem;
use crate::store::DEFAULT_CONNECTIONS;

const TOKEN: &str = "DISCORD_TOKEN";
const DATABASE: &str = "DATABASE_URL";
const CONTACT: &str = "CONTACT";

type Result<T> = std::result::Result<T, BadSetting>;

/// It never quotes the value: a token may have been pasted into any setting.
#[derive(Debug, thiserror::Error)]
#[error("{name} is wrong: {fix}")]
pub struct BadSetting {
    name: String,
    fix: String,
}

impl BadSetting {
    fn new(name: &str, fix: impl ToString) -> Self {
        Self { name: name.to_owned(), fix: fix.to_string() }
    }
}

pub struct Settings {
    file: HashMap<String, String>,
}

/// A setting's text, and where it came from.
struct Given {
    value: String,
    source: String,
}

impl Settings {
    pub fn load() -> std::result::Result<Self, Problem> {
        Ok(Self { file: env_file::load()? })
    }

    pub fn token(&self) -> Result<Option<Token>> {
        self.parse(TOKEN)
    }

    pub fn database_connections(&self) -> Result<NonZero<u16>> {
        Ok(self.count("DATABASE_CONNECTIONS")?.unwrap_or(DEFAULT_CONNECTIONS))
    }

    pub fn api_origin(&self) -> Result<Option<ApiOrigin>> {
        self.parse("DISCORD_API_URL")
    }

    pub fn guild(&self) -> Result<Option<NonZero<u64>>> {
        let fix = "it must be a server's number. Turn on Developer Mode in Discord, then \
            right-click the server and choose Copy Server ID.";
        self.number("DISCORD_GUILD_ID", fix)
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
        let address = self.address("PORT", ListenAddress::EVERYWHERE)?;
        Ok(address.filter(|address| self.others_on_port(address.port).next().is_none()))
    }

    pub fn log_filter(&self) -> Result<Option<LogFilter>> {
        self.parse("RUST_LOG")
    }

    pub fn host_details(&self) -> Result<HostDetails> {
        let privacy_policy = self.parse("PRIVACY_POLICY_URL")?;
        Ok(HostDetails { privacy_policy, contact: self.parse(CONTACT)? })
    }

    pub fn sharding(&self) -> Result<Sharding> {
        let ids: Option<String> = self.parse("SHARD_IDS")?;
        Sharding::new(self.count("SHARD_COUNT")?, ids.as_deref())
            .map_err(|fix| BadSetting::new("SHARD_IDS", fix))
    }

    /// Port 0 is any free one, so it is never shared.
    fn others_on_port(&self, port: u16) -> impl Iterator<Item = ListenAddress> {
        let others = [self.interactions_address(), self.monitor_address()];
        others.into_iter().flatten().flatten().filter(move |other| other.port == port && port != 0)
    }

    fn address(&self, name: &str, default_host: &str) -> Result<Option<ListenAddress>> {
        Ok(self.parse(name)?.map(|address: ListenAddress| address.or_on(default_host)))
    }

    fn count(&self, name: &str) -> Result<Option<NonZero<u16>>> {
        self.number(name, "it must be a whole number from 1 to 65535.")
    }

    /// A number's own error would not say what the setting takes, so `fix` stands in for it.
    fn number<T: FromStr<Err = ParseIntError>>(&self, name: &str, fix: &str) -> Result<Option<T>> {
        self.parse(name).map_err(|_| BadSetting::new(name, fix))
    }

    fn parse<T: FromStr<Err: ToString>>(&self, name: &str) -> Result<Option<T>> {
        let parsed = self.given(name)?.map(|given| given.value.parse()).transpose();
        parsed.map_err(|fix| BadSetting::new(name, fix))
    }

    /// The environment wins over `.env`. An empty value counts as none, so it never hides a real one.
    fn given(&self, name: &str) -> Result<Option<Given>> {
        let pointer = format!("{name}_FILE");
        let in_environment = [&pointer, name].map(from_environment);
        let in_file = [&pointer, name].map(|name| self.file.get(name).cloned());
        for (place, found) in [("the environment", in_environment), (".env", in_file)] {
            let [path, value] =
                found.map(|text| Some(text?.trim().to_owned()).filter(|text| !text.is_empty()));
            // A secret's file comes first, because an image may have a default under the plain name.
            if let Some(path) = path.filter(|_| [TOKEN, DATABASE].contains(&name)) {
                let value =
                    env_file::read_secret(&path).map_err(|fix| BadSetting::new(&pointer, fix))?;
                return Ok(Some(Given {
                    value,
                    source: format!("the file that {pointer} names in {place}"),
                }));
            }
            if let Some(value) = value {
                return Ok(Some(Given { value, source: place.to_owned() }));
            }
        }
        Ok(None)
    }
}

fn variable(name: &str) -> Option<String> {
    env::var_os(name).map(|value| value.to_string_lossy().into_owned())
}

/// systemd and `docker run --env-file` leave a line's quotes and comment on its value. But in free
/// text, a `#` is more likely a channel than a comment.
fn from_environment(name: &str) -> Option<String> {
    let value = variable(name)?;
    let is_free_text = name == CONTACT && !value.trim_start().starts_with(['"', '\'', '“', '‘']);
    Some(if is_free_text { value } else { env_file::unquote(&value) })
}

pub fn save_token(token: &Token) -> anyhow::Result<()> {
    env_file::save(TOKEN, token.expose())
}

/// What to say when there is no token, if it seems to have been saved under another name.
pub fn stray_token() -> Option<String> {
    let file = env_file::stray_file(TOKEN)?;
    Some(format!(
        "{} has one, but only a file named exactly .env is read. Rename it.",
        file.escape_debug()
    ))
}
