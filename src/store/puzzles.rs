//! Each day's puzzle, and each person's latest attempt, which is one for all servers.

use super::players::player_columns;
use super::restrictions::hidden_in;
use super::{Changes, Fault, Row, Statement, Store};
use crate::ai::puzzle::Puzzle;
use crate::game::{Attempt, Day, Player, Scope, UserId};

/// What the puzzle is called among the day's opponents.
pub const PUZZLE: &str = "puzzle";

#[derive(Clone, Debug)]
pub struct StoredAttempt {
    pub attempt: Attempt,
    revision: i64,
}

/// Who in one server has solved a day's puzzle.
#[derive(Clone, Debug, Default)]
pub struct Solvers {
    pub count: i64,
    pub some: Vec<Player>,
}

impl Store {
    pub async fn puzzle(&self, day: Day) -> Result<Option<Puzzle>, Fault> {
        let query = Statement::new("SELECT variant, moves, win_in FROM puzzles WHERE day = $1");
        let read = |row: &Row| Ok(Puzzle { start: row.record()?, win_in: small(row, "win_in")? });
        self.one(query.integer(day.0), read).await
    }

    /// Moved on to that day, if it was an earlier one's.
    pub async fn attempt(&self, user: UserId, day: Day) -> Result<StoredAttempt, Fault> {
        let query = Statement::new(
            "SELECT revision, day, moves, misses, streak, solved_day FROM attempts WHERE player = $1",
        );
        let read = |row: &Row| {
            let attempt = Attempt {
                day: Day(row.get("day")?),
                moves: row.moves()?,
                misses: small(row, "misses")?,
                streak: row.get("streak")?,
                solved_day: row.get::<Option<i64>>("solved_day")?.map(Day),
            };
            Ok(StoredAttempt { attempt: attempt.on(day), revision: row.get("revision")? })
        };
        let found = self.one(query.integer(user.0), read).await?;
        Ok(found.unwrap_or(StoredAttempt { attempt: Attempt::new(day), revision: 0 }))
    }

    pub async fn has_puzzle_points(
        &self,
        scope: Scope,
        user: UserId,
        day: Day,
    ) -> Result<bool, Fault> {
        let query = Statement::new(
            "SELECT points FROM day_bests WHERE player = $1 AND scope = $2 AND day = $3 AND opponent = $4",
        );
        let query = query.integer(user.0).integer(scope.0).integer(day.0).text(PUZZLE);
        Ok(self.one(query, |_| Ok(())).await?.is_some())
    }

    pub async fn solvers(&self, scope: Scope, day: Day, named: i64) -> Result<Solvers, Fault> {
        let query = Statement::new(concat!(
            "SELECT COUNT(*) OVER () AS solvers, players.player, ",
            player_columns!("players", ""),
            " FROM day_bests JOIN players USING (player, scope)
            WHERE day = $1 AND scope = $2 AND opponent = $3 AND player NOT IN ",
            hidden_in!("$2"),
            " ORDER BY players.player LIMIT $4",
        ));
        let query = query.integer(day.0).integer(scope.0).text(PUZZLE).integer(named);
        let read =
            |row: &Row| Ok((row.get::<i64>("solvers")?, row.player(UserId(row.get("player")?))?));
        let (counts, some): (Vec<i64>, _) = self.all(query, read).await?.into_iter().unzip();
        Ok(Solvers { count: counts.first().copied().unwrap_or_default(), some })
    }
}

impl Changes {
    /// A conflict if the day already has one.
    pub fn add_puzzle(&mut self, day: Day, puzzle: &Puzzle) {
        let insert = "INSERT INTO puzzles (day, variant, moves, win_in) VALUES ($1, $2, $3, $4)";
        let insert = Statement::new(insert).integer(day.0).text(puzzle.start.variant());
        self.0.push(insert.moves(puzzle.start.moves()).integer(i64::from(puzzle.win_in)));
    }

    /// A conflict if it has changed since it was read.
    pub fn save_attempt(&mut self, user: UserId, stored: &StoredAttempt) {
        let upsert = Statement::new(
            "INSERT INTO attempts AS old (player, revision, day, moves, misses, streak, solved_day)
            VALUES ($1, $2 + 1, $3, $4, $5, $6, $7)
            ON CONFLICT (player) DO UPDATE
            SET revision = $2 + 1, day = $3, moves = $4, misses = $5, streak = $6, solved_day = $7
            WHERE old.revision = $2",
        );
        let StoredAttempt { attempt, revision } = stored;
        let upsert = upsert.integer(user.0).integer(*revision).integer(attempt.day.0);
        let upsert = upsert.moves(&attempt.moves).integer(i64::from(attempt.misses));
        self.0.push(
            upsert.integer(attempt.streak).integer(attempt.solved_day.map(|day| day.0)).guard(),
        );
    }
}

fn small(row: &Row, column: &'static str) -> Result<u8, Fault> {
    row.get::<i64>(column)?.try_into().or(Err(Fault::Unreadable(column)))
}
