//! What two people have played against each other. A row is from the side of the lower id.

use super::{Changes, Fault, Row, Statement, Store};
use crate::game::{Credit, Ladder, Scope, Tally, UserId};
use crate::rules::Variant;

impl Store {
    /// From the side of `user`, in one variant or in all.
    pub async fn rivalry(
        &self,
        scope: Scope,
        [user, rival]: [UserId; 2],
        variant: Option<Variant>,
    ) -> Result<Tally, Fault> {
        let query = Statement::new(
            "SELECT wins, draws, losses FROM rivalries
            WHERE scope = $1 AND low = $2 AND high = $3 AND variant = $4",
        );
        let query = bind_key(query, scope, [user, rival], variant);
        let tally = self.one(query, Row::tally).await?.unwrap_or_default();
        Ok(if user < rival { tally } else { tally.opposite() })
    }
}

impl Changes {
    pub fn add_to_rivalry(&mut self, scope: Scope, [low, high]: [Credit; 2]) {
        for variant in [None, Some(low.variant)] {
            let upsert = Statement::new(
                "INSERT INTO rivalries AS old
                    (scope, low, high, variant, wins, draws, losses, day, rated)
                VALUES ($1, $2, $3, $4, $5, $6, $7, 0, 0)
                ON CONFLICT (scope, low, high, variant) DO UPDATE
                SET wins = old.wins + $5, draws = old.draws + $6, losses = old.losses + $7",
            );
            let upsert = bind_key(upsert, scope, [low.user, high.user], variant);
            self.0.push(upsert.tally(low.result.into()));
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
