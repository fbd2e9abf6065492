//! A name that a player has, or has typed.

use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

use super::refusal::{Refusal, refusal};

/// One visible line of text that is safe to print in a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadName {
    TooLong,
    Control,
    Invisible,
    PiledUp,
}

impl Name {
    pub const MAX_CHARS: usize = 32;
    /// No script stacks more accents than this on one letter.
    const MAX_ACCENTS: usize = 5;

    /// Checks what a player typed. Nothing but spaces means no name.
    pub fn chosen(typed: &str) -> Result<Option<Self>, BadName> {
        let name = typed.trim();
        let mut accent_runs = name.split(|c| !is_accent(c));
        if name.is_empty() {
            Ok(None)
        } else if name.chars().count() > Self::MAX_CHARS {
            Err(BadName::TooLong)
        } else if name.chars().any(is_control) {
            Err(BadName::Control)
        } else if !name.chars().any(is_visible) {
            Err(BadName::Invisible)
        } else if accent_runs.any(|run| run.chars().count() > Self::MAX_ACCENTS) {
            Err(BadName::PiledUp)
        } else {
            Ok(Some(Self(name.to_owned())))
        }
    }

    /// Keeps what it can of a name that nobody can be asked to correct.
    pub fn cleaned(text: &str) -> Option<Self> {
        let mut accents = 0;
        let keep = |&c: &char| {
            accents = if is_accent(c) { accents + 1 } else { 0 };
            accents <= Self::MAX_ACCENTS
        };
        let kept = text.chars().filter(|&c| !is_control(c)).filter(keep).take(Self::MAX_CHARS);
        Self::chosen(&kept.collect::<String>()).ok().flatten()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<BadName> for Refusal {
    fn from(why: BadName) -> Self {
        match why {
            BadName::TooLong => refusal!("name-too-long", most = Name::MAX_CHARS),
            BadName::Control => refusal!("name-control"),
            BadName::Invisible => refusal!("name-invisible"),
            BadName::PiledUp => refusal!("name-piled-up"),
        }
    }
}

fn is_accent(c: char) -> bool {
    c.general_category_group() == GeneralCategoryGroup::Mark
}

/// Line breaks, terminal escapes and the marks that turn the text around them backwards.
fn is_control(c: char) -> bool {
    use GeneralCategory::{Control, LineSeparator, ParagraphSeparator};
    matches!(c.general_category(), Control | LineSeparator | ParagraphSeparator)
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2066}'..='\u{2069}')
}

fn is_visible(c: char) -> bool {
    use GeneralCategoryGroup::{Letter, Number, Punctuation, Symbol};
    // Letters and symbols by category, but drawn as nothing.
    const BLANKS: [char; 6] =
        ['\u{115f}', '\u{1160}', '\u{2800}', '\u{3164}', '\u{ffa0}', '\u{1d159}'];
    matches!(c.general_category_group(), Letter | Number | Punctuation | Symbol)
        && !BLANKS.contains(&c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_script_is_taken_as_typed() {
        let longest = "語".repeat(Name::MAX_CHARS);
        for name in ["Zoë", "Иван", "مريم", "नमस्ते", "👩‍👩‍👧", "**<@1>**", "'; DROP--", &longest]
        {
            assert_eq!(Name::chosen(&format!(" {name} ")).unwrap().unwrap().as_str(), name);
        }
        assert_eq!(Name::chosen("  "), Ok(None));
    }

    #[test]
    fn bad_names_are_refused_with_the_reason_or_cleaned() {
        let long = "a".repeat(33);
        let piled = format!("a{}", "\u{301}".repeat(6));
        let cases = [
            (long.as_str(), BadName::TooLong, Some(&long[1..])),
            ("a\nb", BadName::Control, Some("ab")),
            ("a\0b", BadName::Control, Some("ab")),
            ("\x1b[2J", BadName::Control, Some("[2J")),
            ("a\u{202e}b\u{2066}", BadName::Control, Some("ab")),
            ("\u{200b}\u{3164}\u{2800}", BadName::Invisible, None),
            ("\u{301}", BadName::Invisible, None),
            (&piled, BadName::PiledUp, Some(&piled[..piled.len() - 2])),
        ];
        for (typed, reason, cleaned) in cases {
            assert_eq!(Name::chosen(typed), Err(reason), "{typed:?}");
            assert_eq!(Name::cleaned(typed).as_ref().map(Name::as_str), cleaned);
        }
    }

    proptest::proptest! {
        #![proptest_config(crate::db::tests::seeded())]

        #[test]
        fn any_text_cleans_to_a_name_that_could_have_been_chosen(text: Vec<char>) {
            if let Some(name) = Name::cleaned(&String::from_iter(text)) {
                assert!(!name.as_str().chars().any(char::is_control));
                assert_eq!(Name::chosen(name.as_str()), Ok(Some(name)));
            }
        }
    }
}
