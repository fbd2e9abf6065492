//! People's names, and deleting what is stored about them.

use super::draft::Draft;
use super::{App, Caller, Failure};
use crate::game::{Action, GameId, Name, Player, Profile, Refusal, Restriction, Step, UserId};
use crate::store::{Changes, Fault};

impl App {
    pub async fn player(&self, caller: &Caller) -> Result<Player, Fault> {
        self.store.player(caller.place.scope, caller.user).await
    }

    /// Refuses someone who does not play in that game.
    pub async fn check_seat(&self, caller: &Caller, id: GameId) -> Result<(), Failure> {
        Draft::after(self.game(id).await?, caller.click(Step::default(), Action::Look))?;
        Ok(())
    }

    pub async fn check_may_rename(&self, caller: &Caller) -> Result<(), Failure> {
        let member = self.store.member(caller.place.scope, caller.user).await?;
        if member.restrictions.contains(&Restriction::Locked) {
            Err(Refusal::NameLocked.into())
        } else if self.settings(caller).await?.names_off {
            Err(Refusal::NamesOff.into())
        } else {
            Ok(())
        }
    }

    /// Nothing but spaces goes back to the display name.
    pub async fn rename(&self, caller: &Caller, typed: &str) -> Result<(), Failure> {
        self.check_may_rename(caller).await?;
        let name = Name::chosen(typed).map_err(Refusal::BadName)?;
        let mut changes = Changes::default();
        changes.note_player(caller.place.scope, caller.user, &caller.profile, None);
        changes.choose_name(caller.place.scope, caller.user, name.as_ref());
        Ok(self.store.commit(changes).await?)
    }

    /// Turns the pings for the caller's turn off, or on again.
    pub async fn mute(&self, caller: &Caller, is_muted: bool) -> Result<(), Fault> {
        let mut changes = Changes::default();
        changes.note_player(caller.place.scope, caller.user, &caller.profile, None);
        changes.mute(caller.place.scope, caller.user, is_muted);
        self.store.commit(changes).await
    }

    /// Keeps up with a new name on Discord. Nothing is stored about someone who has never played.
    pub(super) async fn refresh_profile(&self, caller: &Caller) -> Result<(), Fault> {
        let stored = self.player(caller).await?.profile;
        let mut changes = Changes::default();
        if stored != Profile::default() && stored != caller.profile {
            changes.note_player(caller.place.scope, caller.user, &caller.profile, None);
        }
        self.store.commit(changes).await
    }

    /// Resigns the caller's duels and removes them from every table, in all servers. Says if a
    /// restriction still holds their id.
    pub async fn forget(&self, caller: &Caller) -> Result<bool, Failure> {
        // Twice, for a challenge that is accepted just before the first pass deletes it.
        for _ in 0..2 {
            while let Some(duel) = self.store.live_duels(caller.user).await?.pop() {
                self.click(caller, duel.game.id, duel.game.step, Action::Resign).await?;
            }
            self.store.erase(caller.user).await?;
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
