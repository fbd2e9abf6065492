//! Starting games and clicking on their boards.

use super::save::Draft;
use super::{App, Caller, Failure, until_settled};
use crate::game::{
    Action, Click, Event, Game, GameId, GameOptions, Kind, Mode, Player, Refusal, Slot, Solo, Step,
    Tally, UserId,
};
use crate::store::StoredGame;

/// A game with everything that its board shows.
#[derive(Clone, Debug)]
pub struct GameView {
    pub game: Game,
    pub host: Player,
    pub guest: Option<Player>,
    /// The host's results against AiBot in this variant.
    pub tally: Tally,
    pub notice: Option<Notice>,
}

impl From<StoredGame> for GameView {
    fn from(StoredGame { game, host, guest, tally, .. }: StoredGame) -> Self {
        Self { game, host, guest, tally, notice: None }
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
}

impl App {
    /// The caller's game in this channel: the running one, or else a new one.
    pub async fn start(&self, caller: &Caller, options: GameOptions) -> Result<GameView, Failure> {
        until_settled(|| async {
            let slot = Slot::Solo(caller.place.channel, caller.user);
            let draft = match self.store.live_game(slot).await? {
                Some(stored) => Draft::of(stored),
                None => {
                    let player = self.store.player(caller.place.scope, caller.user).await?;
                    let mode = Mode::Bot(player.last_level.unwrap_or_default());
                    Draft::new(caller.new_game(Kind::Solo(Solo::new(mode))))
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
        let (stored, notice) = until_settled(|| async {
            let mut draft = self.draft_click(caller, id, caller.click(step, action)).await?;
            let now = caller.clock.now;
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
            Ok((self.save(caller, draft).await?, notice))
        })
        .await?;
        Ok(GameView { notice, ..stored.into() })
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
        let notice = applied.is_none().then_some(Notice::OptionsIgnored);
        Ok(GameView { notice, ..self.save(caller, draft).await?.into() })
    }
}

impl Caller {
    pub(super) const fn click(&self, step: Step, action: Action) -> Click {
        Click { actor: self.user, step, action, channel: self.place.channel, clock: self.clock }
    }

    pub(super) fn new_game(&self, kind: Kind) -> Game {
        Game::new(self.place, self.language, self.user, kind, self.clock.now, &mut rand::rng())
    }
}
