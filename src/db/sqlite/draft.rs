//! A database file that is still being made, so that it appears whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io;
use std::path::Path;

use tempfile::{NamedTempFile, TempDir, TempPath};
use tokio::task::spawn_blocking;

const PREFIX: &str = "tictactoe-draft-";
/// The maker of a draft holds a lock on this file, which ends with its process however that ends.
const LOCK: &str = "lock";

/// It has a folder of its own, which goes with all that SQLite has put there when it is dropped.
pub struct Draft {
    /// It starts out empty, and only its owner can read it.
    pub file: TempPath,
    _lock: File,
    _folder: TempDir,
}

impl Draft {
    pub fn new_in(parent: &Path) -> io::Result<Self> {
        clear_abandoned_drafts(parent);
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(parent)?;
        let lock = File::create(folder.path().join(LOCK))?;
        lock.lock()?;
        let file = NamedTempFile::new_in(&folder)?.into_temp_path();
        Ok(Self { file, _lock: lock, _folder: folder })
    }

    /// On another thread, since for a large file it takes long.
    pub async fn sync(&self) -> io::Result<()> {
        let file = OpenOptions::new().write(true).open(&self.file)?;
        spawn_blocking(move || file.sync_all()).await?
    }

    /// Replaces whatever is there, in one step.
    pub fn move_over(self, path: &Path) -> io::Result<()> {
        self.file.persist(path)?;
        sync_name(path)
    }

    /// Fails with `AlreadyExists` if something is there.
    pub fn move_to_free(self, path: &Path) -> io::Result<()> {
        self.file.persist_noclobber(path)?;
        sync_name(path)
    }
}

/// A new name has to outlast a power cut too. Windows cannot open a folder to sync it.
fn sync_name(path: &Path) -> io::Result<()> {
    match path.parent().map(File::open) {
        Some(Ok(folder)) if cfg!(unix) => folder.sync_all(),
        _ => Ok(()),
    }
}

/// Deletes the drafts in that folder whose makers were killed.
pub fn clear_abandoned_drafts(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let is_draft = name.to_string_lossy().trim_start_matches('.').starts_with(PREFIX);
        let is_held = || File::open(entry.path().join(LOCK)).is_ok_and(|it| it.try_lock().is_err());
        if is_draft && !is_held() {
            fs::remove_dir_all(entry.path()).ok();
        }
    }
}
