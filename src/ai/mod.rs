//! AiBot and the coach. Time and randomness are arguments.

mod analysis;
mod classic;
mod hint;
mod minimax;
pub mod puzzle;
mod review;
#[cfg(test)]
mod tests;
mod ultimate;
mod vanishing;

pub use analysis::{Analysis, Chance};
pub use hint::{Hint, Reason, hint};
use minimax::Value;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
pub use review::{Judgement, Mistake, Verdict};

use crate::rules::{Move, Position, Variant};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Unbeatable,
}

/// What an Ultimate search has to share its time with. The 3x3 games never need to hurry.
#[derive(Clone, Copy)]
pub struct Pressure<'a> {
    pub searches: u32,
    pub out_of_time: &'a dyn Fn() -> bool,
}

impl Pressure<'_> {
    pub const NONE: Self = Self { searches: 1, out_of_time: &|| false };
}

/// The level's move, or `None` once the game is over.
pub fn choose(
    position: &Position,
    level: Level,
    pressure: Pressure,
    rng: &mut impl Rng,
) -> Option<Move> {
    let slips = rng.random_bool(slip_chance(level, position.variant()));
    let level = if slips { Level::Easy } else { level };
    match position {
        Position::Classic(_) | Position::Vanishing(_) => {
            best_of(&scores(position, level)).choose(rng).copied()
        }
        Position::Ultimate(game) => {
            let choice =
                ultimate::choose(game, level, pressure.searches, pressure.out_of_time, rng);
            choice.map(|choice| choice.best)
        }
    }
}

/// How often a level plays a move as Easy would, which still takes a win. These are tuned so that a
/// casual player wins about 90, 60 and 30 games in a hundred against Easy, Medium and Hard.
const fn slip_chance(level: Level, variant: Variant) -> f64 {
    match (level, variant) {
        (Level::Medium, Variant::Classic) => 0.35,
        (Level::Medium, Variant::Ultimate) => 0.4,
        (Level::Hard, Variant::Vanishing) => 0.04,
        _ => 0.0,
    }
}

/// What each move of a 3x3 game is worth to its player. Exact at the top level.
fn scores(position: &Position, level: Level) -> Vec<(Move, Value)> {
    match level {
        Level::Easy => minimax::scores(position, 1),
        Level::Medium => minimax::scores(position, 2),
        Level::Hard => minimax::scores(position, 4),
        Level::Unbeatable => match position {
            Position::Classic(_) => classic::scores(position),
            Position::Vanishing(game) => vanishing::scores(*game),
            // Too big to solve, so it has a search of its own.
            Position::Ultimate(_) => Vec::new(),
        },
    }
}

fn best_of(scores: &[(Move, Value)]) -> Vec<Move> {
    let best = scores.iter().map(|&(_, score)| score).max();
    scores.iter().filter(|&&(_, score)| Some(score) == best).map(|&(next, _)| next).collect()
}
