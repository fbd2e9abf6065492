//! Finds puzzles among the positions of random games.
//!
//! Every machine must find the same for a day, so the random numbers are of a named algorithm, and
//! a test pins some days.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::solver::{only_win, quickest_win};
use super::{Puzzle, glance, openings};
use crate::rules::{Mark, Move, Outcome, Position, Record, Variant};

/// More would make the search slow, and the puzzle a chore.
const MOST_CHOICES: usize = 16;

/// What kind of puzzle to find. Each number is how many moves X needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipe {
    Small(Variant, u8),
    /// Ultimate, in which the answer takes a board.
    Direct(u8),
    /// Ultimate, in which the answer does not look good at a glance.
    Hidden(u8),
}

/// `day` counts from 1970-01-01, which was a Thursday.
pub fn generate(day: i64) -> Puzzle {
    let week = (day + 3).div_euclid(7);
    let recipe = match (day + 3).rem_euclid(7) {
        0 => Recipe::Direct(2),
        1 => Recipe::Hidden(2),
        2 => return openings::of_week(week),
        3..=5 => Recipe::Hidden(3),
        _ => Recipe::Hidden(4),
    };
    recipe.find(day.cast_unsigned())
}

impl Recipe {
    /// The same seed gives the same puzzle.
    pub fn find(self, seed: u64) -> Puzzle {
        let (variant, win_in) = match self {
            Self::Small(variant, win_in) => (variant, win_in),
            Self::Direct(win_in) | Self::Hidden(win_in) => (Variant::Ultimate, win_in),
        };
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        loop {
            let game = random_game(variant, &mut rng);
            if game.position().outcome() != Some(Outcome::Win(Mark::X)) {
                continue;
            }
            // A forced win is likeliest shortly before one that was stumbled on.
            let turns: Vec<_> = game.turns().filter(|turn| turn.before.turn() == Mark::X).collect();
            let mut last_few = turns.iter().rev().take(usize::from(win_in) + 1);
            if let Some(turn) = last_few.find(|turn| self.fits(turn.before, win_in)) {
                return Puzzle { start: game.first(turn.number - 1), win_in };
            }
        }
    }

    fn fits(self, position: Position, win_in: u8) -> bool {
        let fewest = if position.boards().is_some() { 5 } else { 3 };
        let has_choices = (fewest..=MOST_CHOICES).contains(&position.legal_moves().len());
        if !has_choices || !has_two_safe_moves(position) {
            return false;
        }
        let suits = |answer: Move| match (self, position.boards()) {
            (Self::Direct(_), Some(game)) => glance::takes_board(game, answer),
            (Self::Hidden(_), Some(game)) => glance::is_hidden(game, answer),
            (Self::Small(..), _) | (_, None) => true,
        };
        // The glance is far cheaper than the search.
        position.legal_moves().any(suits) && only_win(position, win_in).is_some_and(suits)
    }
}

/// With fewer, the answer is just the one move that does not lose at once.
fn has_two_safe_moves(position: Position) -> bool {
    position.successors().filter(|&(_, after)| quickest_win(after, 1).is_none()).count() >= 2
}

fn random_game(variant: Variant, rng: &mut Xoshiro256PlusPlus) -> Record {
    let mut record = Record::new(variant);
    loop {
        let mut legal = record.position().legal_moves();
        let choice = rng.next_u64().checked_rem(legal.len() as u64);
        let next: Option<Move> = choice.and_then(|choice| legal.nth(choice as usize));
        if next.is_none_or(|next| record.play(next).is_err()) {
            return record;
        }
    }
}
