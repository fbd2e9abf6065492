//! A hidden folder in which a database file is made, so that it appears whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::{NamedTempFile, TempDir};
use tokio::task::spawn_blocking;

const PREFIX: &str = ".tictactoe-draft-";
/// One that nothing has touched for this long was left by a process that was killed.
const ABANDONED: Duration = Duration::from_hours(1);

/// When it is dropped, it goes with all that SQLite has put beside the file.
pub struct Workspace {
    /// It starts out empty, and only its owner can read it.
    pub file: PathBuf,
    _folder: TempDir,
}

impl Workspace {
    pub fn new_in(parent: &Path) -> io::Result<Self> {
        clear_abandoned(parent);
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(parent)?;
        let (_, file) = NamedTempFile::new_in(&folder)?.keep()?;
        Ok(Self { file, _folder: folder })
    }

    /// On another thread, since for a large file it takes long.
    pub async fn sync(&self) -> io::Result<()> {
        let file = OpenOptions::new().write(true).open(&self.file)?;
        spawn_blocking(move || file.sync_all()).await?
    }

    /// Replaces whatever is there.
    pub fn move_to(self, path: &Path) -> io::Result<()> {
        fs::rename(&self.file, path)?;
        // The new name has to outlast a power cut too. Windows cannot open a folder to sync it.
        match path.parent().map(File::open) {
            Some(Ok(folder)) if cfg!(unix) => folder.sync_all(),
            _ => Ok(()),
        }
    }
}

fn clear_abandoned(parent: &Path) {
    let is_abandoned = |entry: &fs::DirEntry| {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        entry.file_name().to_string_lossy().starts_with(PREFIX) && age() > Some(ABANDONED)
    };
    for entry in fs::read_dir(parent).into_iter().flatten().flatten().filter(is_abandoned) {
        fs::remove_dir_all(entry.path()).ok();
    }
}
