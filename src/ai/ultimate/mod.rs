//! Ultimate is too big to solve, so it is searched as deeply as a budget of positions allows.

mod board;
mod evaluation;
mod pattern;
mod searcher;
mod table;
#[cfg(test)]
mod tests;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::Level;
use crate::rules::{Move, Ultimate};
use board::Bitboard;
use evaluation::Eval;
use searcher::{Candidate, Searcher};

/// Easy overlooks all other moves, short of a win, so that a beginner can beat it.
const EASY_CANDIDATES: usize = 2;

/// How many positions a search may visit. It looks one move ahead whatever its budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort(u32);

impl Effort {
    pub const REVIEW: Self = Self(100_000);
    const HURRIED: Self = Self(2_000);

    /// One search's share when that many are waiting.
    pub fn shared_by(self, searches: u32) -> Self {
        let floor = self.0.min(Self::HURRIED.0);
        Self((self.0 / searches.max(1)).max(floor))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub best: Move,
    /// The mover's estimated share of a win, from 0 to 1. A draw is a half.
    pub chance: f32,
}

/// The best of some moves, or `None` if none of them is legal.
pub fn search(
    game: &Ultimate,
    candidates: Vec<Move>,
    effort: Effort,
    out_of_time: &dyn Fn() -> bool,
) -> Option<Choice> {
    let legal = candidates.into_iter().filter(|&next| game.play(next).is_ok());
    let candidates = legal.map(|next| Candidate { next, noise: 0 }).collect();
    Searcher::new(effort, out_of_time).best_of(game, candidates)
}

/// The level's move, or `None` once the game is over.
pub fn choose(
    game: &Ultimate,
    level: Level,
    searches: u32,
    out_of_time: &dyn Fn() -> bool,
    rng: &mut impl Rng,
) -> Option<Choice> {
    let (effort, most_noise) = strength(level);
    let candidate = |next| Candidate { next, noise: rng.random_range(0..=most_noise) };
    let mut candidates: Vec<_> = game.legal_moves().map(candidate).collect();
    candidates.shuffle(rng);
    if level == Level::Easy {
        let board = Bitboard::of(game);
        candidates.sort_by_key(|candidate| !board.wins(candidate.next.into()));
        candidates.truncate(EASY_CANDIDATES);
    }
    Searcher::new(effort.shared_by(searches), out_of_time).best_of(game, candidates)
}

/// Lower levels are noisier too, which keeps the levels apart when all have to hurry.
const fn strength(level: Level) -> (Effort, Eval) {
    match level {
        Level::Easy => (Effort(0), 4_000),
        Level::Medium => (Effort(200), 2_500),
        Level::Hard => (Effort(2_000), 700),
        Level::Unbeatable => (Effort(1_400_000), 10),
    }
}
