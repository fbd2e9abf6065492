//! The folder `backups` beside a SQLite database: one for each day, one from before each upgrade,
//! and each database that a restore has replaced.
//!
//! Each has its day in its name. Nothing else in that folder is ever deleted.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};

use super::backup::write_copy;
use crate::db::sqlite::draft::{Draft, clear_abandoned_drafts};
use crate::db::sqlite::files::{
    SPARE_ROOM, create_folders, files_of, folder_of, give_to_owner_of, keep_to_owner, log_of,
    room_in, size_of,
};
use crate::db::{Db, sql};
use crate::finding::Finding;
use crate::time::{Day, Timestamp};

const BEFORE_UPGRADE: &str = "-before-upgrade-";
const REPLACED: &str = "-replaced-";

pub struct Backups {
    pub(super) database: PathBuf,
    folder: PathBuf,
    /// How the name of each begins.
    prefix: String,
    days_kept: u16,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Backup {
    day: Day,
    /// A daily one is dated by Discord's clock, and any other by the host's.
    is_daily: bool,
    file: PathBuf,
}

impl Backups {
    pub fn of(database: &Path, days_kept: u16) -> Self {
        Self {
            database: database.to_owned(),
            folder: database.with_file_name("backups"),
            prefix: format!("{}-", database.file_stem().unwrap_or_default().to_string_lossy()),
            days_kept,
        }
    }

    /// The bot then makes none and deletes none.
    pub const fn are_off(&self) -> bool {
        self.days_kept == 0
    }

    /// Makes that day's backup unless it is there, and deletes those that are too old.
    pub async fn bring_up_to(&self, today: Day, db: &Db) -> Result<()> {
        self.tidy();
        if self.are_off() {
            return Ok(());
        }
        // Old ones go first too, since that may make the room for the new one.
        self.delete_expired(today, db).await?;
        let file = self.file(today, "");
        if !file.exists() {
            self.write(&file).await?;
        }
        self.delete_expired(today, db).await
    }

    /// `version` is the one that the database has now. Returns where the backup is.
    pub(super) async fn before_upgrade(&self, version: i64) -> Result<PathBuf> {
        let file = self.file(hosts_day(), &format!("{BEFORE_UPGRADE}{version}"));
        self.write(&file).await.map(|()| file)
    }

    /// Copies the database and its log byte for byte, since they may be damaged. Returns where to.
    pub(super) async fn keep_replaced(&self) -> io::Result<PathBuf> {
        let kept = self.unused_name(hosts_day());
        self.copy_with_log(&self.database, &kept).await.map(|()| kept)
    }

    fn unused_name(&self, day: Day) -> PathBuf {
        let mut names = (1..).map(|number| self.file(day, &format!("{REPLACED}{number}")));
        names.find(|name| !name.exists()).unwrap_or_default()
    }

    async fn copy_with_log(&self, from: &Path, to: &Path) -> io::Result<()> {
        create_folders(&self.folder)?;
        // A log with no database gets an empty one, so that it is listed and expires.
        self.copy_in(from, to).await?;
        if log_of(from).exists() {
            self.copy_in(&log_of(from), &log_of(to)).await?;
        }
        Ok(())
    }

    async fn copy_in(&self, from: &Path, to: &Path) -> io::Result<()> {
        let draft = Draft::new_in(&self.folder)?;
        if from.exists() {
            io::copy(&mut File::open(from)?, &mut File::create(&draft.file)?)?;
        }
        draft.sync().await?;
        give_to_owner_of(&draft.file, &self.folder)?;
        draft.move_over(to)
    }

    /// Moves the backups of a database that has moved here, so that they go on expiring.
    pub(super) async fn take_over(&self, old: &Self) -> Result<()> {
        for Backup { file, day, .. } in old.list() {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            let mut moved = self.folder.join(name.replacen(&old.prefix, &self.prefix, 1));
            if fs::canonicalize(&moved).ok() == Some(fs::canonicalize(&file)?) {
                continue;
            } else if moved.exists() {
                moved = self.unused_name(day);
            }
            self.copy_with_log(&file, &moved).await?;
            delete(&file)?;
        }
        Ok(())
    }

    /// Deletes the drafts that killed processes have left, and keeps old copies private.
    pub(super) fn tidy(&self) {
        clear_abandoned_drafts(folder_of(&self.database));
        clear_abandoned_drafts(&self.folder);
        self.set_aside().iter().for_each(|file| keep_to_owner(file));
    }

    /// The backups, oldest first, after any that are set aside.
    pub(super) fn all_copies(&self) -> Vec<PathBuf> {
        self.set_aside().into_iter().chain(self.list().into_iter().map(|it| it.file)).collect()
    }

