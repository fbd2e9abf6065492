//! Season points. From each opponent, only the day's best result counts.

use super::{Against, Credit, GameResult};
use crate::ai::Level;

pub const PUZZLE_POINTS: i64 = 6;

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
