//! The names of things, and the reasons for refusals.

use super::Writer;
use crate::ai::Level;
use crate::game::{Against, Mode, Name, Refusal, Tally};
use crate::i18n::t;
use crate::rules::{Cell, IllegalMove, Move, Variant};

impl Writer {
    pub fn variant(self, variant: Variant) -> String {
        t!(self.language, format!("variant-{variant}"))
    }

    pub fn rule(self, variant: Variant) -> String {
        t!(self.language, format!("rule-{variant}"))
    }

    /// The top level can be beaten in the variants, so there it goes by another name.
    pub fn level(self, level: Level, variant: Variant) -> String {
        match (level, variant) {
            (Level::Unbeatable, Variant::Vanishing | Variant::Ultimate) => {
                t!(self.language, "level-master")
            }
            _ => t!(self.language, format!("level-{level}")),
        }
    }

    pub fn mode(self, mode: Mode, variant: Variant) -> String {
        match mode {
            Mode::Bot(level) => self.level(level, variant),
            Mode::TwoPlayers => t!(self.language, "two-players"),
        }
    }

    pub fn opponent(self, against: Against, variant: Option<Variant>) -> String {
        match (against, variant) {
            (Against::People, _) => t!(self.language, "people"),
            (Against::Bot(Level::Unbeatable), None) => t!(self.language, "level-top"),
            (Against::Bot(level), variant) => self.level(level, variant.unwrap_or_default()),
        }
    }

    pub fn cell(self, cell: Cell) -> String {
        t!(self.language, format!("cell-{}", cell.label()))
    }

    pub fn square(self, played: Move, variant: Variant) -> String {
        let (cell, number) = (self.cell(played.cell()), played.cell().label());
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

    pub fn refusal(self, refusal: Refusal) -> String {
        let language = self.language;
        match refusal {
            Refusal::Illegal(IllegalMove::GameOver) => t!(language, "illegal-game-over"),
            Refusal::Illegal(IllegalMove::Taken) => t!(language, "illegal-taken"),
            Refusal::Illegal(IllegalMove::ClosedBoard) => t!(language, "illegal-closed-board"),
            Refusal::Illegal(IllegalMove::OffBoard { last }) => {
                t!(language, "illegal-off-board", last = last)
            }
            Refusal::Illegal(IllegalMove::WrongBoard { active }) => {
                t!(language, "illegal-wrong-board", board = self.cell(active))
            }
            Refusal::BadName(why) => t!(language, format!("name-{why}"), most = Name::MAX_CHARS),
            Refusal::TooEarly(left) => t!(language, "refusal-too-early", seconds = left.as_secs()),
            plain => t!(language, format!("refusal-{plain}")),
        }
    }
}
