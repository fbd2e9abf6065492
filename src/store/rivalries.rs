//! What two people have played against each other. A row is from the side of the lower id.

use super::{Changes, Fault, Row, Statement, Store};
use crate::game::{Credit, Ladder, RATED_PER_DAY, Scope, Tally, Timestamp, UserId};
use crate::rules::Variant;

#[derive(Clone, Copy, Debug, Default)]
pub struct Rivalry {
    pub tally: Tally,
    pub rated_today: i64,
}

impl Store {
    /// From the side of `user`, in one variant or in all.
    pub async fn rivalry(
        &self,
        scope: Scope,
        [user, rival]: [UserId; 2],
        variant: Option<Variant>,
        now: Timestamp,
    ) -> Result<Rivalry, Fault> {
        let query = Statement::new(
            "SELECT wins, draws, losses, CASE WHEN day = $5 THEN rated ELSE 0 END AS rated_today
            FROM rivalries WHERE scope = $1 AND low = $2 AND high = $3 AND variant = $4",
        );
        let query = bind_key(query, scope, [user, rival], variant).integer(now.day());
        let read = |row: &Row| {
            let tally = if user < rival { row.tally()? } else { row.tally()?.opposite() };
            Ok(Rivalry { tally, rated_today: row.get("rated_today")? })
        };
        Ok(self.one(query, read).await?.unwrap_or_default())
    }
}

impl Changes {
    /// A conflict if this duel is rated and another has taken the day's last rated place.
    pub fn add_to_rivalry(
        &mut self,
        scope: Scope,
        [low, high]: [Credit; 2],
        rated: bool,
        now: Timestamp,
    ) {
        for variant in [None, Some(low.variant)] {
            let upsert = Statement::new(
                "INSERT INTO rivalries AS old
                    (scope, low, high, variant, wins, draws, losses, day, rated)
                VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
                ON CONFLICT (scope, low, high, variant) DO UPDATE
                SET wins = old.wins + $5, draws = old.draws + $6, losses = old.losses + $7,
                    day = $8, rated = $9 + CASE WHEN old.day = $8 THEN old.rated ELSE 0 END
                WHERE old.day <> $8 OR old.rated + $9 <= $10",
            );
            let upsert = bind_key(upsert, scope, [low.user, high.user], variant);
            let upsert = upsert.tally(low.result.into()).integer(now.day());
            self.0.push(upsert.integer(i64::from(rated)).integer(RATED_PER_DAY).guard());
        }
    }
}

fn bind_key(
    statement: Statement,
    scope: Scope,
    [one, other]: [UserId; 2],
    variant: Option<Variant>,
) -> Statement {
    let variant = variant.map_or(Ladder::ALL.to_owned(), |variant| variant.to_string());
    statement.integer(scope.0).integer(one.min(other).0).integer(one.max(other).0).text(variant)
}
