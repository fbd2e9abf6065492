//! Each player's running totals on each ladder. No leaderboard reads the games.
//!
//! The column `points` holds the rating gained, the season points, or else the packed tally.

use std::ops::Range;

use sqlx::FromRow;

use super::credit::Credit;
use super::ladder::Ladder;
use super::rating::Rating;
use super::standing::{Ranked, SortKey, Standing, Standings};
use crate::db::{Db, Fault, Query, sql};
use crate::game::{Player, PlayerRow, Tally, WITH_NAMES};
use crate::ids::{Scope, UserId};

#[derive(FromRow)]
pub struct StandingRow {
    pub ladder: Ladder,
    #[sqlx(flatten)]
    tally: Tally,
    points: i64,
    streak: i64,
    best_streak: i64,
}

impl From<StandingRow> for Standing {
    fn from(row: StandingRow) -> Self {
        Self {
            tally: row.tally,
            rating: row.ladder.is_rated().then_some(Rating { gained: row.points }),
            season_points: matches!(row.ladder, Ladder::Season(_)).then_some(row.points),
            streak: row.streak,
            best_streak: row.best_streak,
        }
    }
}

#[derive(FromRow)]
struct NamedStandingRow {
    #[sqlx(flatten, try_from = "PlayerRow")]
    player: Player,
    #[sqlx(flatten, try_from = "StandingRow")]
    standing: Standing,
}

/// Every ladder that the player is on.
pub async fn of(db: &Db, scope: Scope, user: UserId) -> Result<Standings, Fault> {
    let select = "SELECT * FROM standings WHERE player = $1 AND scope = $2";
    let rows: Vec<StandingRow> = db.fetch_all(sql!(select, user, scope)).await?;
    Ok(Standings(rows.into_iter().map(|row| (row.ladder, row.into())).collect()))
}

pub async fn rank(db: &Db, scope: Scope, ladder: Ladder, key: SortKey) -> Result<i64, Fault> {
    // The `+ 0` makes the second count start from the few who are hidden, not from the ladder.
    let select = "SELECT 1 + (SELECT COUNT(*) FROM ranked WHERE sort_key > $3)
        - (SELECT COUNT(*) FROM restrictions CROSS JOIN ranked
            WHERE scope = $1 AND kind = 'hidden' AND ranked.player = restrictions.player
                AND sort_key + 0 > $3)";
    db.count(with_ranked(scope, ladder).push(select).bind(key)).await
}

/// How many are level at the top, given the top's key.
pub async fn leaders(db: &Db, scope: Scope, ladder: Ladder, top: SortKey) -> Result<i64, Fault> {
    Ok(rank(db, scope, ladder, SortKey(top.0 - 1)).await? - 1)
}

/// Those at these places, counted from 0, best first.
pub async fn ranking(
    db: &Db,
    scope: Scope,
    ladder: Ladder,
    at: Range<i64>,
) -> Result<Vec<Ranked>, Fault> {
    // `page` skips through the index alone.
    let page = ", page AS (SELECT player, sort_key FROM ranked WHERE player NOT IN
                (SELECT player FROM restrictions WHERE scope = $1 AND kind = 'hidden')
            ORDER BY sort_key DESC, player LIMIT $3 OFFSET $4),
        listed AS (SELECT standings.*, sort_key FROM page CROSS JOIN standings
            WHERE standings.player = page.player AND scope = $1 AND ladder = $2)";
    let page = with_ranked(scope, ladder).push(page).bind(at.end - at.start).bind(at.start);
    let rows = db.fetch_all(page.push(WITH_NAMES).push("ORDER BY sort_key DESC, player")).await?;
    let mut ranking: Vec<Ranked> = Vec::new();
    for (NamedStandingRow { player, standing }, place) in rows.into_iter().zip(at) {
        let rank = match ranking.last() {
            Some(above) if above.standing.sort_key() == standing.sort_key() => above.rank,
            None if place > 0 => rank(db, scope, ladder, standing.sort_key()).await?,
            _ => place + 1,
        };
        ranking.push(Ranked { rank, player, standing });
    }
    Ok(ranking)
}

