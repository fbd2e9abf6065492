//! Settings, read once from the environment or from `.env` in the working folder.

mod address;
mod cautions;
mod env_file;
mod reader;
mod shards;
mod values;

use std::num::NonZero;

pub use address::ListenAddress;
use reader::Reader;
pub use shards::{Sharding, Shards};
pub use values::{ApiOrigin, LogFilter, Token};

use crate::db::admin::{DEFAULT_PATH, DatabaseConfig, quoted};
use crate::db::{DEFAULT_CONNECTIONS, Location};
use crate::discord::HostDetails;
use crate::finding::{Finding, Problem};

const TOKEN: &str = "DISCORD_TOKEN";
const DATABASE: &str = "DATABASE_URL";
const CONTACT: &str = "CONTACT";
const DEFAULT_BACKUP_DAYS: u16 = 7;

pub const DATABASE_SETTINGS: &[&str] = &[DATABASE, "DATABASE_CONNECTIONS", "BACKUP_DAYS"];
pub const API_SETTINGS: &[&str] = &[TOKEN, "DISCORD_API_URL"];
pub const ADDRESS_SETTINGS: &[&str] = &["INTERACTIONS_ADDR", "MONITOR_ADDR", "PORT"];

/// A setting that is wrong has its default here, and an entry in `mistakes`.
pub struct Config {
    pub token: Option<Token>,
    pub database: DatabaseConfig,
    pub guild: Option<NonZero<u64>>,
    pub api_origin: Option<ApiOrigin>,
    pub interactions_address: Option<ListenAddress>,
    pub monitor_address: Option<ListenAddress>,
    /// Where a platform expects something to listen, unless another setting has that port.
    pub platform_address: Option<ListenAddress>,
    pub sharding: Sharding,
    pub host: HostDetails,
    pub log_filter: Option<LogFilter>,
    /// Where each setting that is given came from, but never its value.
    pub sources: Vec<(&'static str, String)>,
    pub mistakes: Vec<BadSetting>,
    /// What does not stop the bot, but is probably not what the host meant.
    pub cautions: Vec<Finding>,
}

/// It never quotes the value: a token may have been pasted into any setting.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{written_as} is wrong: {fix}")]
pub struct BadSetting {
    pub name: &'static str,
    /// Its name, which may have `_FILE` after it.
    pub written_as: String,
    pub fix: String,
}

impl Config {
    pub fn read() -> Result<Self, Problem> {
        const COUNT: &str = "it must be a whole number from 1 to 65535.";
        const DAYS: &str = "it must be a whole number of days, or 0 for no backups.";
        const SERVER: &str = "it must be a server's number. Turn on Developer Mode in Discord, \
            then right-click the server and choose Copy Server ID.";
        let mut reader = Reader::new(env_file::load()?);
        let token = reader.parse(TOKEN);
        let url = reader.parse(DATABASE).unwrap_or_else(|| format!("sqlite:{DEFAULT_PATH}"));
        let (location, as_written) = locate_database(&url, &mut reader);
        let database = DatabaseConfig {
            location,
            as_written,
            connections: reader
                .number("DATABASE_CONNECTIONS", COUNT)
                .unwrap_or(DEFAULT_CONNECTIONS),
            backup_days: reader.number("BACKUP_DAYS", DAYS).unwrap_or(DEFAULT_BACKUP_DAYS),
        };
        let interactions_address = reader.address("INTERACTIONS_ADDR", ListenAddress::EVERYWHERE);
        // A bare port stays on this machine, since the metrics have no password.
        let monitor_address = reader.address("MONITOR_ADDR", ListenAddress::LOOPBACK);
        let port = reader.address("PORT", ListenAddress::EVERYWHERE);
        // Port 0 is any free one, so it is never shared.
        let is_on_port = |other: &&ListenAddress| {
            port.as_ref().is_some_and(|it| it.port == other.port && it.port != 0)
        };
        let sharer =
            [&interactions_address, &monitor_address].into_iter().flatten().find(is_on_port);
        let mut cautions = cautions::of_database_url(&url);
        cautions.extend(sharer.filter(|it| it.is_local()).map(|_| cautions::port_is_local()));
        cautions.extend(cautions::proxy().filter(|_| interactions_address.is_none()));
        let shard_ids: Option<String> = reader.parse("SHARD_IDS");
        let sharding = Sharding::new(reader.number("SHARD_COUNT", COUNT), shard_ids.as_deref());
        Ok(Self {
            token,
            database,
            guild: reader.number("DISCORD_GUILD_ID", SERVER),
            api_origin: reader.parse("DISCORD_API_URL"),
            platform_address: port.clone().filter(|_| sharer.is_none()),
            interactions_address,
            monitor_address,
            sharding: reader.accept("SHARD_IDS", sharding).unwrap_or_default(),
            host: HostDetails {
                privacy_policy: reader.parse("PRIVACY_POLICY_URL"),
                contact: reader.parse(CONTACT),
            },
            log_filter: reader.parse("RUST_LOG"),
            sources: reader.sources,
            mistakes: reader.mistakes,
            cautions,
        })
    }

    /// Fails if one of those settings is wrong. A command need not mind the others.
    pub fn check(&self, names: &[&str]) -> Result<(), BadSetting> {
        self.mistakes.iter().find(|bad| names.contains(&bad.name)).cloned().map_or(Ok(()), Err)
    }
}

/// Also returns any other file that is named just as the setting was written.
fn locate_database(url: &str, reader: &mut Reader) -> (Location, Option<std::path::PathBuf>) {
    let raw = reader::variable(DATABASE).filter(|raw| env_file::unquote(raw).trim() == url);
    let spellings = [raw.as_deref().unwrap_or(url).trim(), url];
    let mut as_written = spellings.into_iter().find_map(Location::existing_file);
    let location = url.parse::<Location>().map_err(|fix| match &as_written {
        Some(file) => format!(
            "{fix}. Your scores are at the path as it is written, so then run: tictactoe restore --move {}",
            quoted(file)
        ),
        None => fix.to_string(),
    });
    let location =
        reader.accept(DATABASE, location).unwrap_or(Location::Sqlite(DEFAULT_PATH.into()));
    as_written.take_if(|file| matches!(&location, Location::Sqlite(meant) if meant == file));
    (location, as_written)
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
