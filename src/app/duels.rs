//! Making challenges.

use super::draft::Draft;
use super::{App, Caller, Failure, GameView, Notice, until_settled};
use crate::game::{Duel, Game, GameId, GameOptions, Kind, Refusal, Slot, UserId};

impl App {
    /// Challenges that person, or anyone. A running duel or challenge is brought back instead.
    pub async fn challenge(
        &self,
        caller: &Caller,
        guest: Option<UserId>,
        options: GameOptions,
    ) -> Result<GameView, Failure> {
        if guest == Some(caller.user) {
            return Err(Refusal::ChallengedSelf.into());
        }
        until_settled(|| async {
            let Some(guest) = guest else {
                let draft = self.draft_challenge(caller, None).await?;
                return self.save_with_options(caller, draft, options).await;
            };
            let slot = Slot::duel(caller.place.channel, caller.user, guest);
            if let Some(duel) = self.store.live_game(slot).await? {
                let options = GameOptions { host_mark: None, ..options };
                return self.save_with_options(caller, Draft::of(duel), options).await;
            }
            let mut draft = self.draft_challenge(caller, Some(guest)).await?;
            let ping = self.ping_quotas(caller, guest).await?;
            ping.into_iter().flatten().for_each(|it| draft.changes.use_quota(it, caller.clock.now));
            let view = self.save_with_options(caller, draft, options).await?;
            Ok(GameView { notice: ping.map(|_| Notice::Challenged(guest)), ..view })
        })
        .await
    }

    /// The target of that challenge makes the same one in return.
    pub async fn challenge_back(&self, caller: &Caller, id: GameId) -> Result<GameView, Failure> {
        let game = self.game(id).await?.game;
        if game.duel().and_then(|duel| duel.guest) != Some(caller.user) {
            return Err(Refusal::NotYourChallenge.into());
        }
        let (variant, pace) = (Some(game.variant()), Some(game.pace()));
        let options = GameOptions { variant, pace, ..GameOptions::default() };
        self.challenge(caller, Some(game.host), options).await
    }

    async fn draft_challenge(
        &self,
        caller: &Caller,
        guest: Option<UserId>,
    ) -> Result<Draft, Failure> {
        let duel = Duel { guest, host_language: Some(caller.language), ..Duel::default() };
        let fresh = |variant| Game {
            language: caller.server_language,
            ..caller.new_game(Kind::Duel(duel), variant)
        };
        let slot = Slot::Challenge(caller.place.channel, caller.user, guest);
        let Some(stored) = self.store.live_game(slot).await? else {
            let seating = self.store.seating(caller.place.scope, caller.user, guest, None).await?;
            return Ok(Draft::new(fresh(seating.settings.variant), seating));
        };
        let mut draft = Draft::of(stored);
        draft.event = draft.game.expire_challenge(caller.clock.now);
        draft.successor = draft.game.is_over().then(|| fresh(draft.seating.settings.variant));
        Ok(draft)
    }
}
