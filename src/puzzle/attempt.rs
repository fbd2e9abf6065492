//! How far someone has got with one puzzle.

use crate::ai::puzzle::{Puzzle, Ruling};
use crate::db::Fault;
use crate::discord::Failure;
use crate::game::Tap;
use crate::ids::Step;
use crate::picture::Drawing;
use crate::rules::{Cell, IllegalMove, Move, Outcome, Record, Turn};
use crate::{ai, thinker};

pub const TRIES: u8 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    /// The right moves so far, each with AiBot's defence.
    pub moves: Vec<Move>,
    pub misses: u8,
    /// The wrong moves that have been tried in the present position.
    pub wrong: Vec<Move>,
}

/// A wrong move, and how it fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Miss {
    pub played: Move,
    /// `None` if the move ends the game, or every answer would give the solution away.
    pub answer: Option<Move>,
    pub flaw: Flaw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Loses,
    Draws,
    TooSlow,
    /// It has been tried before, and costs nothing more.
    Repeated,
}

impl Attempt {
    /// Only the winning move has no defence after it.
    pub const fn is_solved(&self) -> bool {
        self.moves.len() % 2 == 1
    }

    pub const fn is_over(&self) -> bool {
        self.is_solved() || self.misses >= TRIES
    }

    pub fn is_under_way(&self) -> bool {
        !self.is_over() && *self != Self::default()
    }

    /// Which try this is, from 1.
    pub const fn try_number(&self) -> u8 {
        self.misses + 1
    }

    /// No attempt is ever at it, so a tap that names it only has the puzzle drawn again.
    pub const NO_STEP: Step = Step(-1);

    pub fn step(&self) -> Step {
        Step(self.moves.len() as i64 + i64::from(self.misses))
    }

    /// Whether to judge a move that was made on the board as it was at `step`.
    fn takes(&self, step: Step) -> bool {
        !self.is_over() && step == self.step()
    }

    pub fn moves_left(&self, puzzle: &Puzzle) -> u8 {
        puzzle.win_in.saturating_sub((self.moves.len() / 2) as u8)
    }

    pub fn record(&self, puzzle: &Puzzle) -> Result<Record, IllegalMove> {
        puzzle.start.continued(&self.moves)
    }

    /// A new wrong move costs a try, and leaves the position as it was.
    pub fn play(&mut self, puzzle: &Puzzle, played: Move) -> Result<Option<Miss>, IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        let before = self.record(puzzle)?;
        let after = before.continued(&[played])?;
        match ai::puzzle::judge(*after.position(), self.moves_left(puzzle).saturating_sub(1)) {
            Ruling::Wins => self.moves.push(played),
            Ruling::Right(defence) => self.moves.extend([played, defence]),
            Ruling::Wrong(reply) => {
                let answer = ai::puzzle::discreet_answer(
                    *before.position(),
                    played,
                    self.moves_left(puzzle),
                );
                if self.wrong.contains(&played) {
                    return Ok(Some(Miss { played, answer, flaw: Flaw::Repeated }));
                }
                let flaw = match after.continued(answer.or(reply).as_slice())?.position().outcome()
                {
                    Some(Outcome::Win(_)) => Flaw::Loses,
                    Some(Outcome::Draw) => Flaw::Draws,
                    None => Flaw::TooSlow,
                };
                self.misses += 1;
                self.wrong.push(played);
                return Ok(Some(Miss { played, answer, flaw }));
            }
        }
        self.wrong.clear();
        Ok(None)
    }
}

#[derive(Clone, Debug)]
pub struct PuzzleView {
    pub puzzle: Puzzle,
    pub attempt: Attempt,
    /// Up to the position that is to be solved, or was.
    pub record: Record,
    /// What was just tried, if it was wrong.
    pub miss: Option<Miss>,
}

impl PuzzleView {
    /// The puzzle as that attempt stands, and then with the move that was made at that step.
    pub async fn after(
        puzzle: Puzzle,
        mut attempt: Attempt,
        played: Option<(Step, Move)>,
    ) -> Result<Self, Failure> {
        let before = attempt.record(&puzzle).or(Err(Fault::Unreadable("moves")))?;
        let is_free = |next| !Tap::Play(next).is_on_a_mark(before.position());
        let played = played.filter(|&(step, next)| attempt.takes(step) && is_free(next));
        let judge = move || {
            let judged = played.map(|(_, next)| attempt.play(&puzzle, next)).transpose();
            let miss = judged?.flatten();
            let record = attempt.record(&puzzle).or(Err(Fault::Unreadable("moves")))?;
            Ok(Self { puzzle, attempt, record, miss })
        };
        if played.is_some() { thinker::off_thread(judge).await } else { judge() }
    }

    pub fn drawing(&self, picked: Option<Cell>) -> Drawing {
        Drawing::of(&self.record, picked, !self.attempt.is_over())
    }

    /// The wrong move that was just tried, with its answer.
    pub fn drawing_of_miss(&self) -> Option<Drawing> {
        let Miss { played, answer, .. } = self.miss?;
        let moves = Vec::from_iter([played].into_iter().chain(answer));
        Some(Drawing::of(&self.record.continued(&moves).ok()?, None, false))
    }

    /// The puzzle's moves for both sides.
    pub async fn solution(&self) -> Vec<Turn> {
        let puzzle = self.puzzle.clone();
        thinker::off_thread(move || puzzle.solution()).await
    }
}
