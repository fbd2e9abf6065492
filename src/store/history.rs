//! All that a result is reckoned from, in one read.

use super::{Digest, Fault, Row, Statement, Store};
use crate::game::{Day, Game, Ladder, Rating};

/// Pairs are the host's and then the guest's.
#[derive(Clone, Copy, Debug, Default)]
pub struct History {
    /// How many of this pair's duels have counted today.
    pub duels_today: i64,
    /// Whether either is hidden from the rankings.
    pub is_hidden: bool,
    pub ratings: [Rating; 2],
    /// The season points that each has had from this opponent today.
    pub day_bests: [i64; 2],
}

impl Store {
    /// `duels` stands for the pair, and `opponent` names what either has played against.
    pub async fn history(
        &self,
        game: &Game,
        day: Day,
        duels: Digest,
        opponent: &str,
    ) -> Result<History, Fault> {
        // Format 1 counted duels in `rivalries`, which holds for the rest of the day of an upgrade.
        // There is no `IN`, for each of which SQLite would build a table.
        let query = Statement::new(
            "SELECT COALESCE((SELECT used FROM quotas WHERE digest = $5),
                (SELECT rated FROM rivalries WHERE scope = $1 AND low = $8 AND high = $9
                    AND variant = 'all' AND day = $4)) AS duels,
            (SELECT points FROM standings WHERE player = $2 AND scope = $1 AND ladder = $6) AS rating,
            (SELECT points FROM standings WHERE player = $3 AND scope = $1 AND ladder = $6)
                AS guest_rating,
            (SELECT points FROM day_bests WHERE player = $2 AND scope = $1 AND day = $4
                AND opponent = $7) AS best,
            (SELECT points FROM day_bests WHERE player = $3 AND scope = $1 AND day = $4
                AND opponent = $7) AS guest_best,
            COALESCE(
                (SELECT 1 FROM restrictions WHERE scope = $1 AND kind = 'hidden' AND player = $2),
                (SELECT 1 FROM restrictions WHERE scope = $1 AND kind = 'hidden' AND player = $3)
            ) AS hidden",
        );
        let guest = game.duel().and_then(|duel| duel.guest).map(|guest| guest.0);
        let query = query.integer(game.place.scope.0).integer(game.host.0).integer(guest);
        let query = query.integer(day.0).integer(duels.0).text(Ladder::ratings(game.variant()));
        let (low, high) = guest.map(|it| (it.min(game.host.0), it.max(game.host.0))).unzip();
        let query = query.text(opponent).integer(low).integer(high);
        let read = |row: &Row| {
            let number = |column| row.get::<Option<i64>>(column).map(Option::unwrap_or_default);
            Ok(History {
                duels_today: number("duels")?,
                is_hidden: row.flag("hidden")?,
                ratings: [number("rating")?, number("guest_rating")?]
                    .map(|gained| Rating { gained }),
                day_bests: [number("best")?, number("guest_best")?],
            })
        };
        Ok(self.one(query.by_key(), read).await?.unwrap_or_default())
    }
}