    /// For `doctor`.
    pub fn findings(&self) -> Vec<Finding> {
        let mut findings = vec![self.finding()];
        for file in self.set_aside() {
            let advice = "was set aside by a restore. Delete it when you can: /forget-me cannot";
            findings.push(Finding::note("Old database", format!("{} {advice}", file.display())));
        }
        findings
    }

    fn finding(&self) -> Finding {
        const SUBJECT: &str = "Backups";
        let files: Vec<_> = self.list().into_iter().map(|it| it.file).collect();
        if self.are_off() {
            let left: String = files.iter().map(|it| format!("\n      {}", it.display())).collect();
            let heading = if files.is_empty() { "" } else { ". These stay until you delete them:" };
            let text = format!("none are made, because BACKUP_DAYS is 0{heading}{left}");
            return Finding::note(SUBJECT, text);
        }
        if let Err(why) = self.check_folder() {
            let fix = "Mend that, or set BACKUP_DAYS=0 if you keep backups in another way.";
            return Finding::bad(SUBJECT, format!("the bot cannot make one: {why:#}"), fix);
        }
        let age = |file: &Path| fs::metadata(file).ok()?.modified().ok()?.elapsed().ok();
        let Some((age, file)) = files.iter().map(|it| (age(it).unwrap_or_default(), it)).min()
        else {
            let text = "there are none yet. The bot makes one each day while it runs";
            return Finding::note(SUBJECT, text);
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

    fn file(&self, day: Day, kind: &str) -> PathBuf {
        self.folder.join(format!("{}{day}{kind}.db", self.prefix))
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
        let needed =
            files_of(&self.database).iter().map(|it| size_of(it)).sum::<u64>() + SPARE_ROOM;
        ensure!(
            room_in(folder) >= needed,
            "the disk lacks room. It needs {} MiB free in {}",
            needed >> 20,
            folder.display()
        );
        tempfile::tempfile_in(folder).map(drop).with_context(|| {
            format!("{} must be a folder that the bot's user may write", folder.display())
        })
    }

    /// The newest daily one stays until another has taken its place.
    async fn delete_expired(&self, today: Day, db: &Db) -> Result<()> {
        let is_expired = |day: Day| today.0 - day.0 >= self.days_kept.into();
        let (mut daily, others): (Vec<_>, Vec<_>) =
            self.list().into_iter().partition(|it| it.is_daily);
        daily.pop();
        for backup in daily.iter().filter(|backup| is_expired(backup.day)) {
            delete(&backup.file)?;
        }
        // The host's clock may have been wrong, so these count from the day that the bot saw them.
        for Backup { file, .. } in others {
            let gate = format!("backup {}", file.file_name().unwrap_or_default().display());
            let note = "INSERT INTO gates VALUES ($1, 1000 * $2) ON CONFLICT DO NOTHING";
            db.execute(&[sql!(note, &gate, today.start())]).await?;
            let seen = sql!("SELECT passed_ms / 1000 FROM gates WHERE name = $1", &gate);
            if is_expired(Timestamp(db.count(seen).await?).day()) {
                delete(&file)?;
                db.execute(&[sql!("DELETE FROM gates WHERE name = $1", &gate)]).await?;
            }
        }
        Ok(())
    }

    /// Oldest first.
    fn list(&self) -> Vec<Backup> {
        let read = |file: PathBuf| {
            let stamp =
                file.file_name()?.to_str()?.strip_prefix(&self.prefix)?.strip_suffix(".db")?;
            let other = stamp.split_once(BEFORE_UPGRADE).or(stamp.split_once(REPLACED));
            let date = other.map_or(stamp, |(date, _)| date);
            let day = date.parse().ok().filter(|day: &Day| day.to_string() == date)?;
            Some(Backup { day, is_daily: other.is_none(), file })
        };
        let mut backups: Vec<_> = files_in(&self.folder).filter_map(read).collect();
        backups.sort();
        backups
    }

    /// Files such as `tictactoe.db.old1`, which restores of formats 2 and 3 left beside it.
    fn set_aside(&self) -> Vec<PathBuf> {
        let is_set_aside = |file: &PathBuf| {
            let number = file.extension().and_then(|it| it.to_str()?.strip_prefix("old"));
            file.with_extension("") == self.database
                && number.is_some_and(|it| it.parse::<u32>().is_ok())
        };
        let mut files: Vec<_> = files_in(folder_of(&self.database)).filter(is_set_aside).collect();
        files.sort();
        files
    }
}

pub(super) fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn hosts_day() -> Day {
    Timestamp::from(SystemTime::now()).day()
}

/// With its log, if it has one.
pub(super) fn delete(database: &Path) -> Result<()> {
    for file in files_of(database).iter().filter(|file| file.exists()) {
        fs::remove_file(file).with_context(|| format!("cannot delete {}", file.display()))?;
    }
    Ok(())
}
