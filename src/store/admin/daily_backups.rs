//! The backups that the bot makes by itself, in `backups/` beside a SQLite database.
//!
//! Each has its day in its name. Nothing else in that folder is ever deleted.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::backup::write_copy;
use crate::finding::Finding;
use crate::game::Day;
use crate::store::db::Location;
use crate::store::db::sqlite::files::{create_folders, files_of, give_to_owner_of};
use crate::store::db::sqlite::setup as sqlite;

/// A backup leaves at least this many bytes free, for the games that are being played.
const SPARE_ROOM: u64 = 32 << 20;
const BEFORE_UPGRADE: &str = "-before-upgrade-";

pub struct DailyBackups {
    database: PathBuf,
    folder: PathBuf,
    /// How the name of each begins.
    prefix: String,
    days_kept: u16,
}

impl DailyBackups {
    /// `None` for PostgreSQL, which has its own tools.
    pub fn of(location: &Location, days_kept: u16) -> Option<Self> {
        let Location::Sqlite(database) = location else { return None };
        Some(Self {
            database: database.clone(),
            folder: database.with_file_name("backups"),
            prefix: format!("{}-", database.file_stem()?.to_string_lossy()),
            days_kept,
        })
    }

    /// Makes that day's backup unless it is there, and deletes those that are too old.
    pub async fn bring_up_to(&self, today: Day) -> Result<()> {
        // Old ones go first too, since that may make the room for the new one.
        self.delete_expired(today)?;
        let file = self.folder.join(format!("{}{today}.db", self.prefix));
        if self.days_kept > 0 && !file.exists() {
            self.write(&file).await?;
        }
        self.delete_expired(today)
    }

    /// Makes a backup if opening the database is about to migrate it.
    pub async fn before_upgrade(&self, today: Day) -> Result<()> {
        let outdated = sqlite::version(&self.database).await.filter(|&it| sqlite::is_outdated(it));
        let Some(version) = outdated.filter(|_| self.days_kept > 0) else { return Ok(()) };
        let name = format!("{}{today}{BEFORE_UPGRADE}{version}.db", self.prefix);
        self.write(&self.folder.join(name)).await
    }

    /// For `doctor`.
    pub fn finding(&self) -> Finding {
        const SUBJECT: &str = "Backups";
        if self.days_kept > 0
            && let Err(why) = self.check_folder()
        {
            return Finding::note(SUBJECT, format!("the bot cannot make one: {why:#}"));
        }
        let age = |file: &Path| fs::metadata(file).ok()?.modified().ok()?.elapsed().ok();
        let newest =
            self.list().into_iter().map(|(_, it)| (age(&it).unwrap_or_default(), it)).min();
        let Some((age, file)) = newest else {
            return Finding::note(
                SUBJECT,
                match self.days_kept {
                    0 => "there are none, because BACKUP_DAYS is 0",
                    _ => "there are none yet. The bot makes one each day while it runs",
                },
            );
        };
        let hours = age.as_secs() / 3600;
        let minutes = age.as_secs() / 60 % 60;
        let text = format!("the newest is {hours} h {minutes} min old: {}", file.display());
        match hours {
            ..48 => Finding::fine(SUBJECT, text),
            48.. => Finding::note(
                SUBJECT,
                format!("{text}. If the bot has run since, its log says why"),
            ),
        }
    }

    async fn write(&self, file: &Path) -> Result<()> {
        let folder = &self.folder;
        self.check_folder()?;
        create_folders(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        write_copy(&self.database, file).await?;
        Ok(give_to_owner_of(file, folder)?)
    }

    /// Whether a backup could be written now. It changes nothing.
    fn check_folder(&self) -> Result<()> {
        let folder = self.folder.ancestors().find(|it| it.exists()).unwrap_or(&self.folder);
        tempfile::tempfile_in(folder).with_context(|| {
            format!("{} must be a folder that the bot's user may write", folder.display())
        })?;
        let parts = files_of(&self.database).into_iter().flat_map(fs::metadata);
        let needed = parts.map(|part| part.len()).sum::<u64>() + SPARE_ROOM;
        ensure!(
            fs4::available_space(folder).ok().is_none_or(|room| room >= needed),
            "the disk lacks room. Make {} MiB free in {}, or lower BACKUP_DAYS",
            needed >> 20,
            folder.display()
        );
        Ok(())
    }

    /// Unless none are wanted, the newest stays until another has taken its place.
    fn delete_expired(&self, today: Day) -> Result<()> {
        let mut backups = self.list();
        backups.pop_if(|_| self.days_kept > 0);
        for (day, file) in backups {
            if self.days_kept == 0 || today.0 - day.0 >= self.days_kept.into() {
                fs::remove_file(&file)
                    .with_context(|| format!("cannot delete {}", file.display()))?;
            }
        }
        Ok(())
    }

    /// Oldest first.
    fn list(&self) -> Vec<(Day, PathBuf)> {
        let day_of = |name: &str| {
            let stamp = name.strip_prefix(&self.prefix)?.strip_suffix(".db")?;
            let day = stamp.split_once(BEFORE_UPGRADE).map_or(stamp, |(day, _)| day);
            day.parse().ok().filter(|parsed: &Day| parsed.to_string() == day)
        };
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut backups: Vec<_> =
            entries.filter_map(|it| Some((day_of(it.file_name().to_str()?)?, it.path()))).collect();
        backups.sort();
        backups
    }
}