/// Begins a query with `ranked`: each `player` on the ladder, and their `sort_key`. It is written
/// just as an index has it. The scope is `$1` and the ladder `$2`.
fn with_ranked(scope: Scope, ladder: Ladder) -> Query {
    let by_points = "points AS sort_key FROM standings WHERE scope = $1 AND ladder = $2) ";
    let by_rating =
        "points - CASE WHEN wins + draws + losses < 5 THEN 1000000 ELSE 0 END AS sort_key
        FROM standings WHERE scope = $1 AND ladder = $2 AND ladder LIKE '%/people') ";
    let with = sql!("WITH ranked AS NOT MATERIALIZED (SELECT player, ", scope, ladder);
    with.push(if ladder.is_rated() { by_rating } else { by_points }).heavy(scope.0)
}

/// Those that have any scores.
pub async fn scopes(db: &Db) -> Result<Vec<Scope>, Fault> {
    // One look into the index for each, where `DISTINCT` would read the whole table.
    let next = "SELECT scope FROM standings WHERE scope > $1 ORDER BY scope LIMIT 1";
    let after = |last: Option<&Scope>| sql!(next, last.map_or(i64::MIN, |scope| scope.0));
    let mut scopes = Vec::new();
    while let Some((scope,)) = db.fetch_optional(after(scopes.last())).await? {
        scopes.push(scope);
    }
    Ok(scopes)
}

/// What to add to one player's totals on one ladder.
#[derive(Clone, Copy)]
pub struct Addition {
    pub user: UserId,
    pub ladder: Ladder,
    pub tally: Tally,
    pub points: i64,
    /// On a rated ladder: the rating that `points` was worked out from.
    pub rating_before: Option<Rating>,
}

impl Credit {
    /// One for each ladder that it counts on. `rating` is a duel's: the rating, and its change.
    pub fn rows(self, rating: Option<(Rating, i64)>) -> [Addition; 4] {
        let (variant, against) = (Some(self.variant), Some(self.against));
        let tally = Tally::from(self.result);
        [(None, None), (None, against), (variant, None), (variant, against)].map(
            |(variant, against)| {
                let ladder = Ladder::AllTime { variant, against };
                let (rating_before, change) = rating.filter(|_| ladder.is_rated()).unzip();
                let points = change.unwrap_or(tally.sort_key().0);
                Addition { user: self.user, ladder, tally, points, rating_before }
            },
        )
    }
}

/// A conflict if a rating has moved since it was read.
pub fn add(scope: Scope, mut rows: Vec<Addition>) -> Query {
    rows.sort_by_key(|row| row.user);
    let insert = "INSERT INTO standings AS old
        (player, scope, ladder, wins, draws, losses, points, streak, best_streak)";
    let bind_row = |row: Query, &Addition { user, ladder, tally, points, .. }: &Addition| {
        let row = row.bind(user).bind(scope).bind(ladder);
        let row = row.bind(tally.wins).bind(tally.draws).bind(tally.losses).bind(points);
        // A first win starts both streaks.
        row.bind(tally.wins).bind(tally.wins)
    };
    let or_add = "ON CONFLICT (player, scope, ladder) DO UPDATE
        SET wins = old.wins + excluded.wins, draws = old.draws + excluded.draws,
            losses = old.losses + excluded.losses, points = old.points + excluded.points,
            streak = (old.streak + 1) * excluded.wins,
            best_streak = old.best_streak
                + CASE WHEN old.streak = old.best_streak THEN excluded.wins ELSE 0 END";
    let rated: Vec<_> = rows.iter().filter_map(|row| Some((row, row.rating_before?))).collect();
    let Some(&(&Addition { ladder, .. }, _)) = rated.first() else {
        return sql!(insert).push_values(&rows, bind_row).push(or_add);
    };
    sql!(insert, ladder)
        .push_values(&rows, bind_row)
        .push(or_add)
        .push(" WHERE old.ladder <> $1 OR (old.player, old.points) IN (")
        .push_values(rated, |row, (rated, before)| row.bind(rated.user).bind(before.gained))
        .push(")")
        .guard(rows.len())
}
