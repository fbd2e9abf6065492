//! The daily puzzle.

use super::thinker::off_thread;
use super::{App, Caller, Failure, until_settled};
use crate::ai::puzzle::{self, Puzzle};
use crate::game::{Attempt, Day, Miss, PUZZLE_POINTS, Player, Refusal, Step};
use crate::rules::{Move, Record, Turn};
use crate::store::{Changes, Fault, NewBest, PUZZLE};

const SOLVERS_NAMED: i64 = 5;

#[derive(Clone, Debug)]
pub struct PuzzleView {
    pub puzzle: Puzzle,
    pub attempt: Attempt,
    /// Up to the position that is to be solved, or was.
    pub record: Record,
    /// What was just tried, if it was wrong.
    pub miss: Option<Miss>,
}

/// For sharing.
#[derive(Clone, Debug)]
pub struct PuzzleResult {
    pub view: PuzzleView,
    pub player: Player,
    /// In this server.
    pub solvers: i64,
    pub some_solvers: Vec<Player>,
}

impl App {
    /// Today's puzzle as the caller has left it. A move counts only on the board of that day and step.
    pub async fn puzzle(
        &self,
        caller: &Caller,
        played: Option<(Day, Step, Move)>,
    ) -> Result<PuzzleView, Failure> {
        until_settled(|| async {
            let mut stored = self.store.attempt(caller.user, caller.clock.now.day()).await?;
            let (day, step) = (stored.attempt.day, stored.attempt.step());
            let puzzle = self.puzzle_of(day).await?;
            let (mut changes, mut miss) = (Changes::default(), None);
            let is_current =
                |&(on, at, _): &_| (on, at) == (day, step) && !stored.attempt.is_over();
            if let Some((.., next)) = played.filter(is_current) {
                let (mut attempt, puzzle) = (stored.attempt.clone(), puzzle.clone());
                let judged =
                    off_thread(move || attempt.play(&puzzle, next).map(|miss| (attempt, miss)));
                (stored.attempt, miss) = judged.await.map_err(Refusal::from)?;
                changes.save_attempt(caller.user, &stored);
            }
            if stored.attempt.is_solved() {
                self.credit_puzzle(caller, day, &mut changes).await?;
            }
            self.store.commit(changes).await?;
            let record = stored.attempt.record(&puzzle).or(Err(Fault::Unreadable("moves")))?;
            Ok(PuzzleView { puzzle, attempt: stored.attempt, record, miss })
        })
        .await
    }

    /// The puzzle's moves for both sides.
    pub async fn solution(&self, view: &PuzzleView) -> Vec<Turn> {
        let puzzle = view.puzzle.clone();
        off_thread(move || puzzle.solution()).await
    }

    pub async fn puzzle_result(
        &self,
        caller: &Caller,
        view: PuzzleView,
    ) -> Result<PuzzleResult, Fault> {
        let solvers =
            self.store.solvers(caller.place.scope, view.attempt.day, SOLVERS_NAMED).await?;
        let player = Player { profile: caller.profile.clone(), ..self.player(caller).await? };
        Ok(PuzzleResult { view, player, solvers: solvers.count, some_solvers: solvers.some })
    }

    /// It is stored, so that an upgrade cannot change it under those who have begun.
    async fn puzzle_of(&self, day: Day) -> Result<Puzzle, Fault> {
        if let Some(puzzle) = self.store.puzzle(day).await? {
            return Ok(puzzle);
        }
        let _turn = self.making_puzzle.lock().await;
        if let Some(puzzle) = self.store.puzzle(day).await? {
            return Ok(puzzle);
        }
        let (puzzle, mut changes) =
            (off_thread(move || puzzle::generate(day.0)).await, Changes::default());
        changes.add_puzzle(day, &puzzle);
        self.store.commit(changes).await.map(|()| puzzle)
    }

    /// In each server where the solver opens it that day.
    async fn credit_puzzle(
        &self,
        caller: &Caller,
        day: Day,
        changes: &mut Changes,
    ) -> Result<(), Fault> {
        let (scope, user) = (caller.place.scope, caller.user);
        if !self.store.has_puzzle_points(scope, user, day).await?
            && !self.is_hidden(scope, user).await?
        {
            let best =
                NewBest { user, opponent: PUZZLE.to_owned(), before: 0, points: PUZZLE_POINTS };
            changes.note_player(scope, user, &caller.profile, None);
            changes.add_season_points(scope, day, &best);
        }
        Ok(())
    }
}
