//! Which database the settings mean. Scores that are stored already are never left behind.

use std::env;
use std::path::PathBuf;

use super::{BadSetting, DATABASE, Result, Settings, env_file, variable};
use crate::store::{DailyBackups, Location};

const DEFAULT_FOLDER: &str = "data";
const DEFAULT_FILE: &str = "tictactoe.db";
const DEFAULT_BACKUP_DAYS: u16 = 7;

impl Settings {
    pub fn database(&self) -> Result<Location> {
        if let Some(location) = self.misnamed_database()? {
            return Ok(location);
        }
        let meant = self.database_url()?.parse().map_err(|fix| BadSetting::new(DATABASE, fix))?;
        Ok(match (meant, default_twins()) {
            (Location::Sqlite(path), Some(twins)) if twins.contains(&path) && !path.exists() => {
                let [here, below] = twins;
                Location::Sqlite(if below.exists() { below } else { here })
            }
            (meant, _) => meant,
        })
    }

    /// `None` for PostgreSQL.
    pub fn backups(&self) -> Result<Option<DailyBackups>> {
        Ok(DailyBackups::of(&self.database()?, self.backup_days()?))
    }

    pub(super) fn backup_days(&self) -> Result<u16> {
        let fix = "it must be a whole number of days, or 0 for no backups.";
        Ok(self.number("BACKUP_DAYS", fix)?.unwrap_or(DEFAULT_BACKUP_DAYS))
    }

    pub(super) fn database_url(&self) -> Result<String> {
        Ok(self
            .parse(DATABASE)?
            .unwrap_or_else(|| format!("sqlite:{DEFAULT_FOLDER}/{DEFAULT_FILE}")))
    }

    /// Earlier releases kept a trailing comment, a `~` or a variable as part of the file's name.
    /// If such a file exists, it holds the scores, so it stays in use.
    pub(super) fn misnamed_database(&self) -> Result<Option<Location>> {
        let url = self.database_url()?;
        let raw = variable(DATABASE).filter(|raw| env_file::unquote(raw).trim() == url);
        let as_written = [raw.as_deref().unwrap_or(&url).trim(), &url].map(Location::existing_file);
        Ok(as_written.into_iter().flatten().find(|file| match url.parse::<Location>() {
            Ok(meant) => meant.to_string() != file.to_string(),
            Err(bad) => bad.was_once_taken(),
        }))
    }

    /// The default database that is not in use, if both of the twins exist.
    pub(super) fn unused_twin(&self) -> Option<PathBuf> {
        let Location::Sqlite(used) = self.database().ok()? else { return None };
        let twins = default_twins().filter(|twins| twins.contains(&used))?;
        twins.into_iter().find(|twin| *twin != used && twin.exists())
    }
}

/// In a working folder that is itself named `data`, as the image's is, the default could mean two
/// files: one here, and one in `data/data`. Whichever exists is used, and a new one goes here.
fn default_twins() -> Option<[PathBuf; 2]> {
    let here = env::current_dir().ok().filter(|folder| folder.ends_with(DEFAULT_FOLDER))?;
    Some([here.join(DEFAULT_FILE), here.join(DEFAULT_FOLDER).join(DEFAULT_FILE)])
}
