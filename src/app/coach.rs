//! Hints during a game, and what to learn from it afterwards.

use super::save::Draft;
use super::{App, Caller, Failure, until_settled};
use crate::ai::{self, Hint, Judgement, Pressure, TurningPoint};
use crate::game::{Action, Game, GameId, Refusal, Step};
use crate::rules::{Mark, Turn, Variant};

#[derive(Clone, Copy, Debug)]
pub enum Advice {
    /// The player has yet to agree to what a hint costs.
    AskFirst,
    Given(Variant, Hint),
}

#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub loser: Mark,
    /// `None` if no single move can be blamed.
    pub turning_point: Option<TurningPoint>,
}

/// One move of a finished game.
#[derive(Clone, Copy, Debug)]
pub struct Review {
    pub game: GameId,
    pub turn: Turn,
    pub moves: usize,
    pub judgement: Judgement,
}

impl App {
    pub async fn hint(&self, caller: &Caller, id: GameId, agreed: bool) -> Result<Advice, Failure> {
        let hinted = until_settled(|| async {
            let stored = self.game(id).await?;
            let agreed = agreed || stored.game.solo().is_some_and(|solo| solo.hinted);
            let draft = Draft::after(stored, caller.click(Step::default(), Action::TakeHint))?;
            Ok(if agreed { Some(self.save(caller, draft).await?) } else { None })
        })
        .await?;
        let Some(stored) = hinted else { return Ok(Advice::AskFirst) };
        let position = *stored.game.record.position();
        let search = move |pressure: Pressure| ai::hint(&position, pressure, &mut rand::rng());
        let hint = self.thinker.think(position.variant(), search).await.ok_or(Refusal::NoHint)?;
        Ok(Advice::Given(position.variant(), hint))
    }

    /// Moves are numbered from 1.
    pub async fn review(&self, id: GameId, number: usize) -> Result<Review, Failure> {
        let game = self.game(id).await?.game;
        let turn = game.record.turns().find(|turn| turn.number == number);
        let turn = turn.filter(|_| game.is_over()).ok_or(Refusal::NoReview)?;
        let judge = move |pressure: Pressure| ai::judge(&turn, pressure);
        let judgement = self.thinker.think(game.variant(), judge).await.ok_or(Refusal::NoReview)?;
        Ok(Review { game: id, turn, moves: game.record.moves().len(), judgement })
    }

    pub(super) async fn lesson(&self, game: &Game) -> Option<Lesson> {
        let loser = game.beaten_person()?;
        let record = game.record.clone();
        let search = move |pressure: Pressure| ai::turning_point(&record, loser, pressure);
        Some(Lesson { loser, turning_point: self.thinker.think(game.variant(), search).await })
    }
}
