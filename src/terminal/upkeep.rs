//! `tictactoe backup` and `tictactoe copy-db`.

use std::path::Path;

use anyhow::{Result, anyhow};
use indicatif::{ProgressBar, ProgressStyle};

use super::Console;
use crate::store::{self, Location};

pub async fn backup(database: &Location, file: &Path) -> Result<()> {
    store::backup(database, file).await?;
    Ok(Console.say(&format!("Backed up {database} to {}.", file.display()))?)
}

pub async fn copy_db(database: &Location, target: &str) -> Result<()> {
    let target: Location = target.parse().map_err(|why| anyhow!("--to is wrong: {why}"))?;
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} rows")?;
    let bar = ProgressBar::no_length().with_style(style);
    let show = |done, total| {
        bar.set_length(total);
        bar.set_position(done);
    };
    let counts = store::copy(database, &target, show).await?;
    bar.finish();
    for (table, rows) in counts {
        Console.say(&format!("{table}: {rows} rows"))?;
    }
    Ok(Console
        .say("The row counts match. Set DATABASE_URL to the new database and start the bot.")?)
}
