//! What games come to, for one player.

use std::ops::Add;

use sqlx::FromRow;

use crate::rules::{Mark, Outcome};

/// An outcome from one player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Win,
    Draw,
    Loss,
}

impl GameResult {
    pub fn of(mark: Mark, outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win(winner) if winner == mark => Self::Win,
            Outcome::Win(_) => Self::Loss,
            Outcome::Draw => Self::Draw,
        }
    }

    pub const fn opposite(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Draw => Self::Draw,
            Self::Loss => Self::Win,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromRow)]
pub struct Tally {
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
}

impl Tally {
    pub const fn games(self) -> i64 {
        self.wins + self.draws + self.losses
    }

    pub const fn opposite(self) -> Self {
        Self { wins: self.losses, draws: self.draws, losses: self.wins }
    }
}

impl From<GameResult> for Tally {
    fn from(result: GameResult) -> Self {
        let count = |counted| i64::from(result == counted);
        Self {
            wins: count(GameResult::Win),
            draws: count(GameResult::Draw),
            losses: count(GameResult::Loss),
        }
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, Self { wins, draws, losses }: Self) -> Self {
        Self { wins: self.wins + wins, draws: self.draws + draws, losses: self.losses + losses }
    }
}

/// What a finished game added for each player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeasonPoints {
    pub owner: i64,
    pub guest: i64,
}
