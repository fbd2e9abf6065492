//! The daily puzzle: X to play and win in so many moves.

mod generator;
mod solver;
#[cfg(test)]
mod tests;

pub use generator::generate;
pub use solver::{Ruling, judge};

use crate::rules::{Record, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Legal play up to the position.
    pub start: Record,
    /// X's own moves. No win is quicker, and only one first move is this quick.
    pub win_in: u8,
}

impl Puzzle {
    /// Both sides' moves: the quickest win against the longest defence.
    pub fn solution(&self) -> Vec<Turn> {
        solver::main_line(*self.start.position(), self.win_in)
    }
}
