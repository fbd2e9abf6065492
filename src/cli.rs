//! The commands and flags. Scripts depend on them, so they may be added to but never changed.

use std::num::NonZero;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use strum::{ParseError, VariantNames};

use crate::ai::Level;
use crate::game::Mode;
use crate::rules::{Mark, Variant};
use crate::scores::{Against, Ladder};
use crate::solo::Wishes;
use crate::time::Day;

/// A tic-tac-toe bot for Discord. With no command, it runs the bot.
#[derive(Parser)]
#[command(
    version,
    after_help = "Settings such as DISCORD_TOKEN come from the environment or .env."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Try the bot in a browser, with no token
    Demo {
        /// The port on this machine [default: any free one]
        #[arg(long, value_name = "N")]
        port: Option<u16>,
    },
    /// Play in this terminal, with no token
    Play(PlayOptions),
    /// Play a daily puzzle in this terminal, with no database
    Puzzle {
        /// Which day's [default: today, in UTC]
        #[arg(long, value_name = "YYYY-MM-DD")]
        date: Option<Day>,
        /// Print it as one JSON object, with its solution
        #[arg(long)]
        json: bool,
    },
    /// Show the terminal's leaderboard
    Score(ScoreOptions),
    /// Show a position and the top level's move in it
    Analyze {
        /// Which variant
        #[arg(long, default_value_t, value_parser = one_of::<Variant>())]
        variant: Variant,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
        /// Also write the moves to this file, as an animated GIF
        #[arg(long, value_name = "FILE")]
        gif: Option<PathBuf>,
        /// The moves so far: cells 0-8 row by row, or 9 x board + cell in Ultimate
        #[arg(value_name = "MOVE", allow_negative_numbers = true)]
        moves: Vec<String>,
    },
    /// Print the standings, ratings and season points as CSV
    Export {
        /// Only this server [default: all]
        #[arg(long, value_name = "ID")]
        server: Option<u64>,
        /// Print the values as they are, for a script and not a spreadsheet
        #[arg(long)]
        plain: bool,
        /// Write that server's whole workbook to this .xlsx file instead
        #[arg(long, value_name = "FILE", requires = "server", conflicts_with = "plain")]
        workbook: Option<PathBuf>,
    },
    /// Write a consistent copy of the SQLite database, even while the bot runs
    Backup {
        /// The file to write, or - for standard output
        file: PathBuf,
        /// Replace the file if it exists
        #[arg(long)]
        force: bool,
    },
    /// Restore a backup, and keep the present database among the backups
    Restore {
        /// The backup, or - for standard input
        file: PathBuf,
        /// Take a plain copy even if it may lack games
        #[arg(long)]
        force: bool,
        /// Delete the file once it is restored
        #[arg(long = "move")]
        is_moved: bool,
    },
    /// Start with no scores on purpose, beside what is left of an earlier database
    NewDb,
    /// Delete what is stored about a person or a server, even while the bot runs
    Forget {
        #[command(flatten)]
        whom: Whom,
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
    /// Check the settings, the token, the application and the database, and change nothing
    Doctor,
    /// Ask the running bot whether it is well, for a container's health check
    Health,
    /// Drop one set of slash commands, when each shows twice
    #[group(required = true, multiple = false)]
    Unregister {
        /// Those that every server has
        #[arg(long)]
        global: bool,
        /// This server's own
        #[arg(long, value_name = "ID")]
        server: Option<NonZero<u64>>,
    },
    /// Copy the SQLite database into an empty PostgreSQL database
    CopyDb {
        /// The postgres:// address to copy to
        // Text, because clap would echo a rejected value, and with it the password.
        #[arg(long, value_name = "URL")]
        to: String,
    },
}

#[derive(Args)]
#[group(required = true, multiple = false)]
pub struct Whom {
    /// This person, in every server, as /forget-me does
    #[arg(long, value_name = "ID")]
    pub user: Option<NonZero<u64>>,
    /// This server's games, scores, settings and posts
    #[arg(long, value_name = "ID")]
    pub server: Option<u64>,
}

#[derive(Args)]
pub struct PlayOptions {
    /// How well AiBot plays [default: your last level]
    #[arg(long, value_parser = one_of::<Level>())]
    difficulty: Option<Level>,
    /// Who moves first [default: me]
    #[arg(long)]
    first: Option<First>,
    /// Which variant [default: classic]
    #[arg(long, value_parser = one_of::<Variant>())]
    variant: Option<Variant>,
    /// Two people share the keyboard, and nothing is scored
    #[arg(long, conflicts_with_all = ["difficulty", "first"])]
    two_players: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum First {
    Me,
    Bot,
}

impl PlayOptions {
    pub fn wishes(&self) -> Wishes {
        Wishes {
            variant: self.variant,
            mark: self.first.map(|first| match first {
                First::Me => Mark::X,
                First::Bot => Mark::O,
            }),
            mode: self.two_players.then_some(Mode::TwoPlayers).or(self.difficulty.map(Mode::Bot)),
        }
    }
}

#[derive(Args)]
pub struct ScoreOptions {
    /// Count only this variant
    #[arg(long, value_parser = one_of::<Variant>())]
    variant: Option<Variant>,
    /// Count only games at this level
    #[arg(long, value_parser = one_of::<Level>())]
    against: Option<Level>,
}

impl ScoreOptions {
    pub fn ladder(&self) -> Ladder {
        Ladder::AllTime { variant: self.variant, against: self.against.map(Against::Bot) }
    }
}

fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse())
}
