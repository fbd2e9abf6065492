//! Each person's practice. It is one row, which the next puzzle replaces.

use sqlx::FromRow;

use super::game_row::replay;
use super::puzzle::{AttemptRow, attempt_columns};
use super::types::{Flag, MoveList};
use super::{Changes, Result, Store, sql};
use crate::ai::puzzle::Puzzle;
use crate::game::{Attempt, Practice, Skill, UserId};
use crate::rules::Variant;

pub struct StoredPractice {
    pub practice: Practice,
    revision: i64,
}

#[derive(FromRow)]
struct PracticeRow {
    revision: i64,
    #[sqlx(try_from = "i64")]
    number: usize,
    variant: Variant,
    start: MoveList,
    #[sqlx(try_from = "i64")]
    win_in: u8,
    is_lesson: Flag,
    #[sqlx(flatten, try_from = "AttemptRow")]
    attempt: Attempt,
    #[sqlx(try_from = "i64")]
    grade: usize,
    /// The names of variants, with spaces between them.
    learned: String,
}

impl Store {
    pub async fn practice(&self, user: UserId) -> Result<Option<StoredPractice>> {
        let select = sql!("SELECT * FROM practice WHERE player = $1", user);
        let Some(row): Option<PracticeRow> = self.fetch_optional(select).await? else {
            return Ok(None);
        };
        let learned = row.learned.split(' ').filter_map(|name| name.parse().ok()).collect();
        let practice = Practice {
            number: row.number,
            puzzle: Puzzle { start: replay(row.variant, row.start)?, win_in: row.win_in },
            is_lesson: row.is_lesson.0,
            attempt: row.attempt,
            skill: Skill { grade: row.grade, learned },
        };
        Ok(Some(StoredPractice { practice, revision: row.revision }))
    }
}

impl Changes {
    /// A conflict if their practice has changed since `stored` was read.
    pub fn save_practice(&mut self, user: UserId, stored: Option<&StoredPractice>, new: &Practice) {
        let learned: Vec<_> = new.skill.learned.iter().map(Variant::to_string).collect();
        let row = attempt_columns(&new.attempt)
            .set("number", new.number as i64)
            .set("variant", new.puzzle.start.variant())
            .set("start", MoveList(new.puzzle.start.moves().to_vec()))
            .set("win_in", i64::from(new.puzzle.win_in))
            .set("is_lesson", Flag(new.is_lesson))
            .set("grade", new.skill.grade as i64)
            .set("learned", learned.join(" "));
        self.save_own_row("practice", user, stored.map(|stored| stored.revision), row);
    }
}
