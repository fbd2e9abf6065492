//! `tictactoe export`, `tictactoe backup` and `tictactoe copy-db`.

use std::io::{self, Write};
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::Console;
use crate::app::App;
use crate::game::{Scope, Timestamp};
use crate::store::{self, Location};

pub async fn export(app: &App, server: Option<u64>) -> Result<()> {
    let month = Timestamp::from(SystemTime::now()).day().month();
    let export = app.export(server.map(|id| Scope(id.cast_signed())), month, usize::MAX).await?;
    ensure!(
        export.rows > 0 || server.is_none(),
        "that server has no scores. Leave out --server to see the ids of those that have."
    );
    Ok(io::stdout().write_all(&export.csv)?)
}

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
