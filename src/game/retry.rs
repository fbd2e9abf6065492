//! Playing on from a position of a finished game, against AiBot and for no score.

use super::{Game, Mode, UserId};
use crate::ai::Level;
use crate::rules::{Mark, Record};

/// Nothing depends on its result, so it is not stored: its buttons carry it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Retry {
    pub level: Level,
    pub record: Record,
}

impl Retry {
    /// As it was before that side's last move, if it has made one.
    pub fn undone(&self, side: Mark) -> Option<Self> {
        let last = self.record.turns().filter(|turn| turn.before.turn() == side).last()?;
        Some(Self { level: self.level, record: self.record.first(last.number - 1) })
    }
}

impl Game {
    /// From after that many moves, at this game's level, or else at the top one.
    pub fn retry(&self, moves: usize) -> Retry {
        let level = self.bot_level().unwrap_or(Level::Unbeatable);
        Retry { level, record: self.record.first(moves) }
    }

    /// `None` for an onlooker, and for someone who played both sides.
    pub fn side_of(&self, user: UserId) -> Option<Mark> {
        self.mark_of(user).filter(|_| self.solo().is_none_or(|it| it.mode != Mode::TwoPlayers))
    }
}
