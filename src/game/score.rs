use std::ops::Add;
use std::str::FromStr;

use strum::ParseError;

use super::{Ladder, UserId};
use crate::ai::Level;
use crate::rules::{Mark, Outcome, Variant};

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
pub enum Against {
    #[strum(serialize = "people")]
    People,
    #[strum(transparent)]
    Bot(Level),
}

impl Against {
    pub fn all() -> impl Iterator<Item = Self> {
        let levels = <Level as strum::VariantArray>::VARIANTS;
        [Self::People].into_iter().chain(levels.iter().copied().map(Self::Bot))
    }
}

impl FromStr for Against {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        Self::all().find(|against| against.to_string() == name).ok_or(ParseError::VariantNotFound)
    }
}

/// What one finished game adds for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Credit {
    pub user: UserId,
    pub variant: Variant,
    pub against: Against,
    pub result: GameResult,
}

impl Credit {
    pub fn ladders(self) -> [Ladder; 4] {
        let variant = Some(self.variant);
        let against = Some(self.against);
        [(None, None), (None, against), (variant, None), (variant, against)]
            .map(|(variant, against)| Ladder::AllTime { variant, against })
    }
}
