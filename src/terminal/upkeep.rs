//! The commands for whoever runs the bot.

use std::num::NonZero;

use anyhow::{Context, Result, anyhow};
use indicatif::{ProgressBar, ProgressStyle};

use super::Console;
use crate::config::Settings;
use crate::discord::transport::{self, Api};
use crate::store::{self, DatabaseConfig, Location};
use crate::{logging, monitor};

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

pub async fn copy_db(database: &DatabaseConfig, target: &str) -> Result<()> {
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
