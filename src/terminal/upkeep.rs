//! The commands for whoever runs the bot.

use std::fs::File;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::Console;
use crate::app::App;
use crate::config::Settings;
use crate::discord::transport::{self, Api};
use crate::game::{Scope, Timestamp};
use crate::store::{self, Location};
use crate::{logging, monitor};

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

/// `-` is standard input, which is how a file gets into a container.
pub async fn restore(database: &Location, file: &Path) -> Result<()> {
    let aside = if file == Path::new("-") {
        store::restore(database, io::stdin()).await?
    } else {
        let backup =
            File::open(file).map_err(|why| anyhow!("cannot read {}: {why}", file.display()))?;
        store::restore(database, backup).await?
    };
    let kept = aside.map(|aside| format!(" What was there is now {}.", aside.display()));
    Ok(Console.say(&format!("Restored {database}.{}", kept.unwrap_or_default()))?)
}

pub async fn health(settings: &Settings) -> Result<()> {
    Ok(Console.say(monitor::probe(settings).await?.trim_end())?)
}

pub async fn unregister(settings: &Settings, server: Option<NonZero<u64>>) -> Result<()> {
    let token =
        settings.token()?.context("DISCORD_TOKEN is not set. Run this with the bot's settings.")?;
    logging::start(settings.log_filter()?);
    transport::unregister(&Api::new(&token, settings.api_origin()?)?, server).await?;
    Ok(Console.say("Dropped those commands. Discord may need a restart (Ctrl-R) to show it.")?)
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
