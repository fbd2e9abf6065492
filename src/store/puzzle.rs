//! Each day's puzzle, each person's latest attempts in any server, and the solvers in each.

use sqlx::FromRow;

use super::db::Columns;
use super::game_row::replay;
use super::players::{PlayerRow, WITH_NAMES};
use super::types::MoveList;
use super::{Changes, Result, Store, sql};
use crate::ai::puzzle::Puzzle;
use crate::game::{Attempt, Daily, Day, Ladder, Player, Scope, Streak, UserId};
use crate::rules::Variant;

#[derive(Clone, Debug)]
pub struct StoredDaily {
    pub daily: Daily,
    /// `None` for someone's first.
    revision: Option<i64>,
}

#[derive(FromRow)]
struct PuzzleRow {
    variant: Variant,
    moves: MoveList,
    #[sqlx(try_from = "i64")]
    win_in: u8,
}

#[derive(FromRow)]
struct SolverRow {
    #[sqlx(flatten)]
    player: PlayerRow,
    solvers: i64,
}

#[derive(FromRow)]
pub struct AttemptRow {
    moves: MoveList,
    #[sqlx(try_from = "i64")]
    misses: u8,
    wrong: MoveList,
}

impl From<AttemptRow> for Attempt {
    fn from(AttemptRow { moves, misses, wrong }: AttemptRow) -> Self {
        Self { moves: moves.0, misses, wrong: wrong.0 }
    }
}

pub fn attempt_columns(attempt: &Attempt) -> Columns {
    Columns::default()
        .set("moves", MoveList(attempt.moves.clone()))
        .set("misses", i64::from(attempt.misses))
        .set("wrong", MoveList(attempt.wrong.clone()))
}

#[derive(FromRow)]
struct DailyRow {
    revision: i64,
    day: Day,
    #[sqlx(flatten, try_from = "AttemptRow")]
    today: Attempt,
    yesterday_moves: MoveList,
    #[sqlx(try_from = "i64")]
    yesterday_misses: u8,
    yesterday_wrong: MoveList,
    streak: i64,
    best_streak: i64,
    solved: i64,
    solved_day: Option<Day>,
    rest_day: Option<Day>,
}

impl From<DailyRow> for Daily {
    fn from(row: DailyRow) -> Self {
        let yesterday = Attempt {
            moves: row.yesterday_moves.0,
            misses: row.yesterday_misses,
            wrong: row.yesterday_wrong.0,
        };
        let earlier = Streak {
            days: row.streak,
            best: row.best_streak,
            solved: row.solved,
            last_solved: row.solved_day,
            rest_day: row.rest_day,
        };
        Self { day: row.day, today: row.today, yesterday, earlier }
    }
}

impl Store {
    pub async fn puzzle(&self, day: Day) -> Result<Option<Puzzle>> {
        let row = self.fetch_optional(sql!("SELECT * FROM puzzles WHERE day = $1", day)).await?;
        let Some(PuzzleRow { variant, moves, win_in }) = row else { return Ok(None) };
        Ok(Some(Puzzle { start: replay(variant, moves)?, win_in }))
    }

    /// Moved on to `today`, if it was an earlier day's.
    pub async fn daily(&self, user: UserId, today: Day) -> Result<StoredDaily> {
        let select = sql!("SELECT * FROM attempts WHERE player = $1", user);
        let row: Option<DailyRow> = self.fetch_optional(select).await?;
        let revision = row.as_ref().map(|row| row.revision);
        Ok(StoredDaily { daily: row.map_or(Daily::new(today), Daily::from).on(today), revision })
    }

    /// The try on which that day's puzzle scored in that server, if it did.
    pub async fn scored_try(&self, scope: Scope, user: UserId, day: Day) -> Result<Option<u8>> {
        let select = "SELECT try_number FROM solvers WHERE day = $1 AND scope = $2 AND player = $3";
        let row: Option<(i64,)> = self.fetch_optional(sql!(select, day, scope, user)).await?;
        Ok(row.and_then(|(number,)| number.try_into().ok()))
    }

