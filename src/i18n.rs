//! The translation catalogue: one Fluent file per language under `locales/`.

use std::collections::HashMap;
use std::fmt;

pub use fluent_templates::fluent_bundle::FluentValue;
use fluent_templates::{LanguageIdentifier, Loader, static_loader};

static_loader! {
    static CATALOGUE = {
        locales: "./locales",
        fallback_language: "en",
        // Isolation marks would break Discord's mentions and timestamps.
        customise: |bundle| bundle.set_use_isolating(false),
    };
}

/// Names a message. `msg!("id")` makes one, and does not compile unless English has that message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MessageId(pub &'static str);

include!(concat!(env!("OUT_DIR"), "/msg.rs"));
pub(crate) use msg;

/// `t!(language, "id", name = value, ...)` is that message with those variables. The id may also
/// be a variable that holds a `MessageId`.
macro_rules! t {
    ($language:expr, $id:tt $(, $name:ident = $value:expr)* $(,)?) => {
        $language.format(
            $crate::i18n::msg!($id),
            [$((stringify!($name), $crate::i18n::FluentValue::from($value))),*].into(),
        )
    };
}
pub(crate) use t;

/// A language that the catalogue has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(&'static LanguageIdentifier);

impl Language {
    pub fn english() -> Self {
        Self(CATALOGUE.fallback())
    }

    pub fn all() -> impl Iterator<Item = Self> {
        CATALOGUE.locales().map(Self)
    }

    pub fn closest_to(locale: &str) -> Self {
        Self::matching(locale).unwrap_or_else(Self::english)
    }

    /// The closest to a locale such as `es-419` or `pt_BR.UTF-8`, if any is close.
    pub fn matching(locale: &str) -> Option<Self> {
        let tag = locale.split(['.', '@']).next().unwrap_or_default();
        let wanted: LanguageIdentifier = tag.parse().unwrap_or_default();
        Self::all()
            .filter(|known| known.0.language == wanted.language)
            .max_by_key(|known| (known.0.region == wanted.region, known.0.region.is_none()))
    }

    /// A message that has no variables.
    pub fn text(self, id: MessageId) -> String {
        t!(self, id)
    }

    pub fn format(self, MessageId(id): MessageId, variables: HashMap<&str, FluentValue>) -> String {
        let look_up = |Self(tag)| CATALOGUE.lookup_single_language(tag, id, Some(&variables));
        let found = look_up(self).or_else(|_| look_up(Self::english()));
        debug_assert!(found.is_ok(), "{found:?}");
        found.unwrap_or_else(|_| id.to_owned())
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
