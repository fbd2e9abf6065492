//! The command line, and the wiring between the parts.

mod ai;
mod app;
mod cli;
mod config;
mod demo;
mod discord;
mod finding;
mod game;
mod http;
mod i18n;
mod locks;
mod logging;
mod monitor;
mod picture;
mod rules;
mod serve;
mod signals;
mod spreadsheet;
mod store;
mod terminal;
mod text;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use app::App;
use cli::{Cli, Command};
use config::{Settings, Token};

/// Serenity makes many small allocations to read one click, and this is quicker at those.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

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
    match command {
        None => serve::serve(&Settings::load()?).await,
        Some(Command::Demo { port }) => demo::serve(port).await,
        Some(Command::Play(options)) => {
            with_app(async |app| terminal::play(app, options.game_options()).await).await
        }
        Some(Command::Score(options)) => {
            with_app(async |app| terminal::score(app, options.ladder()).await).await
        }
        Some(Command::Analyze { variant, json, gif, moves }) => {
            terminal::analyze(variant, &moves, json, gif.as_deref())
        }
        Some(Command::Puzzle { date, json }) => terminal::puzzle(date, json),
        Some(Command::Export { server, plain, workbook }) => {
            Settings::load()?.database()?.check_exists().await?;
            with_app(async |app| terminal::export(app, server, plain, workbook).await).await
        }
        Some(Command::Backup { file, force }) => {
            terminal::backup(&Settings::load()?.database()?, &file, force).await
        }
        Some(Command::Restore { file, force, is_moved }) => {
            terminal::restore(&Settings::load()?.database()?, &file, force, is_moved).await
        }
        Some(Command::NewDb) => terminal::new_db(&Settings::load()?.database()?).await,
        Some(Command::Forget { whom, yes }) => {
            Settings::load()?.database()?.check_exists().await?;
            with_app(async |app| terminal::forget(app, whom.user, whom.server, yes).await).await
        }
        Some(Command::Doctor) => terminal::doctor().await,
        Some(Command::Health) => terminal::health(&Settings::load()?).await,
        Some(Command::Unregister { server, .. }) => {
            terminal::unregister(&Settings::load()?, server).await
        }
        Some(Command::CopyDb { to }) => {
            logging::start(None);
            terminal::copy_db(&Settings::load()?.database()?, &to).await
        }
    }
}

async fn with_app(work: impl AsyncFnOnce(&App) -> Result<()>) -> Result<()> {
    let settings = Settings::load()?;
    logging::start(None);
    let token = settings.token().ok().flatten();
    let app =
        App::new(settings.database()?.open().await?, token.as_ref().map_or("", Token::expose));
    let result = work(&app).await;
    app.close().await;
    result
}
