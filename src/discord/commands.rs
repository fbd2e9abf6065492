//! The slash commands as Discord is told of them. Names and values must never change.

use serenity::all::{
    CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
    Permissions,
};
use strum::VariantArray;

use crate::ai::Level;
use crate::game::Against;
use crate::i18n::{Language, t};
use crate::rules::Variant;

/// From the "Locales" table of Discord's API reference.
const LOCALES: [&str; 32] = [
    "id", "da", "de", "en-GB", "en-US", "es-ES", "es-419", "fr", "hr", "it", "lt", "hu", "nl",
    "no", "pl", "pt-BR", "ro", "fi", "sv-SE", "vi", "tr", "cs", "el", "bg", "ru", "uk", "hi", "th",
    "zh-CN", "ja", "zh-TW", "ko",
];

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum First {
    Me,
    Bot,
    Opponent,
    Random,
}

/// `installs` is `None` for the commands of one server, which take no such settings.
pub fn definitions(installs: Option<&[InstallationContext]>) -> Vec<CreateCommand> {
    use CommandOptionType::{Boolean, User};
    let command = |name: &str, contexts: &[InteractionContext]| {
        let id = format!("command-{name}");
        let described = CreateCommand::new(name).description(t!(Language::english(), id));
        let command = translations(&id)
            .fold(described, |command, (locale, text)| command.description_localized(locale, text));
        match installs {
            Some(installs) => {
                command.integration_types(installs.to_vec()).contexts(contexts.to_vec())
            }
            None => command,
        }
    };
    let mut anywhere = vec![InteractionContext::Guild, InteractionContext::BotDm];
    if installs.is_some_and(|installs| installs.contains(&InstallationContext::User)) {
        anywhere.push(InteractionContext::PrivateChannel);
    }
    let variants = || Variant::VARIANTS.iter().map(|variant| choice(variant, "variant"));
    let firsts = First::VARIANTS.iter().map(|first| choice(first, "first"));
    let opponents = Against::all().map(|against| match against {
        Against::People => (against.to_string(), "people".to_owned()),
        Against::Bot(level) => level_choice(&level),
    });
    vec![
        command("tictactoe", &anywhere)
            .add_option(menu(
                "difficulty",
                "option-difficulty",
                Level::VARIANTS.iter().map(level_choice),
            ))
            .add_option(menu("first", "option-first", firsts))
            .add_option(menu("variant", "option-variant", variants()))
            .add_option(option(User, "opponent", "option-opponent"))
            .add_option(option(Boolean, "anyone", "option-anyone")),
        command("score", &anywhere)
            .add_option(menu("against", "option-against", opponents))
            .add_option(option(User, "player", "option-player"))
            .add_option(menu("variant", "option-score-variant", variants())),
        command("help", &anywhere),
        command("forget-me", &anywhere),
        command("score-reset", &[InteractionContext::Guild])
            .default_member_permissions(Permissions::MANAGE_GUILD)
            .add_option(option(User, "player", "option-reset-player")),
    ]
}

/// A value, and the id of the message that names it.
type Choice = (String, String);

fn choice(value: &impl ToString, prefix: &str) -> Choice {
    (value.to_string(), format!("{prefix}-{}", value.to_string()))
}

fn level_choice(level: &Level) -> Choice {
    match level {
        Level::Unbeatable => (level.to_string(), "level-top".to_owned()),
        _ => choice(level, "level"),
    }
}

fn option(kind: CommandOptionType, name: &str, id: &str) -> CreateCommandOption {
    let described = CreateCommandOption::new(kind, name, t!(Language::english(), id));
    translations(id)
        .fold(described, |option, (locale, text)| option.description_localized(locale, text))
}

fn menu(name: &str, id: &str, choices: impl Iterator<Item = Choice>) -> CreateCommandOption {
    choices.fold(option(CommandOptionType::String, name, id), |menu, (value, id)| {
        menu.add_string_choice_localized(t!(Language::english(), id), value, translations(&id))
    })
}

fn translations(id: &str) -> impl Iterator<Item = (&'static str, String)> {
    LOCALES.into_iter().filter_map(move |locale| {
        let language = Language::closest_to(locale);
        (language != Language::english()).then(|| (locale, t!(language, id)))
    })
}
