//! Ultimate is too big to solve, so it is searched as deeply as a budget of positions allows.

mod board;
mod effort;
mod evaluation;
mod pattern;
mod searcher;
mod table;
#[cfg(test)]
mod tests;

use board::Bitboard;
pub use effort::Effort;
use evaluation::Eval;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
pub use searcher::Choice;
use searcher::{Candidate, Searcher};

use super::Level;
use crate::rules::{Move, Ultimate};

/// Easy overlooks all other moves, short of a win, so that a beginner can beat it.
const EASY_CANDIDATES: usize = 2;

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

/// The budget, and the most noise that is added to a move's score. Medium is Hard with slips.
const fn strength(level: Level) -> (Effort, Eval) {
    match level {
        Level::Easy => (Effort(0), 4_000),
        Level::Medium | Level::Hard => (Effort(200), 2_500),
        Level::Unbeatable => (Effort(1_400_000), 10),
    }
}
