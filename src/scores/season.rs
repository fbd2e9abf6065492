//! Season points. Only the day's best result counts: against AiBot in each variant, and against
//! each of three people. A season is a ladder in `standings`, and a title is a past month's top row.

use super::credit::{Against, Credit};
use super::ladder::Ladder;
use super::standings::{self, Addition};
use crate::ai::Level;
use crate::db::{Db, Fault, Query, sql};
use crate::game::{GameResult, Player, Tally};
use crate::ids::{Scope, UserId};
use crate::rules::Variant;
use crate::time::{Day, Month};

const CHAMPIONS_NAMED: i64 = 3;
/// A duel that is given up or lost on time before this move gives no points.
pub const LEAST_MOVES: usize = 5;

/// The third best result that `subject.player` has had from other people than `$3`, in the scope `$1`
/// on the day `$2`. A person is stored as a number, which has no lower case.
pub(super) const THIRD_BEST: &str = "COALESCE((SELECT points FROM day_bests other
    WHERE other.player = subject.player AND other.scope = $1 AND other.day = $2
        AND other.opponent <> $3 AND other.opponent = UPPER(other.opponent)
    ORDER BY points DESC LIMIT 1 OFFSET 2), 0)";

/// For the daily puzzle, solved on the first, second or third try.
pub const fn puzzle_points(try_number: u8) -> i64 {
    match try_number {
        ..=1 => 6,
        2 => 4,
        3.. => 2,
    }
}

/// For a win. A draw is worth half. A solved variant pays less, since a win there can be learned
/// by heart.
pub const fn win_points(against: Against, variant: Variant) -> i64 {
    let [solved, ultimate] = match against {
        Against::Bot(Level::Easy) => [1, 2],
        Against::Bot(Level::Medium) => [2, 4],
        Against::Bot(Level::Hard) => [3, 6],
        Against::Bot(Level::Unbeatable) => [4, 10],
        Against::People => [6, 6],
    };
    if variant.is_solved() { solved } else { ultimate }
}

impl Credit {
    pub const fn season_points(self) -> i64 {
        match self.result {
            GameResult::Win => win_points(self.against, self.variant),
            GameResult::Draw => win_points(self.against, self.variant) / 2,
            GameResult::Loss => 0,
        }
    }
}

/// A result beside the day's best against the same opponent.
#[derive(Clone, Copy, Debug)]
pub struct NewBest {
    user: UserId,
    before: i64,
    /// Against a person: the result that this one would push out of the best three.
    third_best: Option<i64>,
    points: i64,
}

impl NewBest {
    pub const fn of(credit: Credit, before: i64, third_best: Option<i64>) -> Self {
        Self { user: credit.user, before, third_best, points: credit.season_points() }
    }

    pub fn gain(self) -> i64 {
        (self.points - self.before.max(self.third_best.unwrap_or(0))).max(0)
    }

    pub fn row(self, day: Day) -> Option<Addition> {
        (self.gain() > 0).then(|| addition(self.user, day.month(), self.gain()))
    }
}

pub fn addition(user: UserId, month: Month, points: i64) -> Addition {
    Addition {
        user,
        ladder: Ladder::Season(month),
        tally: Tally::default(),
        points,
        rating_before: None,
    }
}

/// The points that the player has had from that opponent. `None` if they are hidden, and get none.
pub async fn day_best(
    db: &Db,
    scope: Scope,
    user: UserId,
    day: Day,
    opponent: &str,
) -> Result<Option<i64>, Fault> {
    let select = "SELECT COALESCE((SELECT points FROM day_bests
            WHERE player = $2 AND scope = $1 AND day = $3 AND opponent = $4), 0)
        WHERE NOT EXISTS
            (SELECT 1 FROM restrictions WHERE scope = $1 AND kind = 'hidden' AND player = $2)";
    Ok(db.fetch_column(sql!(select, scope, user, day, opponent)).await?.pop())
}

/// For those that gain anything. A conflict if one of them has changed since it was read.
pub fn save_day_bests(scope: Scope, day: Day, opponent: &str, bests: &[NewBest]) -> Option<Query> {
    let mut bests: Vec<_> = bests.iter().filter(|best| best.gain() > 0).collect();
    bests.sort_by_key(|best| best.user);
    let with = sql!("WITH bests (player, was, points, third_best) AS (", scope, day, opponent);
    let with = with.push_values(&bests, |row, it| {
        row.bind(it.user).bind(it.before).bind(it.points).bind(it.third_best)
    });
    let insert = ") INSERT INTO day_bests AS old (player, scope, day, opponent, points)
        SELECT player, $1, $2, $3, points FROM bests subject WHERE third_best IS NULL OR third_best = ";
    let or_update =
        " ON CONFLICT (player, scope, day, opponent) DO UPDATE SET points = excluded.points
        WHERE (old.player, old.points) IN (SELECT player, was FROM bests)";
    (!bests.is_empty())
        .then(|| with.push(insert).push(THIRD_BEST).push(or_update).guard(bests.len()))
}

/// Those who share a month's title.
#[derive(Clone, Debug)]
pub struct Champions {
    pub month: Month,
    pub named: Vec<Player>,
    /// How many more there are.
    pub others: i64,
    pub points: i64,
}

pub async fn champions(db: &Db, scope: Scope, month: Month) -> Result<Option<Champions>, Fault> {
    let season = Ladder::Season(month);
    let top = standings::ranking(db, scope, season, 0..CHAMPIONS_NAMED).await?;
    let Some(best) = top.first().map(|row| row.standing.sort_key()) else { return Ok(None) };
    let named: Vec<_> = top.into_iter().filter(|row| row.rank == 1).map(|row| row.player).collect();
    let others = standings::leaders(db, scope, season, best).await? - named.len() as i64;
    Ok(Some(Champions { month, named, others, points: best.0 }))
}

/// The months before `now` in which nobody had more points.
pub async fn titles(db: &Db, scope: Scope, user: UserId, now: Month) -> Result<i64, Fault> {
    let select = "SELECT COUNT(*) FROM standings own
        WHERE player = $1 AND scope = $2 AND ladder LIKE 'season/%' AND ladder < $3
            AND points >= COALESCE((SELECT points FROM standings
                WHERE scope = $2 AND ladder = own.ladder AND player NOT IN
                    (SELECT player FROM restrictions WHERE scope = $2 AND kind = 'hidden')
                ORDER BY points DESC LIMIT 1), 0)";
    db.count(sql!(select, user, scope, Ladder::Season(now))).await
}

/// The last month before that one in which anyone scored.
pub async fn before(db: &Db, scope: Scope, month: Month) -> Result<Option<Month>, Fault> {
    let select = "SELECT ladder FROM standings
        WHERE scope = $1 AND ladder > 'season/' AND ladder < $2 ORDER BY ladder DESC LIMIT 1";
    Ok(match db.fetch_optional(sql!(select, scope, Ladder::Season(month))).await? {
        Some((Ladder::Season(earlier),)) => Some(earlier),
        _ => None,
    })
}
