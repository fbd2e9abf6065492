//! What a server's managers decide.

use crate::ai::Level;
use crate::i18n::Language;
use crate::rules::Variant;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ServerSettings {
    pub level: Option<Level>,
    pub variant: Variant,
    /// `None` leaves each player their own.
    pub language: Option<Language>,
    pub names_off: bool,
    /// Whether only its player sees a game against AiBot.
    pub private_games: bool,
}

impl ServerSettings {
    /// For a player who has chosen no level. The variants are new to most, so they start lower.
    pub fn level_in(self, variant: Variant) -> Level {
        let usual = if variant == Variant::Classic { Level::Unbeatable } else { Level::Medium };
        self.level.unwrap_or(usual)
    }
}

/// A change to one of them.
#[derive(Clone, Copy, Debug)]
pub enum Setting {
    Level(Option<Level>),
    Variant(Variant),
    Language(Option<Language>),
    NamesOff(bool),
    PrivateGames(bool),
}
