//! Starting games and clicking on their boards: load, act, let AiBot answer, finish, save.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::draft::Draft;
use super::{App, Caller, Failure, GameView, Notice, until_settled};
use crate::ai::{self, Level, Pressure};
use crate::game::{
    Action, Event, Game, GameId, GameOptions, Kind, Mode, Refusal, Slot, Solo, Step, Timestamp,
    UserId,
};
use crate::i18n::Language;
use crate::rules::{Move, Position};
use crate::store::{Fault, StoredGame};

impl App {
    pub async fn click(
        &self,
        caller: &Caller,
        id: GameId,
        step: Step,
        action: Action,
    ) -> Result<GameView, Failure> {
        let now = caller.clock.now;
        let has_tried = AtomicBool::new(false);
        until_settled(|| async {
            let is_first_try = !has_tried.swap(true, Relaxed);
            let mut stored = self.load(id).await?;
            if action == Action::Rematch {
                stored = self.latest_round(stored).await?;
            }
            let draft = Draft::act(stored, caller.click(step, action))?;
            let mut draft = self.check_slot(caller, draft, step, action, is_first_try).await?;
            if matches!(action, Action::Restart | Action::Resign) {
                draft.follow_defaults(now);
            }
            draft.notice = self.notice(caller, action, &mut draft).await?;
            self.let_bot_answer(draft.shown_game(), now).await?;
            self.finish(caller, &mut draft).await?;
            self.save(caller, draft).await
        })
        .await
    }

    /// The caller's game in this channel: the running one, or else a new one.
    pub async fn start(&self, caller: &Caller, options: GameOptions) -> Result<GameView, Failure> {
        until_settled(|| async {
            let (live, seating) = tokio::try_join!(
                self.store.live_game(Slot::Solo(caller.place.channel, caller.user)),
                self.store.seating(caller.place.scope, caller.user, None, options.variant),
            )?;
            let draft = live.map(Draft::of).unwrap_or_else(|| {
                let level = seating
                    .host
                    .last_level
                    .unwrap_or(seating.settings.level_in(seating.settings.variant));
                let kind = Kind::Solo(Solo::new(Mode::Bot(level)));
                Draft::new(caller.new_game(kind, seating.settings.variant), seating)
            });
            self.save_with_options(caller, draft, options).await
        })
        .await
    }

    pub(super) async fn save_with_options(
        &self,
        caller: &Caller,
        mut draft: Draft,
        options: GameOptions,
    ) -> Result<GameView, Failure> {
        let applied = draft.shown_game().apply(options, caller.clock.now);
        draft.has_new_options = applied != Some(Event::Unchanged);
        draft.chosen_level = options.mode.and_then(Mode::level);
        draft.notice = applied.is_none().then_some(Notice::OptionsPostponed);
        draft.follow_defaults(caller.clock.now);
        self.let_bot_answer(draft.shown_game(), caller.clock.now).await?;
        self.save(caller, draft).await
    }

    /// A rematch follows the pair's last game, even if it is asked for on an earlier one's board.
    async fn latest_round(&self, stored: StoredGame) -> Result<StoredGame, Fault> {
        let game = &stored.game;
        if !game.is_over() || game.mark_of(UserId::FORGOTTEN).is_some() {
            return Ok(stored);
        }
        Ok(self.store.latest_round(game).await?.unwrap_or(stored))
    }

    /// Only one live game can have a slot. If another has this one's, a click on an ended board
    /// goes to that game instead, and a challenge cannot be accepted.
    async fn check_slot(
        &self,
        caller: &Caller,
        draft: Draft,
        step: Step,
        action: Action,
        is_first_try: bool,
    ) -> Result<Draft, Failure> {
        // A next game nearly always finds its slot free, and saving it is a conflict if not.
        let expects_free_slot = is_first_try && draft.successor.is_some();
        if expects_free_slot || !(draft.was_over() || draft.event == Event::Accepted) {
            return Ok(draft);
        }
        match self.store.live_game(draft.game.slot()).await? {
            Some(live) if draft.was_over() => {
                let action = match action {
                    Action::SetMode(_) => action,
                    Action::TryLevel(level) => Action::SetMode(Mode::Bot(level)),
                    _ => Action::Look,
                };
                Ok(Draft::act(live, caller.click(step, action))?)
            }
            Some(live) if live.game.id != draft.game.id => Err(Refusal::AlreadyDuelling.into()),
            _ => Ok(draft),
        }
    }

    /// Whom the click has to call to a duel's board, or what else it has to say. A duel that has
    /// just begun is set up first.
    async fn notice(
        &self,
        caller: &Caller,
        action: Action,
        draft: &mut Draft,
    ) -> Result<Option<Notice>, Failure> {
        if draft.event == Event::Accepted {
            let servers = caller.server_language.unwrap_or_else(Language::english);
            draft.game.settle_language(caller.language, servers);
        }
        let has_begun = draft.event == Event::Accepted || draft.successor.is_some();
        if has_begun {
            self.check_counted(draft.shown_game(), caller.clock.now).await?;
        }
        Ok(match draft.event {
            Event::Warned => draft.game.mover().map(Notice::Late),
            Event::Ended if !has_begun => draft.end_notice(caller),
            Event::Unchanged if action == Action::Resign && !draft.game.is_over() => {
                Some(Notice::QuestionOutdated)
            }
            event if has_begun || event == Event::Moved => draft.turn_notice(caller),
            _ => None,
        })
    }

    async fn let_bot_answer(&self, game: &mut Game, now: Timestamp) -> Result<(), Refusal> {
        let Some(level) = game.bot_to_move() else { return Ok(()) };
        if let Some(answer) = self.bots_move(*game.record.position(), level).await {
            game.play(answer, now)?;
        }
        Ok(())
    }

    /// `None` once the game is over.
    pub(super) async fn bots_move(&self, position: Position, level: Level) -> Option<Move> {
        let choose =
            move |pressure: Pressure| ai::choose(&position, level, pressure, &mut rand::rng());
        self.thinker.think(position.variant(), choose).await
    }

    /// The one path by which a game changes. Returns the game to show, once it is on disk.
    pub(super) async fn save(
        &self,
        caller: &Caller,
        mut draft: Draft,
    ) -> Result<GameView, Failure> {
        // Another variant has another running score, and a new guest has names. They are read
        // first, so that nothing can fail once the change has landed.
        let seats = |game: &Game| (game.variant(), game.guest());
        let game = draft.successor.as_ref().unwrap_or(&draft.game);
        if draft.stored.as_ref().is_some_and(|stored| seats(&stored.game) != seats(game)) {
            let variant = Some(game.variant());
            draft.seating =
                self.store.seating(game.place.scope, game.host, game.guest(), variant).await?;
        }
        draft.note_caller(caller);
        self.store.commit(draft.take_changes(caller)).await?;
        if let Some(outcome) = draft.new_outcome() {
            let variant = draft.game.variant().to_string();
            let labels = [("variant", variant), ("result", outcome.to_string())];
            metrics::counter!("tictactoe_games_total", &labels).increment(1);
        }
        let Draft { seating, game, successor, event, notice, .. } = draft;
        let game = successor.unwrap_or(game);
        let placings = self.placings(&game, caller.clock.now).await;
        Ok(GameView { event, notice, placings, ..GameView::new(game, seating) })
    }
}
