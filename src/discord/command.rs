//! A slash command: how Discord is told of it, and what runs it.

use futures_util::future::BoxFuture;
use serenity::all::{
    CommandType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
    Permissions,
};

use super::caller::{Caller, Obstacle};
use super::context::{Context, Handled};
use super::options::Given;
use super::refusal::Refusal;
use crate::i18n::{Language, MessageId};

/// Players rely on a command's name, its options and their values, so these never change.
pub struct Command {
    pub name: &'static str,
    pub description: MessageId,
    pub options: fn() -> Vec<CreateCommandOption>,
    pub access: Access,
    /// Whether its reply is private whatever happens, which a deferral has to say in advance.
    pub is_private: bool,
    pub run: for<'a> fn(&'a Context, &'a Given) -> BoxFuture<'a, Handled>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Everyone,
    Managers,
    /// Also those to whom the server has given the command, under Integrations.
    ManagersOrChosen,
}

impl Command {
    pub fn check_access(&self, caller: &Caller) -> Result<(), Refusal> {
        match self.access {
            Access::Everyone => Ok(()),
            // A server that has not added the bot cannot have chosen anyone.
            Access::ManagersOrChosen if caller.obstacle != Some(Obstacle::NotAMember) => Ok(()),
            Access::Managers | Access::ManagersOrChosen => caller.check_manager(),
        }
    }

    /// `installs` is `None` for the commands of one server, which take no such settings.
    pub fn definition(&self, installs: Option<&[InstallationContext]>) -> CreateCommand {
        let named = CreateCommand::new(self.name).set_options((self.options)());
        let named = named.description(Language::english().text(self.description));
        let described = super::options::translations(self.description)
            .fold(named, |command, (locale, text)| command.description_localized(locale, text));
        offer(described, self.access != Access::Everyone, installs)
    }
}

/// `name` is what an interaction calls it, and `label` what other languages show.
pub fn user_command(
    name: &str,
    label: MessageId,
    installs: Option<&[InstallationContext]>,
) -> CreateCommand {
    let command = CreateCommand::new(name).kind(CommandType::User);
    let named = super::options::translations(label)
        .fold(command, |it, (locale, text)| it.name_localized(locale, text));
    offer(named, false, installs)
}

/// Says who is offered the command, and where.
fn offer(
    mut command: CreateCommand,
    is_for_managers: bool,
    installs: Option<&[InstallationContext]>,
) -> CreateCommand {
    let mut contexts = vec![InteractionContext::Guild];
    if is_for_managers {
        command = command.default_member_permissions(Permissions::MANAGE_GUILD);
    } else {
        let by_users = installs.unwrap_or_default().contains(&InstallationContext::User);
        contexts.push(InteractionContext::BotDm);
        contexts.extend(by_users.then_some(InteractionContext::PrivateChannel));
    }
    match installs {
        Some(installs) => command.integration_types(installs.to_vec()).contexts(contexts),
        None => command,
    }
}
