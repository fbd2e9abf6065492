//! Making challenges.

use super::draft::Draft;
use super::limits::PingQuotas;
use super::{App, Caller, Failure, GameView, Notice, until_settled};
use crate::game::{Duel, Game, GameId, GameOptions, Kind, Place, Refusal, Slot, UserId};
use crate::store::{Seating, StoredGame};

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
        let (Place { scope, channel }, host, now) = (caller.place, caller.user, caller.clock.now);
        let own = Slot::Challenge(channel, host, guest);
        until_settled(|| async {
            let Some(guest) = guest else {
                let made = self.store.live_game(own).await?;
                let seating = match &made {
                    Some(made) => made.seating.clone(),
                    None => self.store.seating(scope, host, None, None).await?,
                };
                let draft = draft_challenge(caller, made, seating);
                return self.save_with_options(caller, draft, options).await;
            };
            let made =
                match self.store.first_live_game([Slot::duel(channel, host, guest), own]).await? {
                    Some(duel) if !duel.game.is_challenge() => {
                        let options = GameOptions { host_mark: None, ..options };
                        return self.save_with_options(caller, Draft::of(duel), options).await;
                    }
                    made => made,
                };
            let quotas = PingQuotas::of(&self.key, host, guest);
            let read = self.store.seating_and_quotas(scope, [host, guest], quotas.0, now);
            let (seating, in_use) = read.await?;
            let mut draft = draft_challenge(caller, made, seating);
            let ping = quotas.take(&in_use, now);
            ping.into_iter().flatten().for_each(|it| draft.changes.use_quota(it, now));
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
}

/// The challenge that was made before, unless there is none or it has expired.
fn draft_challenge(caller: &Caller, made: Option<StoredGame>, seating: Seating) -> Draft {
    let guest = seating.guest.as_ref().map(|guest| guest.id);
    let duel = Duel { guest, host_language: Some(caller.language), ..Duel::default() };
    let fresh = Game {
        language: caller.server_language,
        ..caller.new_game(Kind::Duel(duel), seating.settings.variant)
    };
    let Some(made) = made else { return Draft::new(fresh, seating) };
    let mut draft = Draft::of(made);
    draft.event = draft.game.expire_challenge(caller.clock.now);
    draft.successor = draft.game.is_over().then_some(fresh);
    draft
}
