//! Practice puzzles and lessons.

use super::thinker::off_thread;
use super::{App, Caller, Failure, PuzzleView, until_settled};
use crate::ai::puzzle;
use crate::game::{Attempt, Practice, Step};
use crate::rules::{Move, Variant};
use crate::store::{Changes, renew_deadline};

/// What the caller wants of their practice. A number says which of their puzzles they were shown.
#[derive(Clone, Copy, Debug)]
pub enum PracticeRequest {
    /// The puzzle that is under way, or else the next.
    Next,
    Lesson(Variant),
    Look,
    Play {
        number: usize,
        step: Step,
        played: Move,
    },
}

#[derive(Clone, Debug)]
pub struct PracticeView {
    pub number: usize,
    /// `None` for a lesson.
    pub grade: Option<usize>,
    pub board: PuzzleView,
}

impl App {
    pub async fn practise(
        &self,
        caller: &Caller,
        request: PracticeRequest,
    ) -> Result<PracticeView, Failure> {
        until_settled(|| async {
            let stored = self.store.practice(caller.user).await?;
            let before = stored.as_ref().map(|stored| &stored.practice);
            let mut practice = match (request, before) {
                (PracticeRequest::Lesson(variant), _) => {
                    self.begin_puzzle(before, Some(variant)).await
                }
                (PracticeRequest::Next, Some(last)) if last.attempt.is_over() => {
                    self.begin_puzzle(before, None).await
                }
                (_, Some(present)) => present.clone(),
                (_, None) => self.begin_puzzle(None, None).await,
            };
            let played = match request {
                PracticeRequest::Play { number, step, played } if number == practice.number => {
                    Some((step, played))
                }
                _ => None,
            };
            let board =
                PuzzleView::after(practice.puzzle.clone(), practice.attempt, played).await?;
            practice.attempt = board.attempt.clone();
            if before != Some(&practice) {
                let mut changes = Changes::default();
                changes.save_practice(caller.user, stored.as_ref(), &practice);
                self.store.commit(changes).await?;
            }
            let grade = (!practice.is_lesson).then_some(practice.skill.grade);
            Ok(PracticeView { number: practice.number, grade, board })
        })
        .await
    }

    /// The lesson that was asked for, or else whatever suits the player after `last`.
    async fn begin_puzzle(&self, last: Option<&Practice>, lesson: Option<Variant>) -> Practice {
        let skill = last.map(Practice::skill_now).unwrap_or_default();
        let lesson = lesson.or(skill.next_lesson());
        let puzzle = match lesson {
            Some(variant) => puzzle::lesson(variant),
            None => {
                let recipe = skill.recipe();
                let _turn = self.making_practice.lock().await;
                off_thread(move || recipe.find(rand::random())).await
            }
        };
        // Neither the queue nor the search was a wait for the database.
        renew_deadline();
        let number = last.map_or(1, |last| last.number + 1);
        Practice { number, puzzle, is_lesson: lesson.is_some(), attempt: Attempt::default(), skill }
    }
}
