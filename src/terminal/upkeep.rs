//! The commands for whoever runs the bot.

use std::num::NonZero;

use anyhow::{Context, Result, anyhow};
use indicatif::{ProgressBar, ProgressStyle};

use super::Console;
use crate::config::Config;
use crate::db::Location;
use crate::db::admin::{self, DatabaseConfig};
use crate::monitor;
use crate::transport::{self, Api};

pub async fn health(config: &Config) -> Result<()> {
    Ok(Console.say(monitor::probe(config).await?.trim_end())?)
}

pub async fn unregister(config: Config, server: Option<NonZero<u64>>) -> Result<()> {
    let token =
        config.token.context("DISCORD_TOKEN is not set. Run this with the bot's settings.")?;
    transport::unregister(&Api::new(&token, config.api_origin)?, server).await?;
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
    let counts = admin::copy(database, &target, show).await?;
    bar.finish();
    for (table, rows) in counts {
        Console.say(&format!("{table}: {rows} rows"))?;
    }
    Ok(Console
        .say("The row counts match. Set DATABASE_URL to the new database and start the bot.")?)
}
