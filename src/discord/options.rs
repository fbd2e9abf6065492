//! A command's options. Each is named once, for both its definition and its parsing.

use std::fmt::Display;
use std::str::FromStr;

use serde_json::Value;
use serenity::all::{CommandOptionType, CreateCommandOption};
use strum::VariantArray;

use super::caller::Person;
use super::refusal::Refusal;
use super::writer::{level_name, variant_name};
use crate::ai::Level;
use crate::i18n::{Language, MessageId};
use crate::ids::UserId;
use crate::rules::Variant;

/// From the "Locales" table of Discord's API reference.
const LOCALES: [&str; 32] = [
    "id", "da", "de", "en-GB", "en-US", "es-ES", "es-419", "fr", "hr", "it", "lt", "hu", "nl",
    "no", "pl", "pt-BR", "ro", "fi", "sv-SE", "vi", "tr", "cs", "el", "bg", "ru", "uk", "hi", "th",
    "zh-CN", "ja", "zh-TW", "ko",
];

/// Declares a struct with a field for each option, which is followed by its description.
macro_rules! options {
    (pub struct $name:ident { $($field:ident: $type:ty = $description:tt,)* }) => {
        #[derive(Default)]
        pub struct $name {
            $(pub $field: Option<$type>,)*
        }

        impl $name {
            pub fn definitions() -> Vec<serenity::all::CreateCommandOption> {
                vec![$(<$type as $crate::discord::OptionValue>::define(
                    &stringify!($field).replace('_', "-"),
                    $crate::i18n::msg!($description),
                )),*]
            }

            pub fn read(given: &$crate::discord::Given) -> Result<Self, $crate::discord::Refusal> {
                Ok(Self { $($field: given.read(&stringify!($field).replace('_', "-"))?),* })
            }
        }
    };
}
pub(crate) use options;

/// The options that came with a command, and whoever they name.
pub struct Given {
    pub(super) values: Vec<(String, Value)>,
    pub(super) people: Vec<Person>,
}

impl Given {
    /// A value that no definition offers is refused.
    pub fn read<T: OptionValue>(&self, name: &str) -> Result<Option<T>, Refusal> {
        let given = self.values.iter().find(|(known, _)| known == name);
        given
            .map(|(_, value)| T::read(value, &self.people).ok_or_else(Refusal::unknown))
            .transpose()
    }
}

pub trait OptionValue: Sized {
    fn define(name: &str, description: MessageId) -> CreateCommandOption;
    fn read(value: &Value, people: &[Person]) -> Option<Self>;
}

/// A value that is picked from a list.
pub trait Choice: Copy + FromStr + Display {
    fn all() -> Vec<Self>;
    fn label(self) -> MessageId;
}

impl<T: Choice> OptionValue for T {
    fn define(name: &str, description: MessageId) -> CreateCommandOption {
        let add = |option: CreateCommandOption, value: T| {
            let english = Language::english().text(value.label());
            option.add_string_choice_localized(
                english,
                value.to_string(),
                translations(value.label()),
            )
        };
        T::all().into_iter().fold(option(CommandOptionType::String, name, description), add)
    }

    fn read(value: &Value, _: &[Person]) -> Option<Self> {
        value.as_str()?.parse().ok()
    }
}

impl OptionValue for String {
    fn define(name: &str, description: MessageId) -> CreateCommandOption {
        const LONGEST: u16 = 100;
        option(CommandOptionType::String, name, description).max_length(LONGEST)
    }

    fn read(value: &Value, _: &[Person]) -> Option<Self> {
        value.as_str().map(str::to_owned)
    }
}

impl OptionValue for bool {
    fn define(name: &str, description: MessageId) -> CreateCommandOption {
        option(CommandOptionType::Boolean, name, description)
    }

    fn read(value: &Value, _: &[Person]) -> Option<Self> {
        value.as_bool()
    }
}

impl OptionValue for Person {
    fn define(name: &str, description: MessageId) -> CreateCommandOption {
        option(CommandOptionType::User, name, description)
    }

    fn read(value: &Value, people: &[Person]) -> Option<Self> {
        let id = UserId(value.as_str()?.parse::<u64>().ok()?.cast_signed());
        people.iter().find(|person| person.id == id).cloned()
    }
}

impl Choice for Variant {
    fn all() -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn label(self) -> MessageId {
        variant_name(self)
    }
}

impl Choice for Level {
    fn all() -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn label(self) -> MessageId {
        level_name(self, None)
    }
}

pub fn option(kind: CommandOptionType, name: &str, description: MessageId) -> CreateCommandOption {
    let described = CreateCommandOption::new(kind, name, Language::english().text(description));
    translations(description)
        .fold(described, |option, (locale, text)| option.description_localized(locale, text))
}

pub(super) fn translations(id: MessageId) -> impl Iterator<Item = (&'static str, String)> {
    LOCALES.into_iter().filter_map(move |locale| {
        let language = Language::closest_to(locale);
        (language != Language::english()).then(|| (locale, language.text_without_loading(id)))
    })
}