    /// Whether they have a result in that variant, in any server.
    pub async fn has_played(&self, user: UserId, variant: Variant) -> Result<bool> {
        let select = "SELECT COUNT(*) FROM standings WHERE player = $1 AND ladder = $2";
        let ladder = Ladder::AllTime { variant: Some(variant), against: None };
        Ok(self.count(sql!(select, user, ladder)).await? > 0)
    }

    /// How many in that server have solved the day's puzzle, on that try or on any, and the first
    /// `named` of them.
    pub async fn solvers(
        &self,
        scope: Scope,
        day: Day,
        on_try: Option<u8>,
        named: i64,
    ) -> Result<(i64, Vec<Player>)> {
        let listed = "WITH listed AS (SELECT *, COUNT(*) OVER () AS solvers FROM solvers
            WHERE day = $1 AND scope = $2 AND try_number = COALESCE($3, try_number) AND player
                NOT IN (SELECT player FROM restrictions WHERE scope = $2 AND kind = 'hidden')
            ORDER BY player LIMIT $4)";
        let select = sql!(listed, day, scope, on_try.map(i64::from), named).push(WITH_NAMES);
        let rows: Vec<SolverRow> =
            self.fetch_all(select.push("ORDER BY player").heavy(scope.0)).await?;
        let count = rows.first().map_or(0, |row| row.solvers);
        Ok((count, rows.into_iter().map(|row| row.player.into()).collect()))
    }
}

impl Changes {
    /// A conflict if the day already has one.
    pub fn add_puzzle(&mut self, day: Day, Puzzle { start, win_in }: &Puzzle) {
        let insert = "INSERT INTO puzzles (day, variant, moves, win_in) VALUES ($1, $2, $3, $4)
            ON CONFLICT DO NOTHING";
        let moves = MoveList(start.moves().to_vec());
        self.push(sql!(insert, day, start.variant(), moves, i64::from(*win_in)).guard(1));
    }

    /// A conflict if they are one already.
    pub fn add_solver(&mut self, scope: Scope, user: UserId, day: Day, try_number: u8) {
        let insert = "INSERT INTO solvers (day, scope, player, try_number) VALUES ($1, $2, $3, $4)
            ON CONFLICT DO NOTHING";
        self.push(sql!(insert, day, scope, user, i64::from(try_number)).guard(1));
    }

    /// A conflict if it has changed since it was read.
    pub fn save_daily(&mut self, user: UserId, StoredDaily { daily, revision }: &StoredDaily) {
        let row = attempt_columns(&daily.today)
            .set("day", daily.day)
            .set("yesterday_moves", MoveList(daily.yesterday.moves.clone()))
            .set("yesterday_misses", i64::from(daily.yesterday.misses))
            .set("yesterday_wrong", MoveList(daily.yesterday.wrong.clone()))
            .set("streak", daily.earlier.days)
            .set("best_streak", daily.earlier.best)
            .set("solved", daily.earlier.solved)
            .set("solved_day", daily.earlier.last_solved)
            .set("rest_day", daily.earlier.rest_day);
        self.save_own_row("attempts", user, *revision, row);
    }

    /// For a table with one row for each person. `revision` is `None` if they had none.
    pub(super) fn save_own_row(
        &mut self,
        table: &'static str,
        user: UserId,
        revision: Option<i64>,
        row: Columns,
    ) {
        let Some(revision) = revision else {
            return self.push(row.set("player", user).set("revision", 1_i64).insert_into(table));
        };
        let find =
            sql!("UPDATE ", user).push(table).push(" SET revision = revision WHERE player = $1");
        self.push(find.guard_against_forgetting());
        self.push(row.update(table, "player", user.0, revision));
    }
}
