//! A change to a game that has been decided but not yet stored.

use super::{Caller, Notice};
use crate::ai::Level;
use crate::game::{Click, Effect, Event, Game, Refusal};
use crate::store::{Changes, Seating, StoredGame};

pub struct Draft {
    /// `None` for a new game.
    pub stored: Option<StoredGame>,
    pub seating: Seating,
    pub game: Game,
    /// What has happened to `game`.
    pub event: Event,
    pub successor: Option<Game>,
    /// To be remembered as the caller's own.
    pub chosen_level: Option<Level>,
    /// Whatever else has to land with it.
    pub changes: Changes,
}

impl Draft {
    pub fn new(game: Game, seating: Seating) -> Self {
        let (event, changes) = (Event::Updated, Changes::default());
        Self { stored: None, seating, game, event, successor: None, chosen_level: None, changes }
    }

    pub fn of(stored: StoredGame) -> Self {
        let draft = Self::new(stored.game.clone(), stored.seating.clone());
        Self { stored: Some(stored), event: Event::Unchanged, ..draft }
    }

    pub fn after(stored: StoredGame, click: Click) -> Result<Self, Refusal> {
        let mut draft = Self::of(stored);
        let Effect { event, successor } = draft.game.act(click, &mut rand::rng())?;
        Ok(Self { event, successor, ..draft })
    }

    pub fn shown_game(&mut self) -> &mut Game {
        self.successor.as_mut().unwrap_or(&mut self.game)
    }

    /// Takes in what has happened to the shown game. A successor is stored whole anyway.
    pub fn note(&mut self, event: Event) {
        if self.successor.is_none() {
            self.event = self.event.max(event);
        }
    }

    /// For the player who is now to move, unless they are there or want no pings.
    pub fn turn_notice(&mut self, caller: &Caller) -> Option<Notice> {
        let absent = self.shown_game().absent_mover(caller.clock.now)?;
        let wants_it = absent != caller.user && !self.seating.player(absent)?.is_muted;
        wants_it.then_some(Notice::TurnPassed(absent))
    }

    /// A duel notes that its player is there. A game takes the server's fixed language, or else,
    /// if it is one person's, theirs.
    pub fn note_caller(&mut self, caller: &Caller) {
        let event = if self.successor.is_some() { Event::Updated } else { self.event };
        let fixed = self.seating.settings.language;
        let game = self.shown_game();
        let mut event = game.touch(caller.user, event, caller.clock.now);
        let wanted = fixed.or(game.solo().map(|_| caller.language));
        if let Some(language) = wanted.filter(|&wanted| wanted != game.language) {
            (game.language, event) = (language, Event::Updated);
        }
        self.note(event);
    }

    pub fn write_games(&mut self) {
        match &self.stored {
            Some(_) if self.event == Event::Unchanged => {}
            Some(stored) => self.changes.update_game(stored, &self.game),
            None => self.changes.add_game(&self.game),
        }
        if let Some(successor) = &self.successor {
            self.changes.add_game(successor);
        }
    }

    /// Keeps a player's names and level up to date.
    pub fn write_player(&mut self, caller: &Caller) {
        let (level, game) = (self.chosen_level, &*self.shown_game());
        // Nothing is stored about someone who was only invited.
        let invited = game.is_challenge() && caller.user != game.host;
        if invited || game.mark_of(caller.user).is_none() {
            return;
        }
        let scope = game.place.scope;
        if let Some(player) = self.seating.player(caller.user) {
            if player.profile == caller.profile && level.or(player.last_level) == player.last_level
            {
                return;
            }
            player.profile = caller.profile.clone();
        }
        self.changes.note_player(scope, caller.user, &caller.profile, level);
    }
}
