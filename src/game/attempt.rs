//! One person's go at a day's puzzle, and their streak.

use super::{Day, Step};
use crate::ai::puzzle::{self, Puzzle, Ruling};
use crate::rules::{IllegalMove, Move, Record};

pub const TRIES: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub day: Day,
    /// The right moves so far, each with AiBot's defence.
    pub moves: Vec<Move>,
    pub misses: u8,
    /// The days in a row that were solved, up to `solved_day`.
    pub streak: i64,
    pub solved_day: Option<Day>,
}

/// A wrong move, played out to show why it fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    pub played: Move,
    pub answer: Option<Move>,
    pub after: Record,
}

impl Attempt {
    pub const fn new(day: Day) -> Self {
        Self { day, moves: Vec::new(), misses: 0, streak: 0, solved_day: None }
    }

    /// It never goes back a day, which a late click from before midnight would otherwise do.
    pub fn on(self, day: Day) -> Self {
        if day > self.day { Self { day, moves: Vec::new(), misses: 0, ..self } } else { self }
    }

    pub fn is_solved(&self) -> bool {
        self.solved_day == Some(self.day)
    }

    pub fn is_over(&self) -> bool {
        self.is_solved() || self.misses >= TRIES
    }

    pub fn step(&self) -> Step {
        Step(self.moves.len() as i64 + i64::from(self.misses))
    }

    /// Today's puzzle may still keep it going.
    pub fn current_streak(&self) -> i64 {
        let is_alive = self.solved_day.is_some_and(|solved| solved.0 + 1 >= self.day.0);
        if is_alive && self.misses < TRIES { self.streak } else { 0 }
    }

    pub fn moves_left(&self, puzzle: &Puzzle) -> u8 {
        puzzle.win_in.saturating_sub((self.moves.len() / 2) as u8)
    }

    pub fn record(&self, puzzle: &Puzzle) -> Result<Record, IllegalMove> {
        puzzle.start.continued(&self.moves)
    }

    /// A wrong move costs a try, and leaves the position as it was.
    pub fn play(&mut self, puzzle: &Puzzle, played: Move) -> Result<Option<Miss>, IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        let after = self.record(puzzle)?.continued(&[played])?;
        match puzzle::judge(*after.position(), self.moves_left(puzzle).saturating_sub(1)) {
            Ruling::Wins => {
                self.moves.push(played);
                (self.streak, self.solved_day) = (self.current_streak() + 1, Some(self.day));
            }
            Ruling::Right(defence) => self.moves.extend([played, defence]),
            Ruling::Wrong(answer) => {
                self.misses += 1;
                return Ok(Some(Miss {
                    played,
                    answer,
                    after: after.continued(answer.as_slice())?,
                }));
            }
        }
        Ok(None)
    }
}
