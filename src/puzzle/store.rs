//! Each day's puzzle and its solvers in each server, and each person's attempts and practice.

use sqlx::FromRow;

use super::attempt::Attempt;
use super::skill::{Practice, Skill};
use super::streak::{Daily, GRACE, Streak};
use crate::ai::puzzle::Puzzle;
use crate::db::{Changes, Columns, Db, Fault, Flag, MoveList, Query, sql};
use crate::game::{Player, PlayerRow, WITH_NAMES};
use crate::ids::{Scope, UserId};
use crate::rules::Variant;
use crate::scores::Ladder;
use crate::time::{Day, Timestamp};

/// For how many days `/settings` can count who has tried a puzzle.
const PUZZLERS_KEPT: i64 = 14;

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
struct AttemptRow {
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

fn attempt_columns(attempt: &Attempt) -> Columns {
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

pub async fn puzzle(db: &Db, day: Day) -> Result<Option<Puzzle>, Fault> {
    let row = db.fetch_optional(sql!("SELECT * FROM puzzles WHERE day = $1", day)).await?;
    let Some(PuzzleRow { variant, moves, win_in }) = row else { return Ok(None) };
    Ok(Some(Puzzle { start: moves.replay(variant)?, win_in }))
}

/// Moved on to `today`, if it was an earlier day's.
pub async fn daily(db: &Db, user: UserId, today: Day) -> Result<StoredDaily, Fault> {
    let select = sql!("SELECT * FROM attempts WHERE player = $1", user);
    let row: Option<DailyRow> = db.fetch_optional(select).await?;
    let revision = row.as_ref().map(|row| row.revision);
    Ok(StoredDaily { daily: row.map_or(Daily::new(today), Daily::from).on(today), revision })
}

/// The try on which that day's puzzle scored in that server, if it did.
pub async fn scored_try(
    db: &Db,
    scope: Scope,
    user: UserId,
    day: Day,
) -> Result<Option<u8>, Fault> {
    let select = "SELECT try_number FROM solvers WHERE day = $1 AND scope = $2 AND player = $3";
    let row: Option<(i64,)> = db.fetch_optional(sql!(select, day, scope, user)).await?;
    Ok(row.and_then(|(number,)| number.try_into().ok()))
}

/// Whether they have a result in that variant, in any server.
pub async fn has_played(db: &Db, user: UserId, variant: Variant) -> Result<bool, Fault> {
    let select = "SELECT COUNT(*) FROM standings WHERE player = $1 AND ladder = $2";
    let ladder = Ladder::AllTime { variant: Some(variant), against: None };
    Ok(db.count(sql!(select, user, ladder)).await? > 0)
}

/// How many in that server have solved the day's puzzle, on that try or on any, and the first
/// `named` of them.
pub async fn solvers(
    db: &Db,
    scope: Scope,
    day: Day,
    on_try: Option<u8>,
    named: i64,
) -> Result<(i64, Vec<Player>), Fault> {
    let listed = "WITH listed AS (SELECT *, COUNT(*) OVER () AS solvers FROM solvers
        WHERE day = $1 AND scope = $2 AND try_number = COALESCE($3, try_number) AND player
            NOT IN (SELECT player FROM restrictions WHERE scope = $2 AND kind = 'hidden')
        ORDER BY player LIMIT $4)";
    let select = sql!(listed, day, scope, on_try.map(i64::from), named).push(WITH_NAMES);
    let rows: Vec<SolverRow> = db.fetch_all(select.push("ORDER BY player").heavy(scope.0)).await?;
    let count = rows.first().map_or(0, |row| row.solvers);
    Ok((count, rows.into_iter().map(|row| row.player.into()).collect()))
}

/// A conflict if the day already has one.
pub fn add_puzzle(day: Day, Puzzle { start, win_in }: &Puzzle) -> Query {
    let insert = "INSERT INTO puzzles (day, variant, moves, win_in) VALUES ($1, $2, $3, $4)
        ON CONFLICT DO NOTHING";
    let moves = MoveList(start.moves().to_vec());
    sql!(insert, day, start.variant(), moves, i64::from(*win_in)).guard(1)
}

/// A conflict if they are one already.
pub fn add_solver(scope: Scope, user: UserId, day: Day, try_number: u8) -> Query {
    let insert = "INSERT INTO solvers (day, scope, player, try_number) VALUES ($1, $2, $3, $4)
        ON CONFLICT DO NOTHING";
    sql!(insert, day, scope, user, i64::from(try_number)).guard(1)
}

pub fn add_puzzler(scope: Scope, user: UserId, day: Day) -> Query {
    let insert =
        "INSERT INTO puzzlers (scope, day, player) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    sql!(insert, scope, day, user)
}

/// A conflict if it has changed since it was read.
pub fn save_daily(user: UserId, StoredDaily { daily, revision }: &StoredDaily) -> Changes {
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
    save_own_row("attempts", user, *revision, row)
}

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
    ungraded: Flag,
    day: Option<Day>,
    #[sqlx(flatten, try_from = "AttemptRow")]
    attempt: Attempt,
    #[sqlx(try_from = "i64")]
    grade: usize,
    halfway: Flag,
    run: i64,
    best_run: i64,
    /// With spaces between them.
    seen: String,
}

