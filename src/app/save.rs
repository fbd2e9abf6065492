//! The one path by which a game changes: AiBot answers, and everything is committed at once.

use super::{App, Caller, Failure, Notice};
use crate::ai;
use crate::game::{Click, Effect, Event, Game, Refusal, Timestamp};
use crate::store::{Changes, QuotaUse, StoredGame};

/// A change that has been decided but not yet stored.
pub struct Draft {
    stored: Option<StoredGame>,
    pub game: Game,
    /// What has happened to `game`.
    pub event: Event,
    pub successor: Option<Game>,
    pub quotas: Vec<QuotaUse>,
}

impl Draft {
    pub const fn new(game: Game) -> Self {
        Self { stored: None, game, event: Event::Updated, successor: None, quotas: Vec::new() }
    }

    pub fn of(stored: StoredGame) -> Self {
        let draft = Self::new(stored.game.clone());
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
    pub fn turn_notice(&self, caller: &Caller) -> Option<Notice> {
        let game = self.successor.as_ref().unwrap_or(&self.game);
        let absent = game.absent_mover(caller.clock.now).filter(|&mover| mover != caller.user)?;
        let is_muted = self.stored.as_ref()?.player(absent)?.is_muted;
        (!is_muted).then_some(Notice::TurnPassed(absent))
    }

    /// A duel notes that its player is there, and a game of one person follows their language.
    fn note_caller(&mut self, caller: &Caller) {
        let event = if self.successor.is_some() { Event::Updated } else { self.event };
        let game = self.shown_game();
        let mut event = game.touch(caller.user, event, caller.clock.now);
        if game.solo().is_some() && game.language != caller.language {
            (game.language, event) = (caller.language, Event::Updated);
        }
        self.note(event);
    }

    fn write_games(&self, changes: &mut Changes) {
        match &self.stored {
            Some(_) if self.event == Event::Unchanged => {}
            Some(stored) => changes.update_game(stored, &self.game),
            None => changes.add_game(&self.game),
        }
        if let Some(successor) = &self.successor {
            changes.add_game(successor);
        }
    }

    /// Keeps a player's display name and level up to date. Says if there was anything to write.
    fn write_player(&self, caller: &Caller, changes: &mut Changes) -> bool {
        let game = self.successor.as_ref().unwrap_or(&self.game);
        // Nothing is stored about someone who was only invited.
        let invited = game.is_challenge() && caller.user != game.host;
        if invited || game.mark_of(caller.user).is_none() {
            return false;
        }
        let changed = self.event != Event::Unchanged || self.successor.is_some();
        let level = game.solo().and_then(|solo| solo.next_mode.level()).filter(|_| changed);
        let known = self.stored.as_ref().and_then(|stored| stored.player(caller.user));
        let outdated = known.is_none_or(|player| {
            player.profile != caller.profile || level.or(player.last_level) != player.last_level
        });
        if outdated {
            changes.note_player(game.place.scope, caller.user, &caller.profile, level);
        }
        outdated
    }
}

impl App {
    /// Returns the game to show, once it is on disk.
    pub(super) async fn save(
        &self,
        caller: &Caller,
        mut draft: Draft,
    ) -> Result<StoredGame, Failure> {
        let now = caller.clock.now;
        let answered = self.let_bot_move(draft.shown_game(), now).await?;
        draft.note(answered);
        draft.note_caller(caller);
        draft.event = draft.event.max(self.add_lesson(&mut draft.game).await);
        let finish = match draft.game.outcome().filter(|_| draft.event == Event::Ended) {
            Some(outcome) => Some(self.finish(&mut draft.game, outcome, now).await?),
            None => None,
        };

        let mut changes = Changes::default();
        draft.write_games(&mut changes);
        let player_changed = draft.write_player(caller, &mut changes);
        if let Some(finish) = &finish {
            finish.write(&mut changes);
        }
        draft.quotas.iter().for_each(|&quota| changes.use_quota(quota, now));
        self.store.commit(changes).await?;

        // Most clicks change nothing but the game, and so need not read it back.
        let shown = draft.shown_game().id;
        let is_same = |old: &Game| (old.id, old.variant()) == (shown, draft.game.variant());
        match (draft.stored, finish) {
            (Some(mut stored), None) if is_same(&stored.game) && !player_changed => {
                stored.game = draft.game;
                Ok(stored)
            }
            (_, finish) => {
                finish.inspect(|finish| finish.count());
                self.game(shown).await
            }
        }
    }

    async fn let_bot_move(&self, game: &mut Game, now: Timestamp) -> Result<Event, Refusal> {
        let Some(level) = game.bot_to_move() else { return Ok(Event::Unchanged) };
        let position = *game.record.position();
        let choose =
            move |pressure: ai::Pressure| ai::choose(&position, level, pressure, &mut rand::rng());
        let answer = self.thinker.think(game.variant(), choose).await;
        Ok(answer.map_or(Ok(Event::Unchanged), |answer| game.play(answer, now))?)
    }
}
