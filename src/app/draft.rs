//! A change to a game that has been decided but not yet stored.

use super::{Caller, Notice};
use crate::ai::Level;
use crate::game::{
    Action, Click, Effect, Event, Game, Player, Profile, Refusal, Seating, Timestamp, UserId,
};
use crate::rules::Outcome;
use crate::store::{Changes, StoredGame};

pub struct Draft {
    /// `None` for a new game.
    pub stored: Option<StoredGame>,
    pub seating: Seating,
    pub game: Game,
    /// What the click did to `game`.
    pub event: Event,
    /// The game that follows `game`, if the click started one.
    pub successor: Option<Game>,
    /// A level that the caller has picked, to be remembered for their next games.
    pub chosen_level: Option<Level>,
    pub has_new_options: bool,
    pub notice: Option<Notice>,
    /// Whatever else has to land with it.
    pub changes: Changes,
}

impl Draft {
    pub fn new(game: Game, seating: Seating) -> Self {
        Self {
            stored: None,
            seating,
            game,
            event: Event::Unchanged,
            successor: None,
            chosen_level: None,
            has_new_options: false,
            notice: None,
            changes: Changes::default(),
        }
    }

    pub fn of(stored: StoredGame) -> Self {
        let draft = Self::new(stored.game.clone(), stored.seating.clone());
        Self { stored: Some(stored), ..draft }
    }

    pub fn act(stored: StoredGame, click: Click) -> Result<Self, Refusal> {
        let mut draft = Self::of(stored);
        let Effect { event, successor } = draft.game.act(click, &mut rand::rng())?;
        let chosen_level = match click.action {
            Action::SetMode(mode) => mode.level(),
            Action::TryLevel(level) => Some(level),
            _ => None,
        };
        Ok(Self { event, successor, chosen_level, ..draft })
    }

    pub fn follow_defaults(&mut self, now: Timestamp) {
        let own_level = self.chosen_level.or(self.seating.host.last_level);
        let settings = self.seating.settings;
        self.shown_game().follow_defaults(settings, own_level, now);
    }

    pub fn was_over(&self) -> bool {
        self.stored.as_ref().is_some_and(|stored| stored.game.is_over())
    }

    /// The outcome, if the game has only now got one.
    pub fn new_outcome(&self) -> Option<Outcome> {
        self.game.outcome().filter(|_| !self.was_over())
    }

    fn has_changed(&self) -> bool {
        self.stored.as_ref().is_none_or(|stored| stored.game != self.game)
    }

    pub fn shown_game(&mut self) -> &mut Game {
        self.successor.as_mut().unwrap_or(&mut self.game)
    }

    /// A ping for the player who is now to move, unless they are there or have turned pings off.
    pub fn turn_notice(&mut self, caller: &Caller) -> Option<Notice> {
        let absent = self.shown_game().absent_mover(caller.clock.now)?;
        self.wants_ping(absent, caller).then_some(Notice::TurnPassed(absent))
    }

    /// The same, for the other player of a duel that the caller has ended.
    pub fn end_notice(&mut self, caller: &Caller) -> Option<Notice> {
        let absent = self.game.absent_at_end(caller.user, caller.clock.now)?;
        self.wants_ping(absent, caller).then_some(Notice::EndedWithout(absent))
    }

    fn wants_ping(&mut self, user: UserId, caller: &Caller) -> bool {
        user != caller.user && self.seating.player(user).is_some_and(|player| !player.is_muted)
    }

    /// A duel notes that its player is there. A game takes the server's fixed language or, if only
    /// one person plays it, their language.
    pub fn note_caller(&mut self, caller: &Caller) {
        let is_saved_anyway = self.has_changed() || self.successor.is_some();
        let fixed = self.seating.settings.language;
        let game = self.shown_game();
        game.touch(caller.user, is_saved_anyway, caller.clock.now);
        game.language = fixed.or(game.solo().map(|_| caller.language)).unwrap_or(game.language);
    }

    /// Everything that has to be written.
    pub fn take_changes(&mut self, caller: &Caller) -> Changes {
        let mut changes = Changes::default();
        match &self.stored {
            Some(_) if !self.has_changed() => {}
            Some(stored) => changes.update_game(stored, &self.game),
            None => changes.add_games([&self.game]),
        }
        if let Some(successor) = &self.successor {
            changes.add_games([successor]);
        }
        changes.append(std::mem::take(&mut self.changes));
        self.save_player(caller, &mut changes);
        changes
    }

    /// Keeps a player's names and level up to date.
    fn save_player(&mut self, caller: &Caller, changes: &mut Changes) {
        // Saving the player also makes sure that `/forget-me` has not come in between.
        let starts_a_game =
            self.stored.is_none() || self.successor.is_some() || self.has_new_options;
        let level = self.chosen_level;
        let game = &*self.shown_game();
        // Nothing is stored about someone who was only invited.
        let invited = game.is_challenge() && caller.user != game.host;
        if invited || game.mark_of(caller.user).is_none() {
            return;
        }
        let scope = game.place.scope;
        let mut newcomer = Player::new(caller.user, Profile::default());
        let player = self.seating.player(caller.user).unwrap_or(&mut newcomer);
        let has_new_level = level.is_some() && level != player.last_level;
        if starts_a_game || has_new_level || player.profile != caller.profile {
            changes.save_player(scope, player, &caller.profile, level);
            player.profile = caller.profile.clone();
        }
    }
}
