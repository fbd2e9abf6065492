//! A file for each command, with its definition, options, handler and buttons.

pub mod arena;
mod context;
pub mod daily;
mod definition;
mod forget_me;
mod games;
mod help;
mod moderate;
pub mod score;
mod score_export;
mod score_reset;
mod settings;
mod tictactoe;

pub use context::Context;
use definition::Definition;
use serenity::all::{CreateCommand, InstallationContext};
use serenity::async_trait;
pub use tictactoe::shows_board;

use super::interaction::{CANCEL, Options, Placement, Press, Reply, Request};
use crate::app::Failure;
use crate::game::Refusal;
use crate::i18n::msg;

const COMMANDS: &[&dyn Command] = &[
    &tictactoe::TicTacToe,
    &score::Score,
    &daily::Daily,
    &games::Games,
    &help::Help,
    &forget_me::ForgetMe,
    &score_reset::ScoreReset,
    &score_export::ScoreExport,
    &settings::Settings,
    &moderate::Moderate,
    &arena::ArenaCommand,
];

pub type Handled = Result<Reply, Failure>;

/// Players rely on a command's name, its options and their values, so these never change.
#[async_trait]
trait Command: Sync {
    fn name(&self) -> &'static str;

    fn definition(&self) -> Definition;

    /// Whether the command and each of its buttons need Manage Server.
    fn is_for_managers(&self) -> bool {
        false
    }

    /// Whether the command's own reply is always private.
    fn is_private(&self) -> bool {
        self.is_for_managers()
    }

    /// Those of its buttons that anyone may press, though the command is for managers.
    fn open_buttons(&self) -> &'static [&'static str] {
        &[]
    }

    async fn run(&self, context: &Context<'_>, options: &Options) -> Handled;

    /// The names in the custom ids of its buttons, menus and forms.
    fn buttons(&self) -> &'static [&'static str] {
        &[]
    }

    async fn press(&self, _context: &Context<'_>, _press: &Press) -> Handled {
        Err(Refusal::Unknown.into())
    }
}

/// `installs` is `None` for the commands of one server, which take no such settings.
pub fn definitions(installs: Option<&[InstallationContext]>) -> Vec<CreateCommand> {
    COMMANDS.iter().map(|&command| definition::build(command, installs)).collect()
}

pub fn names() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().map(|command| command.name())
}

pub fn is_private(request: &Request) -> bool {
    let Request::Command(name, _) = request else { return false };
    COMMANDS.iter().any(|command| command.name() == name && command.is_private())
}

pub async fn dispatch(context: &Context<'_>) -> Handled {
    match &context.interaction.request {
        Request::Command(name, options) => {
            find(context, |command| command.name() == name)?.run(context, options).await
        }
        Request::Press(press) if press.id.name() == CANCEL => {
            Ok(context.note(Placement::InPlace, msg!("cancelled")))
        }
        Request::Press(press) => {
            let owner = find(context, |command| command.buttons().contains(&press.id.name()))?;
            owner.press(context, press).await
        }
        Request::Unknown => Err(Refusal::Unknown.into()),
    }
}

fn find(
    context: &Context<'_>,
    is_wanted: impl Fn(&dyn Command) -> bool,
) -> Result<&'static dyn Command, Refusal> {
    let command = *COMMANDS.iter().find(|&&command| is_wanted(command)).ok_or(Refusal::Unknown)?;
    // A server can override who sees a command, and Discord guards no button.
    let is_open = match &context.interaction.request {
        Request::Press(press) => command.open_buttons().contains(&press.id.name()),
        Request::Command(..) | Request::Unknown => false,
    };
    let is_allowed = is_open || context.interaction.manages_server || !command.is_for_managers();
    is_allowed.then_some(command).ok_or(Refusal::NotAManager)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_two_buttons_share_a_name() {
        let mut names = HashSet::from([CANCEL]);
        for name in COMMANDS.iter().flat_map(|command| command.buttons()) {
            assert!(names.insert(name), "{name}");
        }
    }
}
