//! The write-ahead log that lies beside a plain copy of a database, and has its latest changes.
//!
//! SQLite applies any log that it finds, as far as it is readable, and says nothing. So this
//! looks for signs that the log is incomplete, or is left from an earlier copy.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::store::db::sqlite::files::{files_of, with_suffix};

/// Files that are copied together get times that differ a little, in either order.
const COPIED_TOGETHER: Duration = Duration::from_secs(2);

pub struct CopiedLog {
    database: PathBuf,
    log: PathBuf,
    index: PathBuf,
}

impl CopiedLog {
    pub fn beside(database: &Path) -> Option<Self> {
        let [database, log, index] = files_of(database);
        log.is_file().then_some(Self { database, log, index })
    }

    /// Not `fs::copy`, which would keep a read-only log so.
    pub fn copy_beside(&self, database: &Path) -> io::Result<()> {
        let mut copy = File::create(with_suffix(database, "-wal"))?;
        io::copy(&mut File::open(&self.log)?, &mut copy).map(drop)
    }

    /// How many pages were committed to it, if its index was copied too. The place of that
    /// number is from "The WAL-Index Header" in SQLite's description of its file format.
    pub fn committed_pages(&self) -> Option<u32> {
        let mut header = [0; 20];
        File::open(&self.index).ok()?.read_exact(&mut header).ok()?;
        header.last_chunk().copied().map(u32::from_ne_bytes)
    }

    pub fn is_older_than_its_database(&self) -> bool {
        let written = |file| fs::metadata(file).ok()?.modified().ok();
        let age = || written(&self.database)?.duration_since(written(&self.log)?).ok();
        age().is_some_and(|age| age > COPIED_TOGETHER)
    }
}
