//! Season points. They are ladders in `standings`, and a title is a past month's top row.

use sqlx::FromRow;

use super::{Changes, Result, Store, sql};
use crate::game::{Day, Game, Ladder, Month, NewBest, Scope, UserId};

/// The season points that each player of a game has had from this opponent today.
#[derive(Clone, Copy, Debug, Default, FromRow)]
pub struct DayBests {
    pub host: i64,
    pub guest: i64,
    pub is_host_hidden: bool,
}

impl Store {
    pub async fn day_bests(&self, game: &Game, day: Day, opponent: &str) -> Result<DayBests> {
        let select = "SELECT COALESCE((SELECT points FROM day_bests
                WHERE player = $2 AND scope = $1 AND day = $4 AND opponent = $5), 0) AS host,
            COALESCE((SELECT points FROM day_bests
                WHERE player = $3 AND scope = $1 AND day = $4 AND opponent = $5), 0) AS guest,
            EXISTS (SELECT 1 FROM restrictions
                WHERE scope = $1 AND kind = 'hidden' AND player = $2) AS is_host_hidden";
        self.fetch_one(sql!(select, game.place.scope, game.host, game.guest(), day, opponent)).await
    }

    /// The months before `now` in which nobody had more points.
    pub async fn titles(&self, scope: Scope, user: UserId, now: Month) -> Result<i64> {
        let select = "SELECT COUNT(*) FROM standings own
            WHERE player = $1 AND scope = $2 AND ladder LIKE 'season/%' AND ladder < $3
                AND points >= COALESCE((SELECT points FROM standings
                    WHERE scope = $2 AND ladder = own.ladder AND player NOT IN
                        (SELECT player FROM restrictions WHERE scope = $2 AND kind = 'hidden')
                    ORDER BY points DESC LIMIT 1), 0)";
        self.count(sql!(select, user, scope, Ladder::Season(now))).await
    }

    /// The last month before that one in which anyone scored.
    pub async fn season_before(&self, scope: Scope, month: Month) -> Result<Option<Month>> {
        let select = "SELECT ladder FROM standings
            WHERE scope = $1 AND ladder > 'season/' AND ladder < $2 ORDER BY ladder DESC LIMIT 1";
        Ok(match self.fetch_optional(sql!(select, scope, Ladder::Season(month))).await? {
            Some((Ladder::Season(earlier),)) => Some(earlier),
            _ => None,
        })
    }

    /// Of the months before last month, keeps only the champions.
    pub async fn trim_seasons(&self, scope: Scope, now: Month) -> Result<()> {
        let untrimmed = "SELECT ladder FROM standings
            WHERE scope = $1 AND ladder > 'season/' AND ladder < $2
            GROUP BY ladder HAVING MIN(points) < MAX(points)";
        // From the bottom up, so that if it is cut short, no low row is left to inherit the title.
        let slice = "DELETE FROM standings WHERE (player, scope, ladder) IN
            (SELECT player, scope, ladder FROM standings
            WHERE scope = $1 AND ladder = $2 AND points < $3 ORDER BY points LIMIT 200)";
        let untrimmed = sql!(untrimmed, scope, Ladder::Season(now.previous())).heavy(scope.0);
        for (season,) in self.fetch_all(untrimmed).await? {
            if let Some(champion) = self.ranking(scope, season, 0..1).await?.pop() {
                self.in_slices(&[sql!(slice, scope, season, champion.standing.sort_key())]).await?;
            }
        }
        Ok(())
    }
}

impl Changes {
    /// A conflict if one of the day's bests has changed since it was read.
    pub fn save_day_bests(&mut self, scope: Scope, day: Day, opponent: &str, bests: &[NewBest]) {
        let with = sql!("WITH bests (player, was, points) AS (", scope, day, opponent);
        let with =
            with.push_values(bests, |row, it| row.bind(it.user).bind(it.before).bind(it.points));
        // SQLite needs a `WHERE` to tell this `ON` from a join's.
        let upsert = ") INSERT INTO day_bests AS old (player, scope, day, opponent, points)
            SELECT player, $1, $2, $3, points FROM bests WHERE true
            ON CONFLICT (player, scope, day, opponent) DO UPDATE SET points = excluded.points
            WHERE (old.player, old.points) IN (SELECT player, was FROM bests)";
        self.push(with.push(upsert).guard(bests.len()));
    }

    pub fn add_season_points(&mut self, scope: Scope, month: Month, gains: &[(UserId, i64)]) {
        let with = sql!("WITH gains (player, points) AS (", scope, Ladder::Season(month));
        let upsert = ") INSERT INTO standings AS old
                (player, scope, ladder, wins, draws, losses, points, streak, best_streak)
            SELECT player, $1, $2, 0, 0, 0, points, 0, 0 FROM gains WHERE true
            ON CONFLICT (player, scope, ladder) DO UPDATE SET points = old.points + excluded.points";
        self.push(
            with.push_values(gains, |row, (user, gain)| row.bind(user).bind(gain)).push(upsert),
        );
    }
}
