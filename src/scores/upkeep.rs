//! Clearing scores away: when they are old, at a reset, and when someone is forgotten.

use super::ladder::Ladder;
use super::standings;
use crate::db::{Db, Fault, sql};
use crate::ids::{Scope, UserId};
use crate::time::{Month, Timestamp};

pub async fn prune(db: &Db, now: Timestamp) -> Result<(), Fault> {
    let slice = "DELETE FROM day_bests WHERE (player, scope, day, opponent) IN
        (SELECT player, scope, day, opponent FROM day_bests WHERE day < $1 LIMIT 200)";
    db.in_slices(&[sql!(slice, now.day())]).await
}

/// Of the months before last month, keeps only the champions.
pub async fn trim_seasons(db: &Db, now: Month) -> Result<(), Fault> {
    for scope in standings::scopes(db).await? {
        trim_seasons_in(db, scope, now).await?;
    }
    Ok(())
}

async fn trim_seasons_in(db: &Db, scope: Scope, now: Month) -> Result<(), Fault> {
    let untrimmed = "SELECT ladder FROM standings
        WHERE scope = $1 AND ladder > 'season/' AND ladder < $2
        GROUP BY ladder HAVING MIN(points) < MAX(points)";
    // From the bottom up, so that if it is cut short, no low row is left to inherit the title.
    let slice = "DELETE FROM standings WHERE (player, scope, ladder) IN
        (SELECT player, scope, ladder FROM standings
        WHERE scope = $1 AND ladder = $2 AND points < $3 ORDER BY points LIMIT 200)";
    let untrimmed = sql!(untrimmed, scope, Ladder::Season(now.previous())).heavy(scope.0);
    for (season,) in db.fetch_all(untrimmed).await? {
        if let Some(champion) = standings::ranking(db, scope, season, 0..1).await?.pop() {
            db.in_slices(&[sql!(slice, scope, season, champion.standing.sort_key())]).await?;
        }
    }
    Ok(())
}

/// Each slice takes whole players. If a crash cuts it short, running it again finishes it.
pub async fn reset(db: &Db, scope: Scope) -> Result<(), Fault> {
    let bests = "DELETE FROM day_bests WHERE scope = $1 AND player IN
        (SELECT player FROM day_bests WHERE scope = $1 LIMIT 200)";
    let rivalries = "DELETE FROM rivalries WHERE (scope, low, high) IN
        (SELECT scope, low, high FROM rivalries WHERE scope = $1 LIMIT 200)";
    let standings = "DELETE FROM standings WHERE (player, scope) IN
        (SELECT player, scope FROM standings WHERE scope = $1 ORDER BY ladder LIMIT 100)";
    // The standings go late, so that an unfinished reset shows. After them comes whatever the
    // games that ended meanwhile have left.
    for slice in [bests, rivalries, standings, bests, rivalries] {
        db.in_slices(&[sql!(slice, scope)]).await?;
    }
    Ok(())
}

pub async fn reset_player(db: &Db, scope: Scope, user: UserId) -> Result<(), Fault> {
    let rivalries = "DELETE FROM rivalries WHERE (scope, low, high) IN (SELECT scope, low, high
        FROM rivalries WHERE scope + 0 = $1 AND (low = $2 OR high = $2) LIMIT 200)";
    db.in_slices(&[sql!(rivalries, scope, user)]).await?;
    let rest = [
        "DELETE FROM standings WHERE scope = $1 AND player = $2",
        "DELETE FROM day_bests WHERE scope = $1 AND player = $2",
    ];
    db.commit(rest.map(|change| sql!(change, scope, user))).await
}

pub async fn forget(db: &Db, user: UserId) -> Result<(), Fault> {
    let slices = [
        "DELETE FROM rivalries WHERE (scope, low, high) IN
            (SELECT scope, low, high FROM rivalries WHERE low = $1 OR high = $1 LIMIT 200)",
        "DELETE FROM standings WHERE player = $1
            AND scope IN (SELECT scope FROM standings WHERE player = $1 LIMIT 200)",
        "DELETE FROM day_bests WHERE player = $1",
    ];
    for slice in slices {
        db.in_slices(&[sql!(slice, user)]).await?;
    }
    Ok(())
}
