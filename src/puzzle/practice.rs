//! Another puzzle: the lessons, and practice without end.

use std::sync::LazyLock;

use super::attempt::{Attempt, PuzzleView};
use super::skill::Practice;
use super::view::PracticeView;
use super::{PracticeButton, screen, store};
use crate::db::Fault;
use crate::discord::{Context, Handled, Placement};
use crate::ids::Scope;
use crate::locks::Workers;
use crate::rules::Variant;
use crate::{ai, thinker};

/// Held during a long search, so that those leave the other cores to play.
static SEARCHING: LazyLock<Workers> = LazyLock::new(Workers::one);

pub async fn press(context: &Context, button: PracticeButton) -> Handled {
    use PracticeButton::{Lesson, Next, Open, Pick, Play, Redraw, Solution};
    let user = context.caller.user;
    let scope = context.caller.place.scope;
    let stored = store::practice(&context.db, user).await?;
    let before = stored.as_ref().map(|stored| &stored.practice);
    let mut practice = match (&button, before) {
        (&Lesson { variant }, _) => begin_puzzle(before, Some(variant), scope).await?,
        (Open | Next, Some(last)) if last.attempt.is_over() => {
            begin_puzzle(before, None, scope).await?
        }
        (_, Some(present)) => present.clone(),
        (_, None) => begin_puzzle(None, None, scope).await?,
    };
    let played = match button {
        Play { puzzle, step, played } if puzzle == practice.number => Some((step, played)),
        _ => None,
    };
    let board = PuzzleView::after(practice.puzzle.clone(), practice.attempt, played).await?;
    practice.attempt = board.attempt.clone();
    if before != Some(&practice) {
        // The search for a puzzle may have used up the click's time.
        context
            .db
            .for_long_work()
            .commit(store::save_practice(user, stored.as_ref(), &practice))
            .await?;
    }

    let picked = match button {
        Solution { puzzle, number } if puzzle == practice.number && board.attempt.is_over() => {
            let turns = board.solution().await;
            let step_id = move |number| Solution { puzzle, number };
            let draw = move |writer| screen::solution(&turns, number, step_id, Redraw, writer);
            return Ok(context.reply(Placement::InPlace, draw));
        }
        Pick { puzzle, step, board } => {
            (puzzle == practice.number && step == practice.attempt.step()).then_some(board)
        }
        // A tap on a mark leaves its small board open.
        Play { puzzle, step, played } => {
            (puzzle == practice.number && step == practice.attempt.step()).then_some(played.board())
        }
        Open | Next | Lesson { .. } | Redraw | Solution { .. } => None,
    };
    let is_new = matches!(button, Open | Lesson { .. });
    let placement = if is_new { Placement::Private } else { Placement::InPlace };
    let grade = (!practice.is_lesson).then_some(practice.skill.grade);
    let view = PracticeView { number: practice.number, grade, board };
    Ok(context.reply(placement, move |writer| screen::practice(&view, picked, writer)))
}

/// The lesson that was asked for, or else whatever suits the player after `last`.
async fn begin_puzzle(
    last: Option<&Practice>,
    lesson: Option<Variant>,
    scope: Scope,
) -> Result<Practice, Fault> {
    let skill = last.map(Practice::skill_now).unwrap_or_default();
    let lesson = lesson.or(skill.next_lesson());
    let puzzle = match lesson {
        Some(variant) => ai::puzzle::lesson(variant),
        None => {
            let recipe = skill.recipe();
            let _turn = SEARCHING.turn(scope.0).await?;
            thinker::off_thread(move || recipe.find(rand::random())).await
        }
    };
    let number = last.map_or(1, |last| last.number + 1);
    Ok(Practice { number, puzzle, is_lesson: lesson.is_some(), attempt: Attempt::default(), skill })
}
