//! Who stood better at each point of a game. It is exact for the 3x3 games, and an estimate for
//! Ultimate.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use super::minimax::Prospect;
use super::ultimate::{self, Effort};
use super::{Level, scores};
use crate::rules::{Mark, Move, Outcome, Position, Record, Turn};

/// X's share of a win, in percent. A draw is a half.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance(u8);

impl Chance {
    pub const EVEN: u8 = 50;
    pub const CERTAIN: u8 = 100;

    const fn of(mark: Mark, percent: u8) -> Self {
        Self(Self(percent).percent_for(mark))
    }

    pub const fn percent_for(self, mark: Mark) -> u8 {
        match mark {
            Mark::X => self.0,
            Mark::O => Self::CERTAIN.saturating_sub(self.0),
        }
    }

    /// The side that stands clearly better, if one does.
    pub fn leader(self) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.percent_for(mark) >= 65)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assessment {
    pub chance: Chance,
    /// `None` once the game is over.
    pub best: Option<Move>,
}

/// An assessment of the empty board, and then of the position after each move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis(Vec<Assessment>);

impl Analysis {
    pub fn of(record: &Record) -> Self {
        let start = Position::start(record.variant());
        let positions = [start].into_iter().chain(record.turns().map(|turn| turn.after));
        Self(positions.map(|position| assess(&position)).collect())
    }

    pub fn chances(&self) -> Vec<Chance> {
        self.0.iter().map(|assessment| assessment.chance).collect()
    }

    /// Before and after that move.
    pub(super) fn around(&self, turn: &Turn) -> Option<[Assessment; 2]> {
        self.0.get(turn.number - 1..)?.first_chunk().copied()
    }
}

fn assess(position: &Position) -> Assessment {
    match best_move(position) {
        Some((best, percent)) => {
            Assessment { chance: Chance::of(position.turn(), percent), best: Some(best) }
        }
        None => {
            let winner = position.outcome().and_then(Outcome::winner);
            let chance = winner.map(|winner| Chance::of(winner, Chance::CERTAIN));
            Assessment { chance: chance.unwrap_or(Chance(Chance::EVEN)), best: None }
        }
    }
}

/// With the percentage that it gives its player.
fn best_move(position: &Position) -> Option<(Move, u8)> {
    if let Some(game) = position.boards() {
        let moves = game.legal_moves().collect();
        let choice = ultimate::search(game, moves, Effort::REVIEW, &|| false)?;
        return Some((choice.best, (100.0 * choice.chance).round() as u8));
    }
    let scores = scores(position, Level::Unbeatable);
    let (best, score) = scores.into_iter().min_by_key(|&(_, score)| -score)?;
    let percent = match score.prospect() {
        Prospect::Loss => 0,
        Prospect::Draw => Chance::EVEN,
        Prospect::Win => Chance::CERTAIN,
    };
    Some((best, percent))
}

/// As `52:40 48:36 100`: each chance with the best move. This text is stored, so it must not change.
impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let write = |Assessment { chance, best }: &Assessment| match best {
            Some(best) => format!("{}:{}", chance.0, best.number()),
            None => chance.0.to_string(),
        };
        f.write_str(&self.0.iter().map(write).collect::<Vec<_>>().join(" "))
    }
}

impl FromStr for Analysis {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = |word: &str| {
            let (chance, best) = word.split_once(':').unzip();
            Ok(Assessment {
                chance: Chance(chance.unwrap_or(word).parse()?),
                best: best.map(str::parse).transpose()?.map(Move::numbered),
            })
        };
        text.split(' ').map(read).collect::<Result<_, _>>().map(Self)
    }
}
