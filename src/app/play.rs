//! Starting games and clicking on their boards.

use super::draft::Draft;
use super::{App, Caller, Failure, until_settled};
use crate::game::{
    Action, Click, Event, Game, GameId, GameOptions, Kind, Mode, Player, Refusal, ServerSettings,
    Slot, Solo, Step, Tally, UserId,
};
use crate::rules::{Record, Variant};
use crate::store::Seating;

/// A game with everything that its board shows.
#[derive(Clone, Debug)]
pub struct GameView {
    pub game: Game,
    pub host: Player,
    pub guest: Option<Player>,
    /// The host's results against AiBot in this variant.
    pub tally: Tally,
    pub settings: ServerSettings,
    pub notice: Option<Notice>,
}

impl GameView {
    pub(super) fn new(game: Game, Seating { host, guest, tally, settings }: Seating) -> Self {
        Self { game, host, guest, tally, settings, notice: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A game was under way, so the options for a new one were not applied.
    OptionsIgnored,
    /// This person is to be told of the challenge.
    Challenged(UserId),
    /// The turn has passed to this person, who has gone and is to be told.
    TurnPassed(UserId),
    /// This person is late, and is to be shown the board.
    Late(UserId),
    /// This person was waiting in an arena, and now has a game.
    Paired(UserId),
}

impl App {
    /// The caller's game in this channel: the running one, or else a new one.
    pub async fn start(&self, caller: &Caller, options: GameOptions) -> Result<GameView, Failure> {
        until_settled(|| async {
            let slot = Slot::Solo(caller.place.channel, caller.user);
            let draft = match self.store.live_game(slot).await? {
                Some(stored) => Draft::of(stored),
                None => {
                    let seating =
                        self.store.seating(caller.place.scope, caller.user, None, options.variant);
                    let seating = seating.await?;
                    let level = seating.host.last_level.unwrap_or(seating.settings.level);
                    let kind = Kind::Solo(Solo::new(Mode::Bot(level)));
                    Draft::new(caller.new_game(kind, seating.settings.variant), seating)
                }
            };
            self.save_with_options(caller, draft, options).await
        })
        .await
    }

    pub async fn click(
        &self,
        caller: &Caller,
        id: GameId,
        step: Step,
        action: Action,
    ) -> Result<GameView, Failure> {
        until_settled(|| async {
            let mut draft = self.draft_click(caller, id, caller.click(step, action)).await?;
            let now = caller.clock.now;
            if let Action::SetMode(mode) = action {
                draft.chosen_level = mode.level();
            }
            if draft.event == Event::Accepted {
                draft.game.settle_language(caller.language, caller.server_language);
            }
            let has_begun = draft.event == Event::Accepted || draft.successor.is_some();
            if has_begun {
                self.check_counted(draft.shown_game(), now).await?;
            }
            let notice = match draft.event {
                Event::Warned => draft.game.mover().map(Notice::Late),
                event if has_begun || event == Event::Moved => draft.turn_notice(caller),
                _ => None,
            };
            Ok(GameView { notice, ..self.save(caller, draft).await? })
        })
        .await
    }

    async fn draft_click(
        &self,
        caller: &Caller,
        id: GameId,
        click: Click,
    ) -> Result<Draft, Failure> {
        let stored = self.game(id).await?;
        let was_over = stored.game.is_over();
        let draft = Draft::after(stored, click)?;
        if !was_over && draft.event != Event::Accepted {
            return Ok(draft);
        }
        match self.store.live_game(draft.game.slot()).await? {
            // The board of an ended game gives way to the one that has taken its place.
            Some(live) if was_over => {
                let carries_over = matches!(click.action, Action::SetMode(_));
                let action = if carries_over { click.action } else { Action::Look };
                Ok(Draft::after(live, caller.click(click.step, action))?)
            }
            Some(live) if live.game.id != id => Err(Refusal::AlreadyDuelling.into()),
            _ => Ok(draft),
        }
    }

    pub(super) async fn save_with_options(
        &self,
        caller: &Caller,
        mut draft: Draft,
        options: GameOptions,
    ) -> Result<GameView, Failure> {
        let applied = draft.shown_game().apply(options, caller.clock.now);
        draft.note(applied.unwrap_or(Event::Unchanged));
        draft.chosen_level = applied.and(options.mode).and_then(Mode::level);
        let notice = applied.is_none().then_some(Notice::OptionsIgnored);
        Ok(GameView { notice, ..self.save(caller, draft).await? })
    }
}

impl Caller {
    pub(super) const fn click(&self, step: Step, action: Action) -> Click {
        Click { actor: self.user, step, action, channel: self.place.channel, clock: self.clock }
    }

    pub(super) fn new_game(&self, kind: Kind, variant: Variant) -> Game {
        let game =
            Game::new(self.place, self.language, self.user, kind, self.clock.now, &mut rand::rng());
        Game { record: Record::new(variant), ..game }
    }
}
