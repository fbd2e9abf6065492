//! What two people have played against each other. A row is from the side of the lower id.

use super::credit::Credit;
use super::ladder::Ladder;
use super::rating::Rating;
use super::season::THIRD_BEST;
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
    /// The third best that each has had from other people today.
    pub third_bests: [i64; 2],
}

#[derive(Clone, Copy, sqlx::FromRow)]
struct SideRow {
    duels_today: i64,
    is_hidden: bool,
    gained: i64,
    best: i64,
    third_best: i64,
}

pub async fn history(
    db: &Db,
    scope: Scope,
    [one, other]: [UserId; 2],
    variant: Variant,
    day: Day,
) -> Result<PairHistory, Fault> {
    let pair = quotas::digest(db, "duels", &[day.0, scope.0, one.min(other).0, one.max(other).0]);
    let select = "WITH subject (side, player) AS (VALUES (0, $4), (1, $5))
        SELECT COALESCE((SELECT used FROM quotas WHERE digest = $6), 0) AS duels_today,
        EXISTS (SELECT 1 FROM restrictions
            WHERE scope = $1 AND kind = 'hidden' AND player = subject.player) AS is_hidden,
        COALESCE((SELECT points FROM standings
            WHERE player = subject.player AND scope = $1 AND ladder = $7), 0) AS gained,
        COALESCE((SELECT points FROM day_bests
            WHERE player = subject.player AND scope = $1 AND day = $2 AND opponent = $3), 0) AS best, ";
    let select =
        sql!(select, scope, day, pair.0.to_string(), one, other, pair, Ladder::ratings(variant));
    let select = select.push(THIRD_BEST).push(" AS third_best FROM subject ORDER BY side");
    let sides: [SideRow; 2] =
        db.fetch_all(select).await?.try_into().or(Err(Fault::Unreadable("side")))?;
    Ok(PairHistory {
        pair,
        duels_today: sides[0].duels_today,
        is_either_hidden: sides.iter().any(|side| side.is_hidden),
        ratings: sides.map(|SideRow { gained, .. }| Rating { gained }),
        day_bests: sides.map(|side| side.best),
        third_bests: sides.map(|side| side.third_best),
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
