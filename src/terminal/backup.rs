//! `tictactoe backup` and `tictactoe restore`.

use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::Console;
use crate::signals::stop_on_signal_or_hang_up;
use crate::store::{self, Doubt, Location, Restored};

/// For standard input or output, which is how a file gets into or out of a container.
const STREAM: &str = "-";

pub async fn backup(database: &Location, file: &Path, may_replace: bool) -> Result<()> {
    if file == STREAM {
        ensure!(!io::stdout().is_terminal(), "a backup is no text. Add > FILE, or name a file.");
        return unless_stopped(store::backup_to_stream(database, io::stdout())).await;
    }
    unless_stopped(store::backup(database, file, may_replace)).await?;
    Ok(Console.say(&format!("Backed up {database} to {}.", file.display()))?)
}

pub async fn restore(database: &Location, file: &Path) -> Result<()> {
    let Restored { old_database, doubt } = if file == STREAM {
        // After `< FILE`, Linux can still say which file that is.
        let source = fs::canonicalize("/dev/stdin").ok();
        unless_stopped(store::restore(database, io::stdin(), source.as_deref())).await?
    } else {
        let backup =
            File::open(file).map_err(|why| anyhow!("cannot read {}: {why}", file.display()))?;
        let source = fs::canonicalize(file).ok();
        unless_stopped(store::restore(database, backup, source.as_deref())).await?
    };
    let kept = old_database.map(|old| format!(" What was there is now {}.", old.display()));
    Console.say(&format!("Restored {database}.{}", kept.unwrap_or_default()))?;
    match doubt {
        Some(Doubt::NoLog) => Console.say(
            "That was a plain copy of a database. If a -wal file lay beside the original, the \
             latest games are in that file and are missing here: put it beside the copy, and \
             restore the copy again by its name.",
        )?,
        Some(Doubt::OlderLog) => Console.say(
            "The -wal file beside that copy is older than the copy. If both were copied together, \
             all is well. If it is left from an earlier copy, it has undone the later games: move \
             it away, and restore again.",
        )?,
        None => {}
    }
    Ok(())
}

/// Ctrl-C drops the work, and with it whatever it has half written.
async fn unless_stopped<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let stop = stop_on_signal_or_hang_up()?;
    stop.run_until_cancelled(work).await.context("stopped, and nothing was changed.")?
}
