//! People's names, and deleting what is stored about them.

use super::draft::Draft;
use super::{App, Caller, Failure, until_settled};
use crate::game::{Action, GameId, Name, Player, Refusal, Restriction, Step, UserId};
use crate::store::{Changes, Fault, renew_deadline};

impl App {
    pub async fn player(&self, caller: &Caller) -> Result<Player, Fault> {
        self.store.player(caller.place.scope, caller.user).await
    }

    /// Refuses someone who does not play in that game.
    pub async fn check_seat(&self, caller: &Caller, id: GameId) -> Result<(), Failure> {
        Draft::act(self.load(id).await?, caller.click(Step::default(), Action::Look))?;
        Ok(())
    }

    /// Returns the caller as they are stored.
    pub async fn check_may_rename(&self, caller: &Caller) -> Result<Player, Failure> {
        let member = self.store.member(caller.place.scope, caller.user).await?;
        if member.restrictions.contains(&Restriction::Locked) {
            Err(Refusal::NameLocked.into())
        } else if self.settings(caller).await?.names_off {
            Err(Refusal::NamesOff.into())
        } else {
            Ok(member.player)
        }
    }

    /// Nothing but spaces goes back to the display name.
    pub async fn rename(&self, caller: &Caller, typed: &str) -> Result<(), Failure> {
        until_settled(|| async {
            let player = self.check_may_rename(caller).await?;
            let name = Name::chosen(typed).map_err(Refusal::BadName)?;
            let mut changes = caller.saved_over(&player);
            changes.choose_name(caller.place.scope, caller.user, name.as_ref());
            Ok(self.store.commit(changes).await?)
        })
        .await
    }

    /// Turns the pings for the caller's turn off, or on again.
    pub async fn mute(&self, caller: &Caller, is_muted: bool) -> Result<(), Fault> {
        let mut changes = caller.saved_over(&self.player(caller).await?);
        changes.mute(caller.place.scope, caller.user, is_muted);
        self.store.commit(changes).await
    }

    /// Turns the pings for open challenges on, or off again.
    pub async fn set_alerts(&self, caller: &Caller, are_on: bool) -> Result<(), Fault> {
        let mut changes = caller.saved_over(&self.player(caller).await?);
        changes.set_alerts(caller.place.scope, caller.user, are_on);
        self.store.commit(changes).await
    }

    /// Keeps up with a new name on Discord.
    pub(super) async fn refresh_profile(&self, caller: &Caller) -> Result<(), Fault> {
        let player = self.player(caller).await?;
        if player.has_played() && player.profile != caller.profile {
            self.store.commit(caller.saved_over(&player)).await?;
        }
        Ok(())
    }

    /// Resigns the caller's duels and removes them from every table, in all servers. Says if a
    /// restriction still holds their id.
    pub async fn forget(&self, caller: &Caller) -> Result<bool, Failure> {
        // Twice, because someone may accept their challenge during the first pass.
        for _ in 0..2 {
            while let Some(duel) = self.store.live_duels(caller.user).await?.pop() {
                self.click(caller, duel.game.id, duel.game.step, Action::Resign).await?;
                renew_deadline();
            }
            self.store.forget(caller.user).await?;
        }
        Ok(self.store.is_restricted_anywhere(caller.user).await?)
    }

    /// Clears the scores of the caller's server, or one player's scores and chosen name.
    pub async fn reset_scores(&self, caller: &Caller, player: Option<UserId>) -> Result<(), Fault> {
        match player {
            Some(player) => self.store.reset_player(caller.place.scope, player).await,
            None => self.store.reset_scope(caller.place.scope).await,
        }
    }
}

impl Caller {
    /// Changes that store the caller's names, unless they have been forgotten since `known` was read.
    pub(super) fn saved_over(&self, known: &Player) -> Changes {
        let mut changes = Changes::default();
        changes.save_player(self.place.scope, known, &self.profile, None);
        changes
    }
}
