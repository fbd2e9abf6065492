//! The words that all features share, and the style in which a screen is drawn.

use crate::ai::Level;
use crate::i18n::{Language, MessageId, msg, t};
use crate::rules::{Cell, Mark, Move, Variant};

/// More than any picture of a board needs.
const PICTURE_BYTES: usize = 200_000;

/// How players are named. AutoMod may reject a name, and then the next plainer way is tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    Chosen,
    OnDiscord,
    Mentions,
    /// As they are, since a terminal has no markup.
    Plain,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub naming: Naming,
    pub files: bool,
    pub pictures: bool,
}

impl Style {
    pub const TERMINAL: Self = Self { naming: Naming::Plain, files: false, pictures: false };

    /// For a post, which has no interaction to tell what may be attached.
    pub const HOPEFUL: Self = Self::best(PICTURE_BYTES);

    pub const fn best(file_limit: usize) -> Self {
        Self {
            naming: Naming::Chosen,
            files: file_limit > 0,
            pictures: file_limit >= PICTURE_BYTES,
        }
    }

    pub fn with_plainer_names(self) -> Option<Self> {
        let naming = match self.naming {
            Naming::Chosen => Naming::OnDiscord,
            Naming::OnDiscord => Naming::Mentions,
            Naming::Mentions | Naming::Plain => return None,
        };
        Some(Self { naming, ..self })
    }

    pub fn without_files(self) -> Option<Self> {
        self.files.then_some(Self { files: false, pictures: false, ..self })
    }

    pub const fn writer(self, language: Language) -> Writer {
        Writer { language, style: self }
    }
}

/// Puts things into words for one reader.
#[derive(Clone, Copy)]
pub struct Writer {
    pub language: Language,
    pub style: Style,
}

impl Writer {
    pub const fn mark(self, mark: Mark) -> &'static str {
        match (self.style.naming, mark) {
            (Naming::Plain, Mark::X) => "(X)",
            (Naming::Plain, Mark::O) => "(O)",
            (_, Mark::X) => "🇽",
            (_, Mark::O) => "🅾️",
        }
    }

    pub fn level(self, level: Level, variant: Variant) -> String {
        self.language.text(level_name(level, Some(variant)))
    }

    pub fn variant(self, variant: Variant) -> String {
        self.language.text(variant_name(variant))
    }

    pub fn rule(self, variant: Variant) -> String {
        self.language.text(match variant {
            Variant::Classic => msg!("rule-classic"),
            Variant::Vanishing => msg!("rule-vanishing"),
            Variant::Ultimate => msg!("rule-ultimate"),
        })
    }

    pub fn cell(self, cell: Cell) -> String {
        const NAMES: [MessageId; 9] = [
            msg!("cell-1"),
            msg!("cell-2"),
            msg!("cell-3"),
            msg!("cell-4"),
            msg!("cell-5"),
            msg!("cell-6"),
            msg!("cell-7"),
            msg!("cell-8"),
            msg!("cell-9"),
        ];
        self.language.text(NAMES[cell.index()])
    }

    pub fn square(self, played: Move, variant: Variant) -> String {
        let cell = self.cell(played.cell());
        let number = played.cell().label();
        match variant {
            Variant::Classic | Variant::Vanishing => {
                t!(self.language, "square", cell = cell, number = number)
            }
            Variant::Ultimate => {
                t!(
                    self.language,
                    "square-ultimate",
                    board = played.board().label(),
                    number = number
                )
            }
        }
    }
}

pub const fn variant_name(variant: Variant) -> MessageId {
    match variant {
        Variant::Classic => msg!("variant-classic"),
        Variant::Vanishing => msg!("variant-vanishing"),
        Variant::Ultimate => msg!("variant-ultimate"),
    }
}

/// The top level can be beaten in the variants, so there it goes by another name.
pub const fn level_name(level: Level, variant: Option<Variant>) -> MessageId {
    match level {
        Level::Easy => msg!("level-easy"),
        Level::Medium => msg!("level-medium"),
        Level::Hard => msg!("level-hard"),
        Level::Unbeatable => match variant {
            Some(Variant::Classic) => msg!("level-unbeatable"),
            Some(Variant::Vanishing | Variant::Ultimate) => msg!("level-master"),
            None => msg!("level-top"),
        },
    }
}
