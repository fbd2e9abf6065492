//! A file for each command, with its definition, its handler and what its buttons do.

mod announce;
mod arena;
mod context;
mod daily;
mod definition;
mod forget_me;
mod games;
mod help;
mod moderation;
mod practice;
mod puzzle;
mod retry;
mod review;
mod score;
mod score_export;
mod score_reset;
mod settings;
mod tictactoe;

pub use context::Context;
use definition::Definition;
use serenity::all::{CreateCommand, InstallationContext};
use strum::VariantArray;

use super::interaction::buttons::{Button, QuestionButton};
use super::interaction::{Input, Options, Placement, Reply, Request, Screen, Style};
use crate::app::{Failure, News};
use crate::game::{Obstacle, Refusal};
use crate::i18n::{Language, msg};

/// The name of the one command in the Apps menu on a member.
const CHALLENGE: &str = "Challenge";

pub type Handled = Result<Reply, Failure>;

/// Players rely on a command's name, its options and their values, so these never change.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum SlashCommand {
    #[strum(serialize = "tictactoe")]
    TicTacToe,
    Score,
    Daily,
    Games,
    Help,
    ForgetMe,
    ScoreReset,
    ScoreExport,
    Settings,
    Moderate,
    Arena,
}

impl SlashCommand {
    fn definition(self) -> Definition {
        match self {
            Self::TicTacToe => tictactoe::definition(),
            Self::Score => score::definition(),
            Self::Daily => Definition::new(msg!("command-daily")),
            Self::Games => Definition::new(msg!("command-games")),
            Self::Help => Definition::new(msg!("command-help")),
            Self::ForgetMe => Definition::new(msg!("command-forget-me")),
            Self::ScoreReset => score_reset::definition(),
            Self::ScoreExport => Definition::new(msg!("command-score-export")),
            Self::Settings => Definition::new(msg!("command-settings")),
            Self::Moderate => moderation::definition(),
            Self::Arena => arena::definition(),
        }
    }

    const fn is_for_managers(self) -> bool {
        use SlashCommand::{Arena, Moderate, ScoreExport, ScoreReset, Settings};
        matches!(self, ScoreReset | ScoreExport | Settings | Moderate | Arena)
    }
}

/// `installs` is `None` for the commands of one server, which take no such settings.
pub fn definitions(installs: Option<&[InstallationContext]>) -> Vec<CreateCommand> {
    let build =
        |&it: &SlashCommand| it.definition().build(it.into(), it.is_for_managers(), installs);
    let challenge = definition::user_command(CHALLENGE, msg!("command-challenge"), installs);
    SlashCommand::VARIANTS.iter().map(build).chain([challenge]).collect()
}

pub fn names() -> impl Iterator<Item = &'static str> {
    SlashCommand::VARIANTS.iter().map(Into::into).chain([CHALLENGE])
}

/// Whether it is a command whose reply is private whatever happens.
pub fn is_private(request: &Request) -> bool {
    use SlashCommand::{Arena, ForgetMe, Score, TicTacToe};
    let Request::Command(name, _) = request else { return false };
    name.parse().is_ok_and(|command| !matches!(command, TicTacToe | Score | ForgetMe | Arena))
}

/// What the bot posts unasked.
pub fn news(news: &News, language: Language, style: Style) -> Screen {
    match news {
        News::Daily(daily) => announce::post(daily, style.writer(language)),
        News::Arena(arena) => arena::post(arena, style.writer(language)),
    }
}

pub async fn dispatch(context: &mut Context<'_>) -> Handled {
    match &context.interaction.request {
        Request::Command(name, options) => {
            run(context, name.parse().or(Err(Refusal::Unknown))?, options).await
        }
        Request::Press(button, input) => press(context, button.clone(), input).await,
        Request::UserCommand(name, member) if name == CHALLENGE => {
            tictactoe::challenge(context, *member).await
        }
        Request::UserCommand(..) | Request::Unknown => Err(Refusal::Unknown.into()),
    }
}

async fn run(context: &mut Context<'_>, command: SlashCommand, options: &Options) -> Handled {
    // A server can give a command to anyone under Integrations. We honour that only for `/arena`.
    let is_servers_choice = command == SlashCommand::Arena
        && context.interaction.obstacle != Some(Obstacle::NotAMember);
    if command.is_for_managers() && !is_servers_choice {
        context.check_manager()?;
    }
    // A board is read together with the settings, so it needs no read of its own for them.
    if command != SlashCommand::TicTacToe {
        context.apply_settings().await?;
    }
    match command {
        SlashCommand::TicTacToe => tictactoe::run(context, options).await,
        SlashCommand::Score => score::run(context, options).await,
        SlashCommand::Daily => daily::run(context).await,
        SlashCommand::Games => games::run(context).await,
        SlashCommand::Help => Ok(help::run(context)),
        SlashCommand::ForgetMe => Ok(forget_me::run(context)),
        SlashCommand::ScoreReset => score_reset::run(context, options),
        SlashCommand::ScoreExport => score_export::run(context).await,
        SlashCommand::Settings => settings::run(context).await,
        SlashCommand::Moderate => moderation::run(context, options).await,
        SlashCommand::Arena => arena::run(context, options).await,
    }
}

/// Discord guards no button, so each handler checks for itself who may press it.
async fn press(context: &mut Context<'_>, button: Button, input: &Input) -> Handled {
    if !matches!(button, Button::TicTacToe(_)) {
        context.apply_settings().await?;
    }
    match button {
        Button::TicTacToe(button) => tictactoe::press(context, button, input).await,
        Button::Review(button) => review::press(context, button).await,
        Button::Retry(button) => retry::press(context, button).await,
        Button::Score(button) => score::press(context, button).await,
        Button::Daily(button) => daily::press(context, button).await,
        Button::Practice(button) => practice::press(context, button).await,
        Button::Games(button) => games::press(context, button).await,
        Button::Help(button) => Ok(help::press(context, button)),
        Button::ForgetMe(button) => forget_me::press(context, button).await,
        Button::ScoreReset(button) => score_reset::press(context, button).await,
        Button::ScoreExport(button) => score_export::press(context, button).await,
        Button::Settings(button) => settings::press(context, button, input).await,
        Button::Moderation(button) => moderation::press(context, button, input).await,
        Button::Arena(button) => arena::press(context, button).await,
        Button::Question(QuestionButton::Cancel) => {
            Ok(context.note(Placement::InPlace, msg!("cancelled")))
        }
    }
}
