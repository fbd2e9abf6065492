//! Which database the settings mean.

use super::{BadSetting, DATABASE, Result, Settings, variable};
use crate::config::env_file;
use crate::store::{DEFAULT_PATH, DatabaseConfig, Location, quoted};

const DEFAULT_BACKUP_DAYS: u16 = 7;

impl Settings {
    pub fn database(&self) -> Result<DatabaseConfig> {
        let url = self.database_url()?;
        let raw = variable(DATABASE).filter(|raw| env_file::unquote(raw).trim() == url);
        let spellings = [raw.as_deref().unwrap_or(&url).trim(), &url];
        let mut as_written = spellings.into_iter().find_map(Location::existing_file);
        let location = url.parse().map_err(|fix| match &as_written {
            Some(file) => {
                let advice = "Your scores are at the path as it is written, so then run";
                let restore = format!("tictactoe restore --move {}", quoted(file));
                BadSetting::new(DATABASE, format!("{fix}. {advice}: {restore}"))
            }
            None => BadSetting::new(DATABASE, fix),
        })?;
        as_written.take_if(|file| matches!(&location, Location::Sqlite(meant) if meant == file));
        Ok(DatabaseConfig {
            location,
            as_written,
            connections: self.database_connections()?,
            backup_days: self.backup_days()?,
        })
    }

    pub(super) fn backup_days(&self) -> Result<u16> {
        let fix = "it must be a whole number of days, or 0 for no backups.";
        Ok(self.number("BACKUP_DAYS", fix)?.unwrap_or(DEFAULT_BACKUP_DAYS))
    }

    pub(super) fn database_url(&self) -> Result<String> {
        Ok(self.parse(DATABASE)?.unwrap_or_else(|| format!("sqlite:{DEFAULT_PATH}")))
    }
}
