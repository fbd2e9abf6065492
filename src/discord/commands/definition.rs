//! A command as Discord is told of it, in every language.

use std::ops::RangeInclusive;

use serenity::all::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};
use strum::VariantArray;

use crate::i18n::{Language, MessageId};
use crate::rules::Variant;
use crate::text::variant_name;

/// From the "Locales" table of Discord's API reference.
const LOCALES: [&str; 32] = [
    "id", "da", "de", "en-GB", "en-US", "es-ES", "es-419", "fr", "hr", "it", "lt", "hu", "nl",
    "no", "pl", "pt-BR", "ro", "fi", "sv-SE", "vi", "tr", "cs", "el", "bg", "ru", "uk", "hi", "th",
    "zh-CN", "ja", "zh-TW", "ko",
];

pub struct Definition {
    description: MessageId,
    options: Vec<CreateCommandOption>,
}

impl Definition {
    pub const fn new(description: MessageId) -> Self {
        Self { description, options: Vec::new() }
    }

    pub fn user(self, name: &str, description: MessageId) -> Self {
        self.with(option(CommandOptionType::User, name, description))
    }

    pub fn text(self, name: &str, description: MessageId) -> Self {
        const LONGEST: u16 = 100;
        self.with(option(CommandOptionType::String, name, description).max_length(LONGEST))
    }

    pub fn flag(self, name: &str, description: MessageId) -> Self {
        self.with(option(CommandOptionType::Boolean, name, description))
    }

    pub fn number(self, name: &str, description: MessageId, range: RangeInclusive<u64>) -> Self {
        let number = option(CommandOptionType::Integer, name, description);
        self.with(number.min_int_value(*range.start()).max_int_value(*range.end()))
    }

    pub fn choice<T: ToString + Copy>(
        self,
        name: &str,
        description: MessageId,
        values: &[T],
        label: impl Fn(T) -> MessageId,
    ) -> Self {
        let add = |option: CreateCommandOption, &value: &T| {
            let english = Language::english().text(label(value));
            option.add_string_choice_localized(
                english,
                value.to_string(),
                translations(label(value)),
            )
        };
        self.with(values.iter().fold(option(CommandOptionType::String, name, description), add))
    }

    pub fn variant(self, description: MessageId) -> Self {
        self.choice("variant", description, Variant::VARIANTS, variant_name)
    }

    fn with(mut self, option: CreateCommandOption) -> Self {
        self.options.push(option);
        self
    }

    pub fn build(
        self,
        name: &str,
        is_for_managers: bool,
        installs: Option<&[InstallationContext]>,
    ) -> CreateCommand {
        let Self { description, options } = self;
        let named = CreateCommand::new(name).set_options(options);
        let named = named.description(Language::english().text(description));
        let described = translations(description)
            .fold(named, |command, (locale, text)| command.description_localized(locale, text));
        offer(described, is_for_managers, installs)
    }
}

/// `name` is what an interaction calls it, and `label` what other languages show.
pub fn user_command(
    name: &str,
    label: MessageId,
    installs: Option<&[InstallationContext]>,
) -> CreateCommand {
    let command = CreateCommand::new(name).kind(CommandType::User);
    let named =
        translations(label).fold(command, |it, (locale, text)| it.name_localized(locale, text));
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

fn option(kind: CommandOptionType, name: &str, description: MessageId) -> CreateCommandOption {
    let described = CreateCommandOption::new(kind, name, Language::english().text(description));
    translations(description)
        .fold(described, |option, (locale, text)| option.description_localized(locale, text))
}

fn translations(id: MessageId) -> impl Iterator<Item = (&'static str, String)> {
    LOCALES.into_iter().filter_map(move |locale| {
        let language = Language::closest_to(locale);
        (language != Language::english()).then(|| (locale, language.text_without_loading(id)))
    })
}
