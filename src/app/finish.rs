//! What a result adds to tallies and ratings, however the game ended.

use super::App;
use crate::game::{Credit, Game, Kind, Ladder, Rating, Scope, Timestamp};
use crate::rules::{Outcome, Variant};
use crate::store::{Changes, Fault, QuotaUse};

pub struct Finish {
    scope: Scope,
    variant: Variant,
    outcome: Outcome,
    now: Timestamp,
    quota: Option<QuotaUse>,
    /// In the order of user ids. If rated, each has the rating before and the change to it.
    credits: Vec<(Credit, Option<(Rating, i64)>)>,
}

impl App {
    /// Works out what the game earned, and notes any rating change on it.
    pub(super) async fn finish(
        &self,
        game: &mut Game,
        outcome: Outcome,
        now: Timestamp,
    ) -> Result<Finish, Fault> {
        let scope = game.place.scope;
        let quota = self.duel_quota(game, now).await?;
        let mut credits: Vec<_> = game.credits().into_iter().map(|credit| (credit, None)).collect();
        if let Kind::Duel(duel) = &mut game.kind
            && let [(host, host_rated), (guest, guest_rated)] = &mut credits[..]
        {
            let host_rating = self.rating(scope, *host).await?;
            let guest_rating = self.rating(scope, *guest).await?;
            let change = host_rating.change(guest_rating, host.result);
            duel.rating_change = Some(change);
            *host_rated = Some((host_rating, change));
            *guest_rated = Some((guest_rating, -change));
        }
        credits.sort_by_key(|(credit, _)| credit.user);
        Ok(Finish { scope, variant: game.variant(), outcome, now, quota, credits })
    }

    async fn rating(&self, scope: Scope, credit: Credit) -> Result<Rating, Fault> {
        let standing = self.store.standing(scope, credit.user, Ladder::ratings(credit.variant));
        Ok(standing.await?.and_then(|standing| standing.rating).unwrap_or_default())
    }
}

impl Finish {
    pub fn write(&self, changes: &mut Changes) {
        for &(credit, rated) in &self.credits {
            changes.credit(self.scope, credit, rated);
        }
        if let [(low, _), (high, _)] = self.credits[..] {
            changes.add_to_rivalry(self.scope, [low, high]);
        }
        if let Some(quota) = self.quota {
            changes.use_quota(quota, self.now);
        }
    }

    pub fn count(&self) {
        let labels = [("variant", self.variant.to_string()), ("result", self.outcome.to_string())];
        metrics::counter!("tictactoe_games_total", &labels).increment(1);
    }
}
