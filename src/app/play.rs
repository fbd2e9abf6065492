//! Starting games and clicking on their boards.

use super::save::Draft;
use super::{App, Failure, Lesson, Visit, until_settled};
use crate::game::{
    Action, Click, Duel, Game, GameId, Kind, Mode, Refusal, Slot, Solo, Step, UserId, Wishes,
};
use crate::store::Table;

#[derive(Clone, Debug)]
pub struct Board {
    pub table: Table,
    pub notice: Option<Notice>,
    pub lesson: Option<Lesson>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A game was under way, so the options for a new one were not applied.
    OptionsIgnored,
    /// This person is to be told of the challenge.
    Ping(UserId),
}

impl App {
    /// The visitor's game in this channel: the running one, or else a new one.
    pub async fn start(&self, visit: &Visit, wishes: Wishes) -> Result<Board, Failure> {
        until_settled(|| async {
            let slot = Slot::Solo(visit.place.channel, visit.user);
            let draft = match self.store.live_table(slot).await? {
                Some(stored) => Draft::of(stored),
                None => {
                    let player = self.store.player(visit.place.scope, visit.user).await?;
                    let mode = Mode::Bot(player.last_level.unwrap_or_default());
                    Draft::new(visit.new_game(Kind::Solo(Solo::new(mode))))
                }
            };
            self.save_with_wishes(visit, draft, wishes).await
        })
        .await
    }

    /// Challenges that person, or anyone. A running duel or challenge is brought back instead.
    pub async fn challenge(
        &self,
        visit: &Visit,
        guest: Option<UserId>,
        wishes: Wishes,
    ) -> Result<Board, Failure> {
        if guest == Some(visit.user) {
            return Err(Refusal::ChallengedSelf.into());
        }
        until_settled(|| async {
            let Some(guest) = guest else {
                let draft = self.draft_challenge(visit, None).await?;
                return self.save_with_wishes(visit, draft, wishes).await;
            };
            let slot = Slot::duel(visit.place.channel, visit.user, guest);
            if let Some(duel) = self.store.live_table(slot).await? {
                let wishes = Wishes { host_mark: None, ..wishes };
                return self.save_with_wishes(visit, Draft::of(duel), wishes).await;
            }
            let mut draft = self.draft_challenge(visit, Some(guest)).await?;
            let may_ping = visit.clock.now >= self.store.quiet_until(visit.user, guest).await?;
            draft.ping = may_ping.then_some(guest);
            let board = self.save_with_wishes(visit, draft, wishes).await?;
            Ok(Board { notice: may_ping.then_some(Notice::Ping(guest)), ..board })
        })
        .await
    }

    pub async fn click(
        &self,
        visit: &Visit,
        id: GameId,
        step: Step,
        action: Action,
    ) -> Result<Board, Failure> {
        let table = until_settled(|| async {
            let draft = self.draft_click(visit, id, visit.click(step, action)).await?;
            self.save(visit, draft).await
        })
        .await?;
        Ok(Board { lesson: self.lesson(&table.game).await, table, notice: None })
    }

    async fn draft_click(&self, visit: &Visit, id: GameId, click: Click) -> Result<Draft, Failure> {
        let stored = self.table(id).await?;
        let (was_over, was_challenge) = (stored.game.is_over(), stored.game.is_challenge());
        let draft = Draft::after(stored, click)?;
        let accepted = was_challenge && !draft.game.is_challenge();
        if !was_over && !accepted {
            return Ok(draft);
        }
        match self.store.live_table(draft.game.slot()).await? {
            // The board of an ended game gives way to the one that has taken its place.
            Some(live) if was_over => {
                let carries_over = matches!(click.action, Action::SetMode(_));
                let action = if carries_over { click.action } else { Action::Look };
                Ok(Draft::after(live, visit.click(click.step, action))?)
            }
            Some(live) if live.game.id != id => Err(Refusal::AlreadyDuelling.into()),
            _ => Ok(draft),
        }
    }

    async fn draft_challenge(
        &self,
        visit: &Visit,
        guest: Option<UserId>,
    ) -> Result<Draft, Failure> {
        let fresh = visit.new_game(Kind::Duel(Duel { guest, ..Duel::default() }));
        let Some(stored) = self.store.live_table(fresh.slot()).await? else {
            return Ok(Draft::new(fresh));
        };
        let mut draft = Draft::of(stored);
        draft.game.expire_challenge(visit.clock.now);
        draft.successor = draft.game.is_over().then_some(fresh);
        Ok(draft)
    }

    async fn save_with_wishes(
        &self,
        visit: &Visit,
        mut draft: Draft,
        wishes: Wishes,
    ) -> Result<Board, Failure> {
        let granted = draft.shown_game().grant(wishes, visit.clock.now);
        let table = self.save(visit, draft).await?;
        Ok(Board { table, notice: (!granted).then_some(Notice::OptionsIgnored), lesson: None })
    }
}

impl Visit {
    pub(super) const fn click(&self, step: Step, action: Action) -> Click {
        Click { actor: self.user, step, action, clock: self.clock }
    }

    fn new_game(&self, kind: Kind) -> Game {
        Game::new(self.place, self.language, self.user, kind, self.clock.now, &mut rand::rng())
    }
}
