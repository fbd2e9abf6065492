//! Each player's running totals on each ladder. No leaderboard reads the games.
//!
//! The column `points` holds the rating gained, the season points, or else the packed tally.

use std::ops::Range;

use sqlx::FromRow;

use super::players::{PlayerRow, WITH_NAMES};
use super::{Changes, Query, Result, Store, sql};
use crate::game::{
    Credit, Ladder, Player, Ranked, Rating, RatingChange, Scope, SortKey, Standing, Standings,
    Tally, UserId,
};

#[derive(FromRow)]
pub struct TallyRow {
    wins: i64,
    draws: i64,
    losses: i64,
}

impl From<TallyRow> for Tally {
    fn from(TallyRow { wins, draws, losses }: TallyRow) -> Self {
        Self { wins, draws, losses }
    }
}

#[derive(FromRow)]
pub struct StandingRow {
    pub ladder: Ladder,
    #[sqlx(flatten)]
    tally: TallyRow,
    points: i64,
    streak: i64,
    best_streak: i64,
}

impl From<StandingRow> for Standing {
    fn from(row: StandingRow) -> Self {
        Self {
            tally: row.tally.into(),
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

impl Store {
    /// Every ladder that the player is on.
    pub async fn standings(&self, scope: Scope, user: UserId) -> Result<Standings> {
        let select = "SELECT * FROM standings WHERE player = $1 AND scope = $2";
        let rows: Vec<StandingRow> = self.fetch_all(sql!(select, user, scope)).await?;
        Ok(Standings(rows.into_iter().map(|row| (row.ladder, row.into())).collect()))
    }

    pub async fn rank(&self, scope: Scope, ladder: Ladder, key: SortKey) -> Result<i64> {
        // The `+ 0` makes the second count start from the few who are hidden, not from the ladder.
        let select = "SELECT 1 + (SELECT COUNT(*) FROM ranked WHERE sort_key > $3)
            - (SELECT COUNT(*) FROM restrictions CROSS JOIN ranked
                WHERE scope = $1 AND kind = 'hidden' AND ranked.player = restrictions.player
                    AND sort_key + 0 > $3)";
        self.count(with_ranked(scope, ladder).push(select).bind(key)).await
    }

    /// How many are level at the top, given the top's key.
    pub async fn leaders(&self, scope: Scope, ladder: Ladder, top: SortKey) -> Result<i64> {
        Ok(self.rank(scope, ladder, SortKey(top.0 - 1)).await? - 1)
    }

    /// Those at these places, counted from 0, best first.
    pub async fn ranking(
        &self,
        scope: Scope,
        ladder: Ladder,
        at: Range<i64>,
    ) -> Result<Vec<Ranked>> {
        // `page` skips through the index alone.
        let page = ", page AS (SELECT player, sort_key FROM ranked WHERE player NOT IN
                    (SELECT player FROM restrictions WHERE scope = $1 AND kind = 'hidden')
                ORDER BY sort_key DESC, player LIMIT $3 OFFSET $4),
            listed AS (SELECT standings.*, sort_key FROM page CROSS JOIN standings
                WHERE standings.player = page.player AND scope = $1 AND ladder = $2)";
        let page = with_ranked(scope, ladder).push(page).bind(at.end - at.start).bind(at.start);
        let rows =
            self.fetch_all(page.push(WITH_NAMES).push("ORDER BY sort_key DESC, player")).await?;
        let mut ranking: Vec<Ranked> = Vec::new();
        for (NamedStandingRow { player, standing }, place) in rows.into_iter().zip(at) {
            let rank = match ranking.last() {
                Some(above) if above.standing.sort_key() == standing.sort_key() => above.rank,
                None if place > 0 => self.rank(scope, ladder, standing.sort_key()).await?,
                _ => place + 1,
            };
            ranking.push(Ranked { rank, player, standing });
        }
        Ok(ranking)
    }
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

impl Changes {
    /// Adds a game's results to each of their ladders. A conflict if a rating has moved meanwhile.
    pub fn credit(&mut self, scope: Scope, credits: &[Credit], ratings: &[RatingChange]) {
        let Some(rated) = credits.first().map(|it| Ladder::ratings(it.variant)) else { return };
        let mut rows: Vec<_> =
            credits.iter().flat_map(|it| it.ladders().map(|on| (it, on))).collect();
        rows.sort_by_key(|(credit, _)| credit.user);
        let insert = "INSERT INTO standings AS old
            (player, scope, ladder, wins, draws, losses, points, streak, best_streak)";
        let bind_row = |row: Query, &(credit, ladder): &(&Credit, Ladder)| {
            let tally @ Tally { wins, draws, losses } = credit.result.into();
            let rating = ratings.iter().find(|it| it.user == credit.user && ladder == rated);
            let points = rating.map_or(tally.sort_key().0, |rating| rating.change);
            let row = row.bind(credit.user).bind(scope).bind(ladder);
            // A first win starts both streaks.
            row.bind(wins).bind(draws).bind(losses).bind(points).bind(wins).bind(wins)
        };
        let or_add = "ON CONFLICT (player, scope, ladder) DO UPDATE
            SET wins = old.wins + excluded.wins, draws = old.draws + excluded.draws,
                losses = old.losses + excluded.losses, points = old.points + excluded.points,
                streak = (old.streak + 1) * excluded.wins,
                best_streak = old.best_streak
                    + CASE WHEN old.streak = old.best_streak THEN excluded.wins ELSE 0 END
            WHERE old.ladder <> $1";
        let mut upsert = sql!(insert, rated).push_values(&rows, bind_row).push(or_add);
        if !ratings.is_empty() {
            let as_read = |row: Query, it: &RatingChange| row.bind(it.user).bind(it.before.gained);
            upsert = upsert
                .push(" OR (old.player, old.points) IN (")
                .push_values(ratings, as_read)
                .push(")");
        }
        self.push(upsert.guard(rows.len()));
    }
}
