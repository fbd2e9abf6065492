//! The one path by which a game changes: AiBot answers, and everything is committed at once.

use super::{App, Failure, Visit};
use crate::ai;
use crate::game::{CHALLENGE_LIFE, Click, Game, Refusal, Timestamp, UserId};
use crate::rules::Outcome;
use crate::store::{Changes, Table};

/// A change that has been decided but not yet stored.
pub struct Draft {
    stored: Option<Table>,
    pub game: Game,
    pub successor: Option<Game>,
    pub ping: Option<UserId>,
}

impl Draft {
    pub const fn new(game: Game) -> Self {
        Self { stored: None, game, successor: None, ping: None }
    }

    pub fn of(stored: Table) -> Self {
        Self { game: stored.game.clone(), stored: Some(stored), successor: None, ping: None }
    }

    pub fn after(stored: Table, click: Click) -> Result<Self, Refusal> {
        let mut draft = Self::of(stored);
        draft.successor = draft.game.act(click, &mut rand::rng())?;
        Ok(draft)
    }

    pub fn shown_game(&mut self) -> &mut Game {
        self.successor.as_mut().unwrap_or(&mut self.game)
    }

    /// The outcome, if this change is what ended the game.
    fn new_outcome(&self) -> Option<Outcome> {
        let was_over = self.stored.as_ref().is_some_and(|stored| stored.game.is_over());
        self.game.outcome().filter(|_| !was_over)
    }

    fn write_games(&self, changes: &mut Changes) {
        match &self.stored {
            Some(stored) if stored.game == self.game => {}
            Some(stored) => changes.update_game(stored, &self.game),
            None => changes.add_game(&self.game),
        }
        if let Some(successor) = &self.successor {
            changes.add_game(successor);
        }
    }

    /// Keeps a player's display name and level up to date. Says if there was anything to write.
    fn write_player(&self, visit: &Visit, changes: &mut Changes) -> bool {
        let game = self.successor.as_ref().unwrap_or(&self.game);
        // Nothing is stored about someone who was only invited.
        let invited = game.is_challenge() && visit.user != game.host;
        if invited || game.mark_of(visit.user).is_none() {
            return false;
        }
        let changed = self.stored.as_ref().is_none_or(|stored| stored.game != *game);
        let level = game.solo().and_then(|solo| solo.next_mode.level()).filter(|_| changed);
        let known = self.stored.as_ref().and_then(|stored| stored.player(visit.user));
        let outdated = known.is_none_or(|player| {
            player.display_name != visit.display_name
                || level.or(player.last_level) != player.last_level
        });
        if outdated {
            changes.note_player(game.place.scope, visit.user, visit.display_name.as_ref(), level);
        }
        outdated
    }
}

impl App {
    /// Returns the game to show, once it is on disk.
    pub(super) async fn save(&self, visit: &Visit, mut draft: Draft) -> Result<Table, Failure> {
        let now = visit.clock.now;
        self.let_bot_move(draft.shown_game(), now).await?;
        let finish = match draft.new_outcome() {
            Some(outcome) => Some(self.finish(&mut draft.game, outcome, now).await?),
            None => None,
        };

        let mut changes = Changes::default();
        draft.write_games(&mut changes);
        let player_changed = draft.write_player(visit, &mut changes);
        if let Some(finish) = &finish {
            finish.write(&mut changes);
        }
        if let Some(guest) = draft.ping {
            changes.note_ping(visit.user, guest, now, now + CHALLENGE_LIFE);
        }
        self.store.commit(changes).await?;

        // Most clicks change nothing but the game, and so need not read it back.
        let shown = draft.shown_game().id;
        let is_same = |old: &Game| (old.id, old.variant()) == (shown, draft.game.variant());
        match (draft.stored, finish) {
            (Some(mut table), None) if is_same(&table.game) && !player_changed => {
                table.game = draft.game;
                Ok(table)
            }
            (_, finish) => {
                finish.inspect(|finish| finish.count());
                self.table(shown).await
            }
        }
    }

    async fn let_bot_move(&self, game: &mut Game, now: Timestamp) -> Result<(), Refusal> {
        let Some(level) = game.bot_to_move() else { return Ok(()) };
        let position = *game.record.position();
        let choose =
            move |pressure: ai::Pressure| ai::choose(&position, level, pressure, &mut rand::rng());
        let answer = self.thinker.think(game.variant(), choose).await;
        Ok(answer.map_or(Ok(()), |answer| game.play(answer, now))?)
    }
}
