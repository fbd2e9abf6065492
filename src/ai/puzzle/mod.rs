//! Puzzles: X to play and win in so many moves.

mod generator;
mod glance;
mod openings;
mod shape;
mod solver;
#[cfg(test)]
mod tests;

pub use generator::{Recipe, generate};
pub use shape::shape;
pub use solver::{Ruling, discreet_answer, judge};

use crate::rules::{Record, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Legal play up to the position.
    pub start: Record,
    /// How many moves X needs. No win is quicker. Only one first move is this quick.
    pub win_in: u8,
}

impl Puzzle {
    /// Both sides' moves: the quickest win against the longest defence.
    pub fn solution(&self) -> Vec<Turn> {
        solver::main_line(*self.start.position(), self.win_in)
    }
}
