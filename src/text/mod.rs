//! The wording that Discord and the terminal share. Each of them escapes names and adds emphasis.

mod announce;
mod board;
mod card;
mod coach;
mod describe;
pub mod drawing;
mod names;
mod puzzle;
mod refusal;
mod retry;
mod review;
mod scores;
mod words;

pub use board::Seats;
pub use scores::medal;
pub use words::{channel_link, level_name, opponent_name, variant_name};

use crate::game::Player;
use crate::i18n::Language;
use crate::rules::Mark;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    Strong(String),
    /// A strong start, and plain details after it.
    Headed(String, Vec<String>),
    Plain(String),
    Aside(String),
}

/// Puts things into words for one reader.
#[derive(Clone, Copy)]
pub struct Writer {
    pub language: Language,
    /// A player's name, made safe for where it will be shown. With `true`, it must be told apart
    /// from another like it.
    pub name: fn(&Player, Language, bool) -> String,
    /// How a mark is shown beside its player's name.
    pub mark: fn(Mark) -> &'static str,
}
