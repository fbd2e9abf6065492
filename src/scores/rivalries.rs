//! What two people have played against each other. A row is from the side of the lower id.

use super::credit::Credit;
use super::ladder::Ladder;
use super::rating::Rating;
use crate::db::{Db, Fault, Query, quotas, sql};
use crate::game::Tally;
use crate::ids::{Scope, UserId};
use crate::rules::Variant;
use crate::time::Day;

/// What decides whether a pair's next duel counts, and for how much.
pub struct PairHistory {
    /// Stands for the pair on this day, so that `/forget-me` cannot be used to score twice.
    pub pair: quotas::Digest,
    /// How many of their duels have counted today.
    pub duels_today: i64,
    pub is_either_hidden: bool,
    pub ratings: [Rating; 2],
    /// The season points that each has had from the other today.
    pub day_bests: [i64; 2],
}

pub async fn history(
    db: &Db,
    scope: Scope,
    [one, other]: [UserId; 2],
    variant: Variant,
    day: Day,
) -> Result<PairHistory, Fault> {
    let pair = quotas::digest(db, "duels", &[day.0, scope.0, one.min(other).0, one.max(other).0]);
    let select = "SELECT COALESCE((SELECT used FROM quotas WHERE digest = $5), 0),
        EXISTS (SELECT 1 FROM restrictions
            WHERE scope = $1 AND kind = 'hidden' AND player IN ($2, $3)),
        COALESCE((SELECT points FROM standings WHERE player = $2 AND scope = $1 AND ladder = $6), 0),
        COALESCE((SELECT points FROM standings WHERE player = $3 AND scope = $1 AND ladder = $6), 0),
        COALESCE((SELECT points FROM day_bests
            WHERE player = $2 AND scope = $1 AND day = $4 AND opponent = $7), 0),
        COALESCE((SELECT points FROM day_bests
            WHERE player = $3 AND scope = $1 AND day = $4 AND opponent = $7), 0)";
    let select =
        sql!(select, scope, one, other, day, pair, Ladder::ratings(variant), pair.0.to_string());
    let (duels_today, is_either_hidden, ones, others, ones_best, others_best) =
        db.fetch_one(select).await?;
    let ratings = [ones, others].map(|gained| Rating { gained });
    Ok(PairHistory {
        pair,
        duels_today,
        is_either_hidden,
        ratings,
        day_bests: [ones_best, others_best],
    })
}

/// From the side of the first of the two, in one variant or in all.
pub async fn tally(
    db: &Db,
    scope: Scope,
    pair: [UserId; 2],
    of: Option<Variant>,
) -> Result<Tally, Fault> {
    let [user, rival] = pair;
    let select = "SELECT wins, draws, losses FROM rivalries
        WHERE scope = $1 AND low = $2 AND high = $3 AND variant = COALESCE($4, 'all')";
    let row = db.fetch_optional(sql!(select, scope, user.min(rival), user.max(rival), of));
    let tally: Tally = row.await?.unwrap_or_default();
    Ok(if user < rival { tally } else { tally.opposite() })
}

pub fn add(scope: Scope, mut credits: [Credit; 2]) -> Query {
    credits.sort_by_key(|credit| credit.user);
    let [low, high] = credits;
    let Tally { wins, draws, losses } = low.result.into();
    let upsert = "INSERT INTO rivalries AS old
            (scope, low, high, variant, wins, draws, losses)
        VALUES ($1, $2, $3, 'all', $5, $6, $7), ($1, $2, $3, $4, $5, $6, $7)
        ON CONFLICT (scope, low, high, variant) DO UPDATE
        SET wins = old.wins + $5, draws = old.draws + $6, losses = old.losses + $7";
    sql!(upsert, scope, low.user, high.user, low.variant, wins, draws, losses)
}
