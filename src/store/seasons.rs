//! Season points. They are ladders in `standings`, and a title is a past month's top row.

use super::restrictions::hidden_in;
use super::{Changes, Fault, Statement, Store};
use crate::game::{Day, Ladder, Month, Scope, UserId};

/// A result that beats the day's best against one opponent.
#[derive(Clone, Debug)]
pub struct NewBest {
    pub user: UserId,
    pub opponent: String,
    pub before: i64,
    pub points: i64,
}

impl Store {
    /// The months before `now` in which nobody had more points.
    pub async fn titles(&self, scope: Scope, user: UserId, now: Month) -> Result<i64, Fault> {
        let query = Statement::new(concat!(
            "SELECT COUNT(*) AS titles FROM standings own
            WHERE player = $1 AND scope = $2 AND ladder LIKE 'season/%' AND ladder < $3
                AND NOT EXISTS (SELECT 1 FROM standings
                    WHERE scope = $2 AND ladder = own.ladder AND points > own.points
                        AND player NOT IN ",
            hidden_in!("$2"),
            ")"
        ));
        let query = query.integer(user.0).integer(scope.0).text(Ladder::Season(now));
        Ok(self.one(query, |row| row.get("titles")).await?.unwrap_or_default())
    }
}

impl Changes {
    /// A conflict if the day's best has changed since it was read.
    pub fn add_season_points(&mut self, scope: Scope, day: Day, best: &NewBest) {
        let for_player = |sql| Statement::new(sql).integer(best.user.0).integer(scope.0);
        let note = for_player(
            "INSERT INTO day_bests AS old (player, scope, day, opponent, points)
            VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT (player, scope, day, opponent) DO UPDATE SET points = $5
            WHERE old.points = $6",
        );
        let note = note.integer(day.0).text(&best.opponent).integer(best.points);
        let add = for_player(
            "INSERT INTO standings AS old
                (player, scope, ladder, wins, draws, losses, points, streak, best_streak)
            VALUES ($1, $2, $3, 0, 0, 0, $4, 0, 0)
            ON CONFLICT (player, scope, ladder) DO UPDATE SET points = old.points + $4",
        );
        // Of older months only the champions stay. All others go at once, or a row that was left
        // over could become a title.
        let trim = Statement::new(concat!(
            "DELETE FROM standings AS own
            WHERE scope = $1 AND ladder > 'season/' AND ladder < $2
                AND EXISTS (SELECT 1 FROM standings
                    WHERE scope = $1 AND ladder = own.ladder AND points > own.points
                        AND player NOT IN ",
            hidden_in!("$1"),
            ")"
        ));
        self.0.extend([
            note.integer(best.before).guard(),
            add.text(Ladder::Season(day.month())).integer(best.points - best.before),
            trim.integer(scope.0).text(Ladder::Season(day.month().previous())),
        ]);
    }
}
