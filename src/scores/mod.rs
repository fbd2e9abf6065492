//! Standings, ratings and season points: what a finished game adds to them, and reading them.

mod credit;
mod ladder;
mod rating;
pub mod rivalries;
pub mod season;
mod standing;
pub mod standings;
#[cfg(test)]
mod tests;
pub mod upkeep;

pub use credit::{Against, Credit};
pub use ladder::Ladder;
pub use rating::Rating;
use rivalries::PairHistory;
use season::NewBest;
pub use standing::{Ranked, Standing, Standings};

use crate::ai::Level;
use crate::db::{Changes, Db, Fault, quotas};
use crate::game::SeasonPoints;
use crate::ids::Scope;
use crate::time::{Day, Timestamp};

/// How many duels of one pair count in a UTC day, so that two friends cannot farm any table.
pub const DUELS_PER_DAY: i64 = 10;

/// What a finished game has earned, and the changes that store it.
#[derive(Default)]
pub struct Earned {
    pub changes: Changes,
    /// `None` if its result is worth none.
    pub season_points: Option<SeasonPoints>,
    /// What the owner has gained and the guest has lost.
    pub rating_change: Option<i64>,
    /// If the player has beaten it for the first time, in this variant.
    pub beaten_level: Option<Level>,
}

pub async fn against_bot(db: &Db, scope: Scope, credit: Credit, day: Day) -> Result<Earned, Fault> {
    let mut earned = Earned::default();
    let mut rows = Vec::from(credit.rows(None));
    let mut day_bests = None;
    if credit.season_points() > 0 {
        let opponent = credit.variant.to_string();
        let (best, before) = tokio::try_join!(
            season::day_best(db, scope, credit.user, day, &opponent),
            standings::of(db, scope, credit.user),
        )?;
        earned.beaten_level =
            credit.beaten_level().filter(|&it| !before.has_beaten(it, credit.variant));
        if let Some(best) = best {
            let best = NewBest::of(credit, best, None);
            earned.season_points = Some(SeasonPoints { owner: best.gain(), guest: 0 });
            rows.extend(best.row(day));
            day_bests = season::save_day_bests(scope, day, &opponent, &[best]);
        }
    }
    earned.changes.push(standings::add(scope, rows));
    earned.changes.extend(day_bests);
    Ok(earned)
}

/// `credits` and `history` are the owner's first.
pub fn between_people(
    scope: Scope,
    credits: [Credit; 2],
    history: &PairHistory,
    counts_for_the_season: bool,
    now: Timestamp,
) -> Earned {
    let [owner, guest] = credits;
    let [owners, guests] = history.ratings;
    let change = owners.change(guests, owner.result);
    let best = |side: usize| {
        NewBest::of(credits[side], history.day_bests[side], Some(history.third_bests[side]))
    };
    let bests = counts_for_the_season.then(|| [best(0), best(1)]);
    let season_points =
        bests.map(|[owner, guest]| SeasonPoints { owner: owner.gain(), guest: guest.gain() });
    let bests = Vec::from_iter(bests.into_iter().flatten());
    let mut rows =
        [owner.rows(Some((owners, change))), guest.rows(Some((guests, -change)))].concat();
    rows.extend(bests.iter().filter_map(|best| best.row(now.day())));

    let today = quotas::QuotaUse {
        digest: history.pair,
        used: history.duels_today,
        expires: now.midnight(),
    };
    let mut changes =
        vec![standings::add(scope, rows), rivalries::add(scope, credits), quotas::take(today, now)];
    changes.extend(season::save_day_bests(scope, now.day(), &history.pair.0.to_string(), &bests));
    Earned { changes, season_points, rating_change: Some(change), beaten_level: None }
}
