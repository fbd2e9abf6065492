//! What the daily puzzle and practice share: judging a move, and the solution.

use super::Failure;
use super::thinker::off_thread;
use crate::ai::puzzle::Puzzle;
use crate::game::{Attempt, Miss, Refusal, Step};
use crate::rules::{Move, Record, Turn};
use crate::store::Fault;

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
    pub(super) async fn after(
        puzzle: Puzzle,
        mut attempt: Attempt,
        played: Option<(Step, Move)>,
    ) -> Result<Self, Failure> {
        let played = played.filter(|&(step, next)| attempt.takes(step, next));
        let judge = move || {
            let judged = played.map(|(_, next)| attempt.play(&puzzle, next)).transpose();
            let miss = judged.map_err(Refusal::from)?.flatten();
            let record = attempt.record(&puzzle).or(Err(Fault::Unreadable("moves")))?;
            Ok(Self { puzzle, attempt, record, miss })
        };
        if played.is_some() { off_thread(judge).await } else { judge() }
    }

    /// The puzzle's moves for both sides.
    pub async fn solution(&self) -> Vec<Turn> {
        let puzzle = self.puzzle.clone();
        off_thread(move || puzzle.solution()).await
    }
}
