//! Season points for finished games, champions, and clearing old seasons away.

use super::App;
use crate::game::{Game, Ladder, Month, NewBest, Player, Scope, SeasonPoints, Timestamp};
use crate::store::{Changes, DayBests, Fault};

const CHAMPIONS_NAMED: i64 = 3;
const SEASONS_PER_PAGE: usize = 6;

/// Those who share a month's title.
#[derive(Clone, Debug)]
pub struct Champions {
    pub month: Month,
    pub named: Vec<Player>,
    /// How many more there are.
    pub others: i64,
    pub points: i64,
}

impl App {
    pub(super) async fn champions(
        &self,
        scope: Scope,
        month: Month,
    ) -> Result<Option<Champions>, Fault> {
        let season = Ladder::Season(month);
        let top = self.store.ranking(scope, season, 0..CHAMPIONS_NAMED).await?;
        let Some(best) = top.first().map(|row| row.standing.sort_key()) else { return Ok(None) };
        let named: Vec<_> =
            top.into_iter().filter(|row| row.rank == 1).map(|row| row.player).collect();
        let others = self.store.leaders(scope, season, best).await? - named.len() as i64;
        Ok(Some(Champions { month, named, others, points: best.0 }))
    }

    /// A page of the months before that one, latest first, and the month that the next page is before.
    pub async fn past_champions(
        &self,
        scope: Scope,
        mut before: Month,
    ) -> Result<(Vec<Champions>, Option<Month>), Fault> {
        let mut page = Vec::new();
        while let Some(month) = self.store.season_before(scope, before).await? {
            if page.len() == SEASONS_PER_PAGE {
                return Ok((page, Some(before)));
            }
            page.extend(self.champions(scope, month).await?);
            before = month;
        }
        Ok((page, None))
    }

    /// Of the months before last month, keeps only the champions.
    pub async fn trim_seasons(&self, now: Month) -> Result<(), Fault> {
        for scope in self.store.scopes().await? {
            self.store.trim_seasons(scope, now).await?;
        }
        Ok(())
    }

    pub(super) async fn day_bests(&self, game: &Game, now: Timestamp) -> Result<DayBests, Fault> {
        if !earns_points(game) {
            return Ok(DayBests::default());
        }
        self.store.day_bests(game, now.day(), &self.season_opponent(game, now)).await
    }

    /// Each player gains whatever this result is worth above their day's best against this opponent.
    pub(super) fn score_season(
        &self,
        game: &mut Game,
        bests: DayBests,
        now: Timestamp,
        changes: &mut Changes,
    ) {
        if !earns_points(game) || bests.is_host_hidden {
            return;
        }
        let mut gains = SeasonPoints::default();
        let mut new_bests = Vec::new();
        let seats = [(bests.host, &mut gains.host), (bests.guest, &mut gains.guest)];
        for (credit, (before, gain)) in game.credits().into_iter().zip(seats) {
            let points = credit.season_points();
            if points > before {
                *gain = points - before;
                new_bests.push(NewBest { user: credit.user, before, points });
            }
        }
        game.season_points = Some(gains);
        if !new_bests.is_empty() {
            new_bests.sort_by_key(|best| best.user);
            let opponent = self.season_opponent(game, now);
            let gains: Vec<_> =
                new_bests.iter().map(|it| (it.user, it.points - it.before)).collect();
            changes.save_day_bests(game.place.scope, now.day(), &opponent, &new_bests);
            changes.add_season_points(game.place.scope, now.day().month(), &gains);
        }
    }

    /// A human opponent is named by the pair's digest, so `/forget-me` cannot be used to score twice.
    fn season_opponent(&self, game: &Game, now: Timestamp) -> String {
        match game.bot_level() {
            Some(_) => game.variant().to_string(),
            None => self.key.pair(game, now.day()).0.to_string(),
        }
    }
}

fn earns_points(game: &Game) -> bool {
    game.credits().iter().any(|credit| credit.season_points() > 0)
}
