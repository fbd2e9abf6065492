//! People's names, and deleting what is stored about them.

use super::save::Draft;
use super::{App, Failure, Visit};
use crate::game::{Action, GameId, Name, Player, Refusal, Step, UserId};
use crate::store::{Changes, Fault};

impl App {
    pub async fn player(&self, visit: &Visit) -> Result<Player, Fault> {
        self.store.player(visit.place.scope, visit.user).await
    }

    /// Refuses someone who does not play in that game.
    pub async fn check_seat(&self, visit: &Visit, id: GameId) -> Result<(), Failure> {
        Draft::after(self.table(id).await?, visit.click(Step::default(), Action::Look))?;
        Ok(())
    }

    /// Nothing but spaces goes back to the display name.
    pub async fn rename(&self, visit: &Visit, typed: &str) -> Result<(), Failure> {
        let name = Name::chosen(typed).map_err(Refusal::BadName)?;
        let mut changes = Changes::default();
        changes.note_player(visit.place.scope, visit.user, visit.display_name.as_ref(), None);
        changes.choose_name(visit.place.scope, visit.user, name.as_ref());
        Ok(self.store.commit(changes).await?)
    }

    /// Resigns the visitor's duels and removes them from every table, in all servers.
    pub async fn forget(&self, visit: &Visit) -> Result<(), Failure> {
        // Twice, for a challenge that is accepted just before the first pass deletes it.
        for _ in 0..2 {
            while let Some(duel) = self.store.live_duels(visit.user).await?.pop() {
                self.click(visit, duel.game.id, duel.game.step, Action::Resign).await?;
            }
            self.store.erase(visit.user).await?;
        }
        Ok(())
    }

    /// Clears the scores of the visitor's server, or one player's scores and chosen name.
    pub async fn reset_scores(&self, visit: &Visit, player: Option<UserId>) -> Result<(), Fault> {
        match player {
            Some(player) => self.store.reset_player(visit.place.scope, player).await,
            None => self.store.reset_scope(visit.place.scope).await,
        }
    }
}
