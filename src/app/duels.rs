//! Making challenges, and matching them with each other.

use std::time::Duration;

use super::draft::Draft;
use super::limits::PingQuotas;
use super::{App, Caller, Failure, GameView, Notice, until_settled};
use crate::game::{
    Action, Duel, Event, Game, GameId, GameOptions, Kind, Pace, Place, Refusal, Seating, Slot,
    Step, UserId,
};
use crate::store::{Fault, QuotaUse, StoredGame};

/// An open challenge alerts this many people at most, and each of them once in that time.
const ALERTS_PER_CHALLENGE: i64 = 5;
const ALERT_GAP: Duration = Duration::from_hours(24);

impl App {
    /// Challenges that person, or anyone. A challenge that is already waiting for the caller is
    /// taken instead, and a running duel is brought back.
    pub async fn challenge(
        &self,
        caller: &Caller,
        guest: Option<UserId>,
        options: GameOptions,
    ) -> Result<GameView, Failure> {
        match guest {
            Some(guest) if guest == caller.user => Err(Refusal::ChallengedSelf.into()),
            Some(guest) => until_settled(|| self.challenge_person(caller, guest, options)).await,
            None => {
                // The guard already prevents two unmatched challenges. The lock only saves retries.
                let _turn = self.matching.lock(caller.place.channel.0).await;
                until_settled(|| self.challenge_anyone(caller, options)).await
            }
        }
    }

    /// A challenge to the host of one that has expired.
    pub async fn challenge_back(&self, caller: &Caller, id: GameId) -> Result<GameView, Failure> {
        let game = self.load(id).await?.game;
        self.challenge(caller, Some(game.host), game.challenge_back(caller.user)?).await
    }

    /// Accepts a challenge away from its message, so its host has to be called to the new board.
    pub async fn take(&self, caller: &Caller, id: GameId, step: Step) -> Result<GameView, Failure> {
        let view = self.click(caller, id, step, Action::Accept).await?;
        let notice = (view.event == Event::Accepted).then_some(Notice::Taken(view.game.host));
        Ok(GameView { notice, ..view })
    }

    async fn challenge_anyone(
        &self,
        caller: &Caller,
        options: GameOptions,
    ) -> Result<GameView, Failure> {
        let Place { scope, channel } = caller.place;
        let now = caller.clock.now;
        let guard = self.challenge_guard(caller, &[channel.0]).await?;
        let alerted_before = now - ALERT_GAP;
        let (open, own, seating, due) = tokio::try_join!(
            self.store.open_challenges(channel, now - Pace::Relaxed.challenge_time()),
            self.store.live_game(Slot::Challenge(channel, caller.user, None)),
            self.store.seating(scope, caller.user, None, None),
            self.store.due_for_alert(scope, caller.user, alerted_before, ALERTS_PER_CHALLENGE),
        )?;
        let mut draft = self.draft_challenge(caller, own, seating).await?;
        let wanted = GameOptions {
            variant: options.variant.or(Some(draft.shown_game().variant())),
            pace: options.pace.or(Some(draft.shown_game().pace())),
            ..options
        };
        for StoredGame { game, .. } in open {
            if game.host != caller.user
                && game.is_on_offer(wanted, now)
                && self
                    .store
                    .live_game(Slot::duel(channel, game.host, caller.user))
                    .await?
                    .is_none()
            {
                return self.take_or_start_again(caller, &game).await;
            }
        }
        let is_new = draft.stored.is_none() || draft.successor.is_some();
        let alerted = if is_new { due } else { Vec::new() };
        draft.changes.use_quota(guard, now);
        draft.changes.alert(scope, &alerted, alerted_before, now);
        Ok(GameView { alerted, ..self.save_with_options(caller, draft, options).await? })
    }

    async fn challenge_person(
        &self,
        caller: &Caller,
        guest: UserId,
        options: GameOptions,
    ) -> Result<GameView, Failure> {
        let Place { scope, channel } = caller.place;
        let host = caller.user;
        let now = caller.clock.now;
        let pair = [channel.0, host.min(guest).0, host.max(guest).0];
        let guard = self.challenge_guard(caller, &pair).await?;
        let quotas = PingQuotas::of(&self.key, host, guest);
        let (own, theirs, duel, seating, in_use) = tokio::try_join!(
            self.store.live_game(Slot::Challenge(channel, host, Some(guest))),
            self.store.live_game(Slot::Challenge(channel, guest, Some(host))),
            self.store.live_game(Slot::duel(channel, host, guest)),
            self.store.seating(scope, host, Some(guest), None),
            self.store.quotas_in_use(&quotas.0, now),
        )?;
        if let Some(duel) = duel {
            let options = GameOptions { host_mark: None, ..options };
            return self.save_with_options(caller, Draft::of(duel), options).await;
        }
        match theirs {
            Some(theirs) if theirs.game.is_on_offer(options, now) => {
                return self.take_or_start_again(caller, &theirs.game).await;
            }
            // It is for another variant or pace, so the caller is shown it and can decide.
            Some(theirs) if theirs.game.is_on_offer(GameOptions::default(), now) => {
                return Ok(GameView::new(theirs.game, theirs.seating));
            }
            _ => {}
        }
        let mut draft = self.draft_challenge(caller, own, seating).await?;
        draft.changes.use_quota(guard, now);
        let ping = quotas.take(&in_use, now);
        ping.into_iter().flatten().for_each(|it| draft.changes.use_quota(it, now));
        let view = self.save_with_options(caller, draft, options).await?;
        Ok(GameView { notice: ping.map(|_| Notice::Challenged(guest)), ..view })
    }

    /// A count that is read before looking for a match, and raised with a new challenge. So of two
    /// who ask at once, one starts again and finds the other's.
    async fn challenge_guard(&self, caller: &Caller, about: &[i64]) -> Result<QuotaUse, Fault> {
        let now = caller.clock.now;
        let digest = self.key.digest("challenges", about);
        let in_use = self.store.quotas_in_use(&[digest], now).await?;
        let used = in_use.get(&digest).copied().unwrap_or_default();
        Ok(QuotaUse { digest, used, expires: now + Duration::from_mins(1) })
    }

    /// A conflict if the challenge has been taken, withdrawn or changed since it was read.
    async fn take_or_start_again(&self, caller: &Caller, game: &Game) -> Result<GameView, Failure> {
        match self.take(caller, game.id, game.step).await {
            Ok(view) if view.game.is_challenge() => Err(Fault::Conflict.into()),
            Err(Failure::Refused(refusal)) if refusal != Refusal::Forgotten => {
                Err(Fault::Conflict.into())
            }
            taken => taken,
        }
    }

    /// Renews the caller's `own` challenge. If there is none or it has expired, a new one.
    async fn draft_challenge(
        &self,
        caller: &Caller,
        own: Option<StoredGame>,
        seating: Seating,
    ) -> Result<Draft, Fault> {
        let guest = seating.guest.as_ref().map(|guest| guest.id);
        let duel = Duel { guest, host_language: Some(caller.language), ..Duel::default() };
        let fresh = Game {
            language: self.language_with(caller, seating.guest.as_ref()).await?,
            ..caller.new_game(Kind::Duel(duel), seating.settings.variant)
        };
        let Some(own) = own else { return Ok(Draft::new(fresh, seating)) };
        let mut draft = Draft::of(own);
        draft.game.expire_challenge(caller.clock.now);
        draft.game.renew_challenge(caller.clock.now);
        draft.successor = draft.game.is_over().then_some(fresh);
        Ok(draft)
    }
}