pub async fn practice(db: &Db, user: UserId) -> Result<Option<StoredPractice>, Fault> {
    let select = sql!("SELECT * FROM practice WHERE player = $1", user);
    let Some(row): Option<PracticeRow> = db.fetch_optional(select).await? else {
        return Ok(None);
    };
    let seen = row.seen.split_whitespace().map(str::to_owned).collect();
    let practice = Practice {
        number: row.number,
        puzzle: Puzzle { start: row.start.replay(row.variant)?, win_in: row.win_in },
        is_graded: !row.ungraded.0,
        day: row.day,
        attempt: row.attempt,
        skill: Skill {
            grade: row.grade,
            is_halfway: row.halfway.0,
            run: row.run,
            best_run: row.best_run,
            seen,
        },
    };
    Ok(Some(StoredPractice { practice, revision: row.revision }))
}

/// A conflict if their practice has changed since `stored` was read.
pub fn save_practice(user: UserId, stored: Option<&StoredPractice>, new: &Practice) -> Changes {
    let row = attempt_columns(&new.attempt)
        .set("number", new.number as i64)
        .set("variant", new.puzzle.start.variant())
        .set("start", MoveList(new.puzzle.start.moves().to_vec()))
        .set("win_in", i64::from(new.puzzle.win_in))
        .set("ungraded", Flag(!new.is_graded))
        .set("day", new.day)
        .set("grade", new.skill.grade as i64)
        .set("halfway", Flag(new.skill.is_halfway))
        .set("run", new.skill.run)
        .set("best_run", new.skill.best_run)
        .set("seen", new.skill.seen.join(" "));
    save_own_row("practice", user, stored.map(|stored| stored.revision), row)
}

/// Those that they have solved or skipped.
pub async fn lessons(db: &Db, user: UserId) -> Result<Vec<Variant>, Fault> {
    db.fetch_column(sql!("SELECT variant FROM lessons WHERE player = $1", user)).await
}

/// To skip one that they have learned takes nothing away.
pub fn note_lesson(user: UserId, variant: Variant, is_learned: bool) -> Query {
    let upsert = "INSERT INTO lessons (player, variant, learned) VALUES ($1, $2, $3)
        ON CONFLICT (player, variant) DO UPDATE SET learned = 1 WHERE excluded.learned = 1";
    sql!(upsert, user, variant, Flag(is_learned))
}

/// For a table with one row for each person. `revision` is `None` if they had none.
fn save_own_row(table: &'static str, user: UserId, revision: Option<i64>, row: Columns) -> Changes {
    let Some(revision) = revision else {
        return vec![row.set("player", user).set("revision", 1_i64).insert_into(table)];
    };
    let find = sql!("UPDATE ", user).push(table).push(" SET revision = revision WHERE player = $1");
    vec![find.guard_against_forgetting(), row.update(table, "player", user.0, revision)]
}

pub async fn prune(db: &Db, now: Timestamp) -> Result<(), Fault> {
    let solvers = "DELETE FROM solvers WHERE (day, scope, player) IN
        (SELECT day, scope, player FROM solvers WHERE day < $1 LIMIT 1000)";
    let puzzlers = "DELETE FROM puzzlers WHERE (scope, day, player) IN
        (SELECT scope, day, player FROM puzzlers WHERE day <= $1 - $2 LIMIT 1000)";
    // The daily post names yesterday's solvers.
    db.in_slices(&[sql!(solvers, (now - GRACE).day().previous())]).await?;
    db.in_slices(&[sql!(puzzlers, now.day(), PUZZLERS_KEPT)]).await?;
    db.in_slices(&[sql!("DELETE FROM puzzles WHERE day < $1 - 8", now.day())]).await
}

/// `attempts` and `practice` go first. A click that has read them then fails its guard.
pub async fn forget(db: &Db, user: UserId) -> Result<(), Fault> {
    let tables = ["attempts", "practice", "lessons", "solvers", "puzzlers"];
    db.commit(tables.map(|table| sql!("DELETE FROM ", user).push(table).push(" WHERE player = $1")))
        .await
}
