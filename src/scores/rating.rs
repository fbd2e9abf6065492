//! Ratings, which only duels move.

use skillratings::Outcomes;
use skillratings::elo::{EloConfig, EloRating, elo};

use crate::game::GameResult;

/// An Elo rating in whole points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rating {
    /// The rating less the 1000 that everyone starts with.
    pub gained: i64,
}

impl Rating {
    const START: i64 = 1000;

    pub const fn points(self) -> i64 {
        Self::START + self.gained
    }

    /// What this player gains with that result, which is also what the opponent loses.
    pub fn change(self, opponent: Self, result: GameResult) -> i64 {
        let [own, other] = [self, opponent].map(|side| EloRating { rating: side.points() as f64 });
        let outcome = match result {
            GameResult::Win => Outcomes::WIN,
            GameResult::Draw => Outcomes::DRAW,
            GameResult::Loss => Outcomes::LOSS,
        };
        let (after, _) = elo(&own, &other, &outcome, &EloConfig::new());
        (after.rating - own.rating).round() as i64
    }
}
