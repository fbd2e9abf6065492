//! The database that the settings name, and what has to hold before a command opens it.

use std::num::NonZero;
use std::path::PathBuf;

use tracing::info;

use super::backups::Backups;
use super::earlier;
use crate::db::sqlite::files::{check_exists, check_writable};
use crate::db::sqlite::setup as sqlite;
use crate::db::{Db, Location};
use crate::finding::{Finding, Problem};

pub struct DatabaseConfig {
    pub location: Location,
    /// Another file, which is named just as the setting was written, with its `~` or its comment.
    pub as_written: Option<PathBuf>,
    /// For PostgreSQL.
    pub connections: NonZero<u16>,
    /// For SQLite. 0 turns backups off.
    pub backup_days: u16,
}

impl DatabaseConfig {
    /// Makes the database if there never was one, and upgrades it once it has a backup.
    pub async fn open(&self) -> Result<Db, Problem> {
        self.check_nothing_is_lost().await?;
        if let Some(backups) = self.backups() {
            backups.tidy();
            back_up_before_upgrade(&backups).await?;
        }
        Db::open(&self.location, self.connections).await
    }

    /// Fails if opening the database would leave stored scores behind.
    pub async fn check_nothing_is_lost(&self) -> Result<(), Problem> {
        match &self.location {
            Location::Sqlite(path) => earlier::check_sqlite(path, self.as_written.as_deref()).await,
            Location::Postgres(options) => earlier::check_postgres(options).await,
        }
    }

    /// For commands that should not make a new, empty database.
    pub async fn check_exists(&self) -> Result<(), Problem> {
        self.check_nothing_is_lost().await?;
        match &self.location {
            Location::Sqlite(path) => check_exists(path),
            Location::Postgres(_) => Ok(()),
        }
    }

    /// What `doctor` has to say of the files around a SQLite database.
    pub async fn findings(&self) -> Vec<Finding> {
        let Some(backups) = self.backups() else { return Vec::new() };
        let mut findings = backups.findings();
        findings.extend(earlier::other_databases(&backups.database).await);
        findings
    }

    /// `None` for PostgreSQL, which has its own tools.
    pub fn backups(&self) -> Option<Backups> {
        match &self.location {
            Location::Sqlite(path) => Some(Backups::of(path, self.backup_days)),
            Location::Postgres(_) => None,
        }
    }
}

async fn back_up_before_upgrade(backups: &Backups) -> Result<(), Problem> {
    let database = &backups.database;
    let outdated = sqlite::version(database).await.filter(|&it| sqlite::is_outdated(it));
    let Some(version) = outdated else { return Ok(()) };
    // These name the true cause if the file is damaged, or is not ours.
    check_writable(database)?;
    sqlite::check_quickly(database).await?;
    if backups.are_off() {
        info!("upgrading the database with no backup, because BACKUP_DAYS is 0");
        return Ok(());
    }
    let backup = backups.before_upgrade(version).await.map_err(|why| {
        Problem::new(
            format!("the database was not upgraded, because its backup failed: {why:#}"),
            "Mend that and start again, or set BACKUP_DAYS=0 to upgrade without a backup.",
        )
    })?;
    info!("upgrading the database. Its backup is {}", backup.display());
    Ok(())
}
