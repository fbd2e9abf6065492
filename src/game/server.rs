//! What a server's managers decide.

use crate::ai::Level;
use crate::i18n::Language;
use crate::rules::Variant;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ServerSettings {
    pub level: Level,
    pub variant: Variant,
    /// `None` leaves each player their own.
    pub language: Option<Language>,
    pub names_off: bool,
    /// Whether only its player sees a game against AiBot.
    pub private_games: bool,
}

/// A change to one of them.
#[derive(Clone, Copy, Debug)]
pub enum Setting {
    Level(Level),
    Variant(Variant),
    Language(Option<Language>),
    NamesOff(bool),
    PrivateGames(bool),
}

/// What a manager can impose on a player. Its name is stored and travels in buttons.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Restriction {
    /// They cannot choose a name.
    Locked,
    /// They are on no table, and their games move nobody's rating or points.
    Hidden,
}
