//! Season points. Only the day's best result counts: against each person, and against AiBot in each
//! variant.

use super::{Against, Credit, GameResult, UserId};
use crate::ai::Level;

/// For the daily puzzle, solved on the first, second or third try.
pub const fn puzzle_points(try_number: u8) -> i64 {
    match try_number {
        ..=1 => 6,
        2 => 4,
        3.. => 2,
    }
}

/// For a win. A draw is worth half.
pub const fn win_points(against: Against) -> i64 {
    match against {
        Against::Bot(Level::Easy) => 2,
        Against::Bot(Level::Medium) => 4,
        Against::Bot(Level::Hard) | Against::People => 6,
        Against::Bot(Level::Unbeatable) => 10,
    }
}

impl Credit {
    pub const fn season_points(self) -> i64 {
        match self.result {
            GameResult::Win => win_points(self.against),
            GameResult::Draw => win_points(self.against) / 2,
            GameResult::Loss => 0,
        }
    }
}

/// What a finished game added for each player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeasonPoints {
    pub host: i64,
    pub guest: i64,
}

/// A result that beats the day's best against one opponent.
#[derive(Clone, Copy, Debug)]
pub struct NewBest {
    pub user: UserId,
    pub before: i64,
    pub points: i64,
}
