//! The names of things.

use super::Writer;
use crate::ai::Level;
use crate::game::{Against, ChannelId, Mode, Tally};
use crate::i18n::{MessageId, msg, t};
use crate::rules::{Cell, Move, Variant};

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

pub const fn opponent_name(against: Against, variant: Option<Variant>) -> MessageId {
    match against {
        Against::People => msg!("people"),
        Against::Bot(level) => level_name(level, variant),
    }
}

/// Discord shows it as the channel's name.
pub fn channel_link(channel: ChannelId) -> String {
    format!("<#{}>", channel.0.cast_unsigned())
}

impl Writer {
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

    pub fn mode(self, mode: Mode, variant: Variant) -> String {
        match mode {
            Mode::Bot(level) => self.language.text(level_name(level, Some(variant))),
            Mode::TwoPlayers => t!(self.language, "two-players"),
        }
    }

    pub fn opponent(self, against: Against, variant: Option<Variant>) -> String {
        self.language.text(opponent_name(against, variant))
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

    pub fn tally(self, Tally { wins, draws, losses }: Tally) -> String {
        t!(self.language, "tally", wins = wins, draws = draws, losses = losses)
    }
}
