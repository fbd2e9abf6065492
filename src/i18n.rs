//! The translation catalogue: one Fluent file per language under `locales/`.

use std::fmt;
use std::sync::OnceLock;

pub use fluent_bundle::FluentValue;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

/// Names a message. `msg!("id")` makes one, and does not compile unless English has that message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MessageId(pub &'static str);

include!(concat!(env!("OUT_DIR"), "/locales.rs"));
pub(crate) use msg;

/// `t!(language, "id", name = value, ...)` is that message with those variables. The id may also
/// be a variable that holds a `MessageId`.
macro_rules! t {
    ($language:expr, $id:tt $(, $name:ident = $value:expr)* $(,)?) => {
        $language.format(
            $crate::i18n::msg!($id),
            vec![$((stringify!($name), $crate::i18n::FluentValue::from($value))),*],
        )
    };
}
pub(crate) use t;

type Bundle = FluentBundle<FluentResource>;

/// One language's file, which is parsed when it is first used.
struct Catalogue {
    tag: &'static str,
    source: &'static str,
    bundle: OnceLock<Bundle>,
}

impl Catalogue {
    const fn new(tag: &'static str, source: &'static str) -> Self {
        Self { tag, source, bundle: OnceLock::new() }
    }

    fn parse(&self, source: &str) -> Bundle {
        let mut bundle = Bundle::new_concurrent(vec![self.tag.parse().unwrap_or_default()]);
        // Isolation marks would break Discord's mentions and timestamps.
        bundle.set_use_isolating(false);
        // NUMBER, which picks ordinals. It can only fail if it is added twice.
        bundle.add_builtins().ok();
        let resource = FluentResource::try_new(source.to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        bundle
    }
}

fn look_up(bundle: &Bundle, id: &str, variables: &FluentArgs) -> Option<String> {
    let mut errors = Vec::new();
    let text =
        bundle.format_pattern(bundle.get_message(id)?.value()?, Some(variables), &mut errors);
    errors.is_empty().then(|| text.into_owned())
}

/// A language that the catalogue has.
#[derive(Clone, Copy)]
pub struct Language(&'static Catalogue);

impl Language {
    pub fn english() -> Self {
        Self(&CATALOGUES[0])
    }

    pub fn all() -> impl Iterator<Item = Self> {
        CATALOGUES.iter().map(Self)
    }

    pub fn closest_to(locale: &str) -> Self {
        Self::matching(locale).unwrap_or_else(Self::english)
    }

    /// The closest to a locale such as `es-419` or `pt_BR.UTF-8`, if any is close.
    pub fn matching(locale: &str) -> Option<Self> {
        let locale = locale.to_ascii_lowercase();
        let mut parts = locale.split(['-', '_', '.', '@']);
        let (language, region) = match (parts.next()?, parts.next()) {
            ("nb" | "nn", _) => ("no", None),
            ("zh", Some("tw" | "hk" | "mo" | "hant")) => ("zh", Some("tw")),
            ("zh", _) => ("zh", Some("cn")),
            other => other,
        };
        let distance = |known: Self| match known.0.tag.split_once('-') {
            None => (known.0.tag == language).then_some(1),
            Some((its, its_region)) => {
                let is_exact = region.is_some_and(|it| it.eq_ignore_ascii_case(its_region));
                (its == language).then_some(if is_exact { 0 } else { 2 })
            }
        };
        let close = Self::all().filter_map(|known| Some((distance(known)?, known)));
        close.min_by_key(|&(distance, _)| distance).map(|(_, known)| known)
    }

    /// A message that has no variables.
    pub fn text(self, id: MessageId) -> String {
        t!(self, id)
    }

    /// Parses only that message, which must be one line. Listing every language then loads none.
    pub fn text_without_loading(self, id: MessageId) -> String {
        let start = self.0.source.find(&format!("\n{} =", id.0));
        let line = start.and_then(|start| self.0.source[start + 1..].lines().next());
        let text = line.and_then(|line| look_up(&self.0.parse(line), id.0, &FluentArgs::new()));
        text.unwrap_or_else(|| Self::english().text(id))
    }

    /// In English, if this language lacks the message.
    pub fn format(self, MessageId(id): MessageId, variables: Vec<(&str, FluentValue)>) -> String {
        let variables = variables.into_iter().collect();
        let found = [self, Self::english()].into_iter().find_map(|Self(catalogue)| {
            look_up(
                catalogue.bundle.get_or_init(|| catalogue.parse(catalogue.source)),
                id,
                &variables,
            )
        });
        debug_assert!(found.is_some(), "{id} lacks a variable");
        found.unwrap_or_else(|| id.to_owned())
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.0.tag == other.0.tag
    }
}

impl Eq for Language {}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.tag)
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.tag)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_or_broken_message_falls_back_to_english() {
        static PARTIAL: Catalogue =
            Catalogue::new("de", "\nhide = Weg\nround = Runde { $typo }\nleave = {\n");
        let language = Language(&PARTIAL);
        assert_eq!(language.text_without_loading(msg!("hide")), "Weg");
        assert!(PARTIAL.bundle.get().is_none(), "nothing is loaded yet");
        assert_eq!([t!(language, "hide"), t!(language, "round", number = 2)], ["Weg", "Round 2"]);
        assert_eq!(
            [language.text(msg!("accept")), language.text_without_loading(msg!("leave"))],
            ["Accept", "Leave"]
        );
    }
}
