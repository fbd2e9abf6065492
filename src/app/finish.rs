//! What a result adds to tallies, ratings and the season, however the game ended.

use super::App;
use crate::game::{
    Credit, DUELS_PER_DAY, Game, Kind, Rating, Scope, SeasonPoints, Tally, Timestamp, Uncounted,
};
use crate::rules::{Outcome, Variant};
use crate::store::{Changes, Fault, History, NewBest, QuotaUse};

pub struct Finish {
    scope: Scope,
    variant: Variant,
    outcome: Outcome,
    now: Timestamp,
    /// In the order of user ids. If rated, each has the rating before and the change to it.
    credits: Vec<(Credit, Option<(Rating, i64)>)>,
    bests: Vec<NewBest>,
    quota: Option<QuotaUse>,
}

/// A game's history, and the keys that it was read by.
struct Reckoning {
    history: History,
    quota: QuotaUse,
    opponent: String,
}

impl App {
    /// Works out what the game earned, and notes that on it.
    pub(super) async fn finish(
        &self,
        game: &mut Game,
        outcome: Outcome,
        now: Timestamp,
    ) -> Result<Finish, Fault> {
        let Reckoning { history, quota, opponent } = self.reckon(game, now).await?;
        let season_points =
            |credit: &Credit| if history.is_hidden { 0 } else { credit.season_points() };
        let mut credits: Vec<_> = game.credits().into_iter().map(|credit| (credit, None)).collect();
        let mut gains = [0; 2];
        let mut bests = Vec::new();
        for (seat, (credit, _)) in credits.iter().enumerate() {
            let (before, points) = (history.day_bests[seat], season_points(credit));
            gains[seat] = (points - before).max(0);
            bests.extend((points > before).then(|| NewBest {
                user: credit.user,
                opponent: opponent.clone(),
                before,
                points,
            }));
        }
        if credits.iter().any(|(credit, _)| season_points(credit) > 0) {
            game.season_points = Some(SeasonPoints { host: gains[0], guest: gains[1] });
        }
        if let Kind::Duel(duel) = &mut game.kind
            && let [(host, host_rated), (_, guest_rated)] = &mut credits[..]
        {
            let [host_rating, guest_rating] = history.ratings;
            let change = host_rating.change(guest_rating, host.result);
            duel.rating_change = Some(change);
            *host_rated = Some((host_rating, change));
            *guest_rated = Some((guest_rating, -change));
        }
        credits.sort_by_key(|(credit, _)| credit.user);
        bests.sort_by_key(|best| best.user);
        let quota = (credits.len() == 2).then_some(quota);
        Ok(Finish {
            scope: game.place.scope,
            variant: game.variant(),
            outcome,
            now,
            credits,
            bests,
            quota,
        })
    }

    /// Notes on a duel that has just begun if it will not count, so that its board can say so.
    pub(super) async fn check_counted(&self, game: &mut Game, now: Timestamp) -> Result<(), Fault> {
        if game.duel().is_some() {
            self.reckon(game, now).await?;
        }
        Ok(())
    }

    async fn reckon(&self, game: &mut Game, now: Timestamp) -> Result<Reckoning, Fault> {
        let (day, scope, host) = (now.day(), game.place.scope.0, game.host.0);
        let guest = game.duel().and_then(|duel| duel.guest).map_or(host, |guest| guest.0);
        let digest = self.key.digest("duels", &[day.0, scope, host.min(guest), host.max(guest)]);
        // A person goes by the pair's digest, so that their `/forget-me` frees no points.
        let opponent = match game.bot_level() {
            Some(level) => format!("{}/{level}", game.variant()),
            None => digest.0.to_string(),
        };
        let history = self.store.history(game, day, digest, &opponent).await?;
        if let Kind::Duel(duel) = &mut game.kind {
            let is_capped = history.duels_today >= DUELS_PER_DAY;
            let hidden = history.is_hidden.then_some(Uncounted::Hidden);
            duel.uncounted = hidden.or(duel.uncounted).or(is_capped.then_some(Uncounted::DailyCap));
        }
        let quota = QuotaUse { digest, used: history.duels_today, expires: now.midnight() };
        Ok(Reckoning { history, quota, opponent })
    }
}

impl Finish {
    pub fn write(&self, changes: &mut Changes) {
        for &(credit, rated) in &self.credits {
            changes.credit(self.scope, credit, rated);
        }
        for best in &self.bests {
            changes.add_season_points(self.scope, self.now.day(), best);
        }
        if let [(low, _), (high, _)] = self.credits[..] {
            changes.add_to_rivalry(self.scope, [low, high]);
        }
        if let Some(quota) = self.quota {
            changes.use_quota(quota, self.now);
        }
    }

    /// What it adds to the host's running score.
    pub fn against_the_bot(&self) -> Tally {
        if let [(only, _)] = self.credits[..] { only.result.into() } else { Tally::default() }
    }

    pub fn count(&self) {
        let labels = [("variant", self.variant.to_string()), ("result", self.outcome.to_string())];
        metrics::counter!("tictactoe_games_total", &labels).increment(1);
    }
}
