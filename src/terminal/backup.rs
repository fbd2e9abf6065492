//! `tictactoe backup`, `restore` and `new-db`.

use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::Console;
use crate::db::admin::{self, Contents, DatabaseConfig, Restored, Source};
use crate::signals::stop_on_signal_or_hang_up;

/// For standard input or output, which is how a file gets into or out of a container.
const STREAM: &str = "-";

pub async fn backup(database: &DatabaseConfig, file: &Path, may_replace: bool) -> Result<()> {
    database.check_nothing_is_lost().await?;
    let database = &database.location;
    if file == STREAM {
        ensure!(!io::stdout().is_terminal(), "a backup is no text. Add > FILE, or name a file.");
        return unless_stopped(admin::backup_to_stream(database, io::stdout())).await;
    }
    unless_stopped(admin::backup(database, file, may_replace)).await?;
    Ok(Console.say(&format!("Backed up {database} to {}.", file.display()))?)
}

pub async fn restore(
    database: &DatabaseConfig,
    file: &Path,
    force: bool,
    is_moved: bool,
) -> Result<()> {
    let source = if file == STREAM {
        ensure!(!is_moved, "--move needs the name of a file.");
        // After `< FILE`, Linux can still say which file that is.
        let file = fs::canonicalize("/dev/stdin").ok();
        Source { input: Box::new(io::stdin()), file, force, is_moved }
    } else {
        let input =
            File::open(file).map_err(|why| anyhow!("cannot read {}: {why}", file.display()))?;
        Source { input: Box::new(input), file: fs::canonicalize(file).ok(), force, is_moved }
    };
    let Restored { contents, bad_log, replaced } =
        unless_stopped(admin::restore(database, source)).await?;
    Console.say(&format!("Restored {}.\n  Now:    {contents}", database.location))?;
    if let Some((kept, before)) = replaced {
        let before = before.as_ref().map_or("unreadable".to_owned(), Contents::to_string);
        Console.say(&format!("  Before: {before}\nWhat was there is now {}.", kept.display()))?;
    }
    if let Some(bad_log) = bad_log {
        Console.say(&format!("Games may be missing: {bad_log}."))?;
    }
    Ok(())
}

pub async fn new_db(database: &DatabaseConfig) -> Result<()> {
    admin::start_afresh(database).await?;
    Ok(Console.say(&format!("Made an empty database: {}.", database.location))?)
}

/// Ctrl-C drops the work, and with it whatever it has half written.
async fn unless_stopped<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let stop = stop_on_signal_or_hang_up()?;
    stop.run_until_cancelled(work).await.context("stopped, and nothing was changed.")?
}
