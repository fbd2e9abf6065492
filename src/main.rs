//! The command line, and the wiring between the parts.

mod ai;
mod arena;
mod bot;
mod champion_role;
mod cli;
mod coach;
mod config;
mod daily_post;
mod db;
mod demo;
mod discord;
mod duel;
mod finding;
mod game;
mod games_list;
mod help;
mod http;
mod i18n;
mod ids;
mod leaderboard;
mod locks;
mod logging;
mod managers;
mod menu;
mod monitor;
mod picture;
mod posts;
mod privacy;
mod puzzle;
mod rename;
mod rules;
mod scores;
mod serve;
mod signals;
mod solo;
mod terminal;
mod thinker;
mod time;
mod transport;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use cli::{Cli, Command};
use config::{ADDRESS_SETTINGS, API_SETTINGS, Config, DATABASE_SETTINGS, Token};
use db::Db;

fn main() -> ExitCode {
    let cli = Cli::parse();
    let may_be_double_clicked = cfg!(windows) && cli.command.is_none();
    match start(cli) {
        Err(error) if !is_goodbye(&error) => {
            let _ = writeln!(io::stderr(), "tictactoe: {error:#}");
            if may_be_double_clicked {
                terminal::keep_window_open();
            }
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// The end of input, or a reader that has gone, is how a pipe says that it is done.
fn is_goodbye(error: &anyhow::Error) -> bool {
    let kind = error.chain().next().and_then(|outermost| outermost.downcast_ref::<io::Error>());
    matches!(kind.map(io::Error::kind), Some(ErrorKind::UnexpectedEof | ErrorKind::BrokenPipe))
}

fn start(cli: Cli) -> Result<()> {
    // A click is a few short waits. Threads would only add the cost of handing it between them.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let result = runtime.block_on(run(cli.command));
    runtime.shutdown_background();
    result
}

async fn run(command: Option<Command>) -> Result<()> {
    let Some(command) = command else { return serve::serve(Config::read()?).await };
    let database = || anyhow::Ok(config_for(DATABASE_SETTINGS)?.database);
    match command {
        Command::Demo { port } => {
            logging::start(None);
            demo::serve(port).await
        }
        Command::Play(options) => {
            with_db(async |db| terminal::play(db, options.wishes()).await).await
        }
        Command::Score(options) => {
            with_db(async |db| terminal::score(db, options.ladder()).await).await
        }
        Command::Analyze { variant, json, gif, moves } => {
            terminal::analyze(variant, &moves, json, gif.as_deref())
        }
        Command::Puzzle { date, json } => terminal::puzzle(date, json),
        Command::Export { server, plain, workbook } => {
            with_existing_db(async |db| terminal::export(db, server, plain, workbook).await).await
        }
        Command::Backup { file, force } => terminal::backup(&database()?, &file, force).await,
        Command::Restore { file, force, is_moved } => {
            terminal::restore(&database()?, &file, force, is_moved).await
        }
        Command::NewDb => terminal::new_db(&database()?).await,
        Command::Forget { whom, yes } => {
            with_existing_db(async |db| terminal::forget(db, whom.user, whom.server, yes).await)
                .await
        }
        Command::Doctor => terminal::doctor().await,
        Command::Health => terminal::health(&config_for(ADDRESS_SETTINGS)?).await,
        Command::Unregister { server, .. } => {
            terminal::unregister(config_for(API_SETTINGS)?, server).await
        }
        Command::CopyDb { to } => terminal::copy_db(&database()?, &to).await,
    }
}

/// For a command that uses only those settings. It also starts the log.
fn config_for(settings: &[&str]) -> Result<Config> {
    let config = Config::read()?;
    config.check(settings)?;
    logging::start(config.log_filter.clone());
    Ok(config)
}

async fn with_db(work: impl AsyncFnOnce(&Db) -> Result<()>) -> Result<()> {
    work_on(&config_for(DATABASE_SETTINGS)?, work).await
}

async fn with_existing_db(work: impl AsyncFnOnce(&Db) -> Result<()>) -> Result<()> {
    let config = config_for(DATABASE_SETTINGS)?;
    config.database.check_exists().await?;
    work_on(&config, work).await
}

async fn work_on(config: &Config, work: impl AsyncFnOnce(&Db) -> Result<()>) -> Result<()> {
    let db =
        config.database.open().await?.with_secret(config.token.as_ref().map_or("", Token::expose));
    let result = work(&db).await;
    db.close().await;
    result
}
