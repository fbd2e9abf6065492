//! Each player's running totals on each ladder. No leaderboard reads the games.
//!
//! The column `points` holds the sort key: the rating gained, the season points, or else the packed tally.

use super::players::player_columns;
use super::restrictions::hidden_in;
use super::{Changes, Fault, Row, Statement, Store};
use crate::game::{Credit, Ladder, Ranked, Rating, Scope, SortKey, Standing, Tally, UserId};

impl Store {
    /// Every ladder that the player is on.
    pub async fn standings(
        &self,
        scope: Scope,
        user: UserId,
    ) -> Result<Vec<(Ladder, Standing)>, Fault> {
        let query = Statement::new(
            "SELECT ladder, wins, draws, losses, points, streak, best_streak FROM standings
            WHERE player = $1 AND scope = $2",
        );
        let read = |row: &Row| {
            let ladder = row.named("ladder")?;
            Ok((ladder, row.standing(ladder)?))
        };
        self.all(query.integer(user.0).integer(scope.0), read).await
    }

    pub async fn standing(
        &self,
        scope: Scope,
        user: UserId,
        ladder: Ladder,
    ) -> Result<Option<Standing>, Fault> {
        let standings = self.standings(scope, user).await?;
        Ok(standings.into_iter().find_map(|(on, standing)| (on == ladder).then_some(standing)))
    }

    /// The `+ 0` makes the second count go by the few who are hidden, not by the ladder.
    pub async fn rank(&self, scope: Scope, ladder: Ladder, key: SortKey) -> Result<i64, Fault> {
        let query = Statement::new(
            "SELECT (SELECT COUNT(*) FROM standings WHERE scope = $1 AND ladder = $2 AND points > $3)
                - (SELECT COUNT(*) FROM restrictions CROSS JOIN standings
                    WHERE restrictions.scope = $1 AND kind = 'hidden'
                        AND standings.player = restrictions.player AND standings.scope = $1
                        AND ladder = $2 AND points + 0 > $3) AS ahead",
        );
        let query = query.integer(scope.0).text(ladder).integer(key.0);
        Ok(1 + self.one(query, |row| row.get::<i64>("ahead")).await?.unwrap_or_default())
    }

    /// Up to `count` players, best first, after skipping the first `skip`.
    pub async fn ranking(
        &self,
        scope: Scope,
        ladder: Ladder,
        skip: i64,
        count: i64,
    ) -> Result<Vec<Ranked>, Fault> {
        // The inner query skips through the index alone.
        let query = Statement::new(concat!(
            "SELECT page.player, wins, draws, losses, page.points, streak, best_streak, ",
            player_columns!("players", ""),
            " FROM (SELECT player, points FROM standings
                WHERE scope = $1 AND ladder = $2 AND player NOT IN ",
            hidden_in!("$1"),
            " ORDER BY points DESC, player LIMIT $3 OFFSET $4) page
            CROSS JOIN standings
            LEFT JOIN players ON players.player = page.player AND players.scope = $1
            WHERE standings.player = page.player AND standings.scope = $1 AND ladder = $2
            ORDER BY page.points DESC, page.player",
        ));
        let query = query.integer(scope.0).text(ladder).integer(count).integer(skip);
        let read = |row: &Row| Ok((row.player(UserId(row.get("player")?))?, row.standing(ladder)?));
        let mut ranking: Vec<Ranked> = Vec::new();
        for ((player, standing), place) in self.all(query, read).await?.into_iter().zip(skip + 1..)
        {
            let rank = match ranking.last() {
                Some(above) if above.standing.sort_key() == standing.sort_key() => above.rank,
                None if skip > 0 => self.rank(scope, ladder, standing.sort_key()).await?,
                _ => place,
            };
            ranking.push(Ranked { rank, player, standing });
        }
        Ok(ranking)
    }
}

impl Changes {
    /// Adds a result to each of its ladders. `rated` is the rating that a change was worked out
    /// from, and that change: it is a conflict if the rating has moved since.
    pub fn credit(&mut self, scope: Scope, credit: Credit, rated: Option<(Rating, i64)>) {
        for ladder in credit.ladders() {
            let (expected, points) = match rated {
                _ if !ladder.is_rated() => (None, Tally::from(credit.result).sort_key().0),
                Some((rating, change)) => (Some(rating.gained), change),
                None => (None, 0),
            };
            let upsert = Statement::new(
                "INSERT INTO standings AS old
                    (player, scope, ladder, wins, draws, losses, points, streak, best_streak)
                VALUES ($1, $2, $3, $4, $5, $6, $7, $4, $4)
                ON CONFLICT (player, scope, ladder) DO UPDATE
                SET wins = old.wins + $4, draws = old.draws + $5, losses = old.losses + $6,
                    points = old.points + $7, streak = (old.streak + 1) * $4,
                    best_streak = old.best_streak
                        + CASE WHEN old.streak = old.best_streak THEN $4 ELSE 0 END
                WHERE old.points = COALESCE($8, old.points)",
            );
            let upsert = upsert.integer(credit.user.0).integer(scope.0).text(ladder);
            self.0
                .push(upsert.tally(credit.result.into()).integer(points).integer(expected).guard());
        }
    }
}

impl Row {
    pub fn standing(&self, ladder: Ladder) -> Result<Standing, Fault> {
        Ok(Standing {
            tally: self.tally()?,
            rating: ladder.is_rated().then_some(Rating { gained: self.get("points")? }),
            season_points: matches!(ladder, Ladder::Season(_)).then_some(self.get("points")?),
            streak: self.get("streak")?,
            best_streak: self.get("best_streak")?,
        })
    }
}
