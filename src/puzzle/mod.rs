//! Puzzles: the daily one, lessons, and practice without end.

mod attempt;
mod course;
mod daily;
mod lesson;
#[cfg(test)]
mod lesson_tests;
mod practice;
mod screen;
mod skill;
mod store;
mod streak;
#[cfg(test)]
mod tests;
mod view;

pub use attempt::{Attempt, PuzzleView, TRIES};
pub use daily::{press as press_daily, puzzle_of};
pub use lesson::{LessonButton, press as press_lesson};
pub use practice::press as press_practice;
pub use screen::{daily_button, daily_title, practice_button, puzzle_text, solution_text};
pub use store::{forget, prune, solvers};
use streak::Streak;

use crate::db::{Db, Fault};
use crate::discord::{Access, Command, buttons};
use crate::i18n::{Language, msg, t};
use crate::ids::{Step, UserId};
use crate::rules::{Cell, Move, Variant};
use crate::time::{Day, Timestamp};

pub const COMMAND: Command = Command {
    name: "daily",
    description: msg!("command-daily"),
    options: Vec::new,
    access: Access::Everyone,
    is_private: true,
    run: |context, _| Box::pin(daily::press(context, DailyButton::Open)),
};

buttons! {
    pub enum DailyButton {
        "daily" => Open,
        "daily-skip" => SkipLesson { variant: Variant },
        "daily-show" => Redraw { day: Day, step: Step },
        "daily-play" => Play { day: Day, step: Step, played: Move },
        "daily-pick" => Pick { day: Day, step: Step, board: Cell },
        "daily-share" => Share { day: Day, step: Step },
        "daily-solution" => Solution { day: Day, step: Step, number: usize },
    }
}

buttons! {
    /// `puzzle` counts the player's practice puzzles.
    pub enum PracticeButton {
        "practice" => Open,
        /// The same as `Open`, in place of a puzzle that is over.
        "practice-next" => Next,
        "practice-lesson" => Lesson { variant: Variant },
        "practice-past" => Past,
        "practice-day" => PastDay { day: Day },
        "practice-show" => Redraw,
        "practice-play" => Play { puzzle: usize, step: Step, played: Move },
        "practice-pick" => Pick { puzzle: usize, step: Step, board: Cell },
        "practice-solution" => Solution { puzzle: usize, number: usize },
    }
}

pub fn steps_through_a_solution(id: &str) -> bool {
    matches!(DailyButton::parse(id), Some(DailyButton::Solution { .. }))
        || matches!(PracticeButton::parse(id), Some(PracticeButton::Solution { .. }))
}

/// What a player's card says of their puzzles.
pub async fn card_facts(
    db: &Db,
    user: UserId,
    now: Timestamp,
    language: Language,
) -> Result<Vec<String>, Fault> {
    let daily = store::daily(db, user, now.day()).await?.daily;
    let Streak { solved, best, .. } = daily.streak();
    let mut facts = Vec::new();
    if solved > 0 {
        let streak = t!(language, "puzzle-streak", days = daily.current_streak(now));
        let best = t!(language, "card-best-streak", days = best);
        facts.extend([t!(language, "card-puzzles", count = solved), format!("{streak} · {best}")]);
    }
    let best_run =
        store::practice(db, user).await?.map_or(0, |it| it.practice.skill_now().best_run);
    facts.extend((best_run > 0).then(|| t!(language, "card-best-run", count = best_run)));
    Ok(facts)
}
