//! Whether a plain copy of a database has all of its log, which holds the latest changes.
//!
//! SQLite applies any log that it finds, as far as that is readable, and says nothing. The sizes
//! and places here are from its description of its file format.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::db::sqlite::files::{files_of, log_of, size_of};
use crate::db::sqlite::stamp::Stamp;

const LOG_HEADER_BYTES: u64 = 32;
const FRAME_HEADER_BYTES: u64 = 24;

/// Why a copy may lack games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLog {
    #[error(
        "that is a plain copy of a running or crashed bot's file. Its latest games are in the \
         -wal file, which has to lie beside it, and then the copy has to be given by its name"
    )]
    Missing,
    #[error("the -wal file beside that copy is empty, cut short or damaged")]
    Cut,
    #[error("the -wal file beside that copy is from an earlier or a later copy")]
    Foreign,
}

/// What was found of the log beside a copy.
pub struct CopiedLog {
    bytes: u64,
    /// How many pages were committed to it, if its index was copied too.
    committed_pages: Option<u32>,
    first_stamp: Option<Stamp>,
}

impl CopiedLog {
    /// Copies the log of `source`, if it has one, to be the log of `draft`.
    pub fn bring(source: &Path, draft: &Path) -> io::Result<Option<Self>> {
        let [_, log, index] = files_of(source);
        if !log.is_file() {
            return Ok(None);
        }
        // Not `fs::copy`, which would keep a read-only log so.
        io::copy(&mut File::open(log)?, &mut File::create(log_of(draft))?)?;
        Ok(Some(Self {
            bytes: size_of(&log_of(draft)),
            committed_pages: committed_pages(&index),
            first_stamp: first_stamp(&log_of(draft)),
        }))
    }

    /// `own` is the file's stamp. The log had that many sound `pages`, which gave it `folded`.
    pub fn flaw(&self, page_size: u64, own: Stamp, pages: u64, folded: Stamp) -> Option<BadLog> {
        let frame_bytes = FRAME_HEADER_BYTES + page_size;
        let tail = self.bytes.saturating_sub(LOG_HEADER_BYTES + pages * frame_bytes);
        let is_cut = match self.committed_pages.map(u64::from) {
            _ if own.is_open() && pages == 0 => true,
            Some(committed) if pages < committed => true,
            // Whatever follows those was never committed.
            Some(committed) if pages == committed => false,
            _ if own.is_open() => tail > 0,
            // The logs of formats 1 to 3 may end in whole frames that are no longer in use.
            _ => !tail.is_multiple_of(frame_bytes),
        };
        // A log begins by raising the stamp one step. A longer leap has left a whole log out.
        let is_later = self.first_stamp.is_some_and(|first| first > own.next());
        if folded < own || is_later { Some(BadLog::Foreign) } else { is_cut.then_some(BadLog::Cut) }
    }
}

fn committed_pages(index: &Path) -> Option<u32> {
    let mut header = [0; 20];
    File::open(index).ok()?.read_exact(&mut header).ok()?;
    header.last_chunk().copied().map(u32::from_ne_bytes)
}

/// If the log begins with the database's first page, which holds the stamp.
fn first_stamp(log: &Path) -> Option<Stamp> {
    let mut start = [0; (LOG_HEADER_BYTES + FRAME_HEADER_BYTES) as usize + Stamp::OFFSET + 4];
    File::open(log).ok()?.read_exact(&mut start).ok()?;
    let page_number = u32::from_be_bytes(*start[LOG_HEADER_BYTES as usize..].first_chunk()?);
    (page_number == 1).then_some(Stamp(i32::from_be_bytes(*start.last_chunk()?)))
}
