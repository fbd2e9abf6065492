//! The one place where a game's result is scored, however it ended.

use super::draft::Draft;
use super::limits::DigestKey;
use super::{App, Caller, Notice};
use crate::ai::Level;
use crate::game::{DUELS_PER_DAY, Game, Kind, Rating, RatingChange, Timestamp, Uncounted};
use crate::store::{Changes, DuelHistory, Fault, QuotaUse};

impl App {
    /// If the game has just ended, notes on it what it earned and adds that to the changes.
    pub(super) async fn finish(&self, caller: &Caller, draft: &mut Draft) -> Result<(), Fault> {
        if !draft.game.is_over() || draft.was_over() {
            return Ok(());
        }
        let now = caller.clock.now;
        draft.game.ended = Some(caller.moment);
        if draft.game.outcome().is_some() {
            self.score_outcome(draft, now).await?;
        }
        // A walkover has no outcome, but scores here all the same.
        let arena_points = self.score_arena(&mut draft.game, now).await?;
        draft.changes.append(arena_points);
        Ok(())
    }

    async fn score_outcome(&self, draft: &mut Draft, now: Timestamp) -> Result<(), Fault> {
        let Draft { game, changes, seating, notice, .. } = draft;
        let (history, day_bests, newly_beaten) = tokio::try_join!(
            self.duel_history(game, now),
            self.day_bests(game, now),
            self.newly_beaten_level(game)
        )?;
        *notice = newly_beaten.map(Notice::LevelBeaten).or(*notice);
        match history {
            Some(history) => score_duel(&self.key, game, history, now, changes),
            None => changes.credit(game.place.scope, &game.credits(), &[]),
        }
        if let [against_the_bot] = game.credits()[..] {
            seating.tally = seating.tally + against_the_bot.result.into();
        }
        self.score_season(game, day_bests, now, changes);
        Ok(())
    }

    /// Notes on a duel that has just begun if it will not count, so that its board can say so.
    pub(super) async fn check_counted(&self, game: &mut Game, now: Timestamp) -> Result<(), Fault> {
        if let Some(history) = self.duel_history(game, now).await? {
            note_if_uncounted(game, history);
        }
        Ok(())
    }

    async fn newly_beaten_level(&self, game: &Game) -> Result<Option<Level>, Fault> {
        let Some(level) = game.credits().first().and_then(|credit| credit.beaten_level()) else {
            return Ok(None);
        };
        let standings = self.store.standings(game.place.scope, game.host).await?;
        Ok((!standings.has_beaten(level, game.variant())).then_some(level))
    }

    /// `None` unless it is a duel.
    async fn duel_history(
        &self,
        game: &Game,
        now: Timestamp,
    ) -> Result<Option<DuelHistory>, Fault> {
        if game.duel().is_none() {
            return Ok(None);
        }
        let pair = self.key.pair(game, now.day());
        self.store.duel_history(game, now.day(), pair).await.map(Some)
    }
}

fn note_if_uncounted(game: &mut Game, history: DuelHistory) {
    if let Kind::Duel(duel) = &mut game.kind {
        let hidden = history.is_either_hidden.then_some(Uncounted::Hidden);
        let capped = (history.duels_today >= DUELS_PER_DAY).then_some(Uncounted::DailyCap);
        // The cap that decides is that of the day on which it ends.
        let was_hidden = duel.uncounted.filter(|&why| why == Uncounted::Hidden);
        duel.uncounted = hidden.or(was_hidden).or(capped);
    }
}

/// Tallies, ratings, the pair's record and their count for the day.
fn score_duel(
    key: &DigestKey,
    game: &mut Game,
    history: DuelHistory,
    now: Timestamp,
    changes: &mut Changes,
) {
    note_if_uncounted(game, history);
    let [host, guest] = game.credits()[..] else { return };
    let host_rating = Rating { gained: history.host_rating_gained };
    let guest_rating = Rating { gained: history.guest_rating_gained };
    let change = host_rating.change(guest_rating, host.result);
    if let Kind::Duel(duel) = &mut game.kind {
        duel.rating_change = Some(change);
    }
    let ratings = [
        RatingChange { user: host.user, before: host_rating, change },
        RatingChange { user: guest.user, before: guest_rating, change: -change },
    ];
    changes.credit(game.place.scope, &[host, guest], &ratings);
    changes.add_to_rivalry(game.place.scope, [host, guest]);
    let digest = key.pair(game, now.day());
    changes.use_quota(QuotaUse { digest, used: history.duels_today, expires: now.midnight() }, now);
}
