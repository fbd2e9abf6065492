//! Another puzzle: first the lessons, and then practice without end or on past daily puzzles.

use std::sync::LazyLock;

use strum::VariantArray;

use super::attempt::{Attempt, PuzzleView};
use super::skill::Practice;
use super::streak::GRACE;
use super::view::PracticeView;
use super::{PracticeButton, daily, lesson, screen, store};
use crate::ai::puzzle::Puzzle;
use crate::db::{Db, Fault};
use crate::discord::{Context, Handled, Placement};
use crate::ids::{Scope, UserId};
use crate::locks::Workers;
use crate::rules::Variant;
use crate::thinker;
use crate::time::{Day, Timestamp};

/// Held during a long search, so that those leave the other cores to play.
static SEARCHING: LazyLock<Workers> = LazyLock::new(Workers::one);

const PAST_DAYS: i64 = 7;

pub async fn press(context: &Context, button: PracticeButton) -> Handled {
    use PracticeButton::{Lesson, Next, Open, Past, PastDay, Pick, Play, Redraw, Solution};
    let Context { db, caller, .. } = context;
    let user = caller.user;
    let is_new = matches!(button, Open | Lesson { .. });
    let placement = if is_new { Placement::Private } else { Placement::InPlace };
    let days = past_days(caller.clock.now);
    let stored = store::practice(db, user).await?;
    let before = stored.as_ref().map(|stored| &stored.practice);
    let mut practice = match (&button, before) {
        (&Lesson { variant }, _) => return lesson::begin(context, variant, placement),
        (Past, _) => {
            return Ok(context.reply(Placement::Private, move |it| screen::past(&days, it)));
        }
        (&PastDay { day }, _) if days.contains(&day) => {
            begin(before, daily::puzzle_of(&db.for_long_work(), day).await?, Some(day))
        }
        (PastDay { .. }, _) => {
            return Ok(context.reply(Placement::InPlace, move |it| screen::past(&days, it)));
        }
        (Open | Next, Some(last)) if last.is_graded && !last.attempt.is_over() => last.clone(),
        (Open | Next, _) | (_, None) => match next_lesson(db, user).await? {
            Some(variant) => return lesson::begin(context, variant, placement),
            None => begin(before, draw(before, caller.place.scope).await?, None),
        },
        (_, Some(present)) => present.clone(),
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
        Open | Next | Lesson { .. } | Past | PastDay { .. } | Redraw | Solution { .. } => None,
    };
    let view = PracticeView { practice, board };
    Ok(context.reply(placement, move |writer| screen::practice(&view, picked, writer)))
}

/// Latest first. A puzzle that can still be finished for points is not among them.
fn past_days(now: Timestamp) -> Vec<Day> {
    let open = (now - GRACE).day();
    (1..=PAST_DAYS).map(|back| Day(open.0 - back)).collect()
}

async fn next_lesson(db: &Db, user: UserId) -> Result<Option<Variant>, Fault> {
    let had = store::lessons(db, user).await?;
    Ok(Variant::VARIANTS.iter().copied().find(|variant| !had.contains(variant)))
}

async fn draw(last: Option<&Practice>, scope: Scope) -> Result<Puzzle, Fault> {
    let skill = last.map(Practice::skill_now).unwrap_or_default();
    let _turn = SEARCHING.turn(scope.0).await?;
    Ok(thinker::off_thread(move || skill.draw(&mut rand::rng())).await)
}

fn begin(last: Option<&Practice>, puzzle: Puzzle, day: Option<Day>) -> Practice {
    let skill = last.map(Practice::skill_now).unwrap_or_default();
    let number = last.map_or(1, |last| last.number + 1);
    Practice { number, puzzle, is_graded: day.is_none(), day, attempt: Attempt::default(), skill }
}
