//! Hints during a game, and what to learn from it afterwards.

use super::draft::Draft;
use super::{App, Caller, Failure, until_settled};
use crate::ai::{self, Hint, Judgement, Pressure};
use crate::game::{Action, Event, Game, GameId, Lesson, Refusal, Step};
use crate::rules::{Turn, Variant};
use crate::store::Changes;

#[derive(Clone, Copy, Debug)]
pub enum Advice {
    /// The player has yet to agree to what a hint costs.
    AskFirst,
    Given(Variant, Hint),
}

/// One move of a finished game.
#[derive(Clone, Copy, Debug)]
pub struct Review {
    pub game: GameId,
    pub turn: Turn,
    pub moves: usize,
    pub judgement: Judgement,
    /// The number of the move that lost the game.
    pub mistake: Option<usize>,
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
        let Some(view) = hinted else { return Ok(Advice::AskFirst) };
        let position = *view.game.record.position();
        let search = move |pressure: Pressure| ai::hint(&position, pressure, &mut rand::rng());
        let hint = self.thinker.think(position.variant(), search).await.ok_or(Refusal::NoHint)?;
        Ok(Advice::Given(position.variant(), hint))
    }

    /// Moves are numbered from 1.
    pub async fn review(&self, id: GameId, number: usize) -> Result<Review, Failure> {
        let game = until_settled(|| async {
            // A game that ended in format 1 has no lesson yet.
            let stored = self.game(id).await?;
            let (mut game, mut changes) = (stored.game.clone(), Changes::default());
            if self.add_lesson(&mut game).await != Event::Unchanged {
                changes.update_game(&stored, &game);
            }
            self.store.commit(changes).await?;
            Ok(game)
        })
        .await?;
        let turn = game.record.turns().find(|turn| turn.number == number);
        let turn = turn.filter(|_| game.is_over()).ok_or(Refusal::NoReview)?;
        let mistake = game.lesson.and_then(|lesson| lesson.turning_point);
        let judge = move |pressure: Pressure| ai::judge(&turn, pressure);
        let judgement = match mistake.filter(|mistake| mistake.number == number) {
            Some(mistake) => mistake.into(),
            None => self.thinker.think(game.variant(), judge).await.ok_or(Refusal::NoReview)?,
        };
        let (moves, mistake) = (game.record.moves().len(), mistake.map(|mistake| mistake.number));
        Ok(Review { game: id, turn, moves, judgement, mistake })
    }

    /// If a person has lost the game on the board, and it has no lesson yet.
    pub(super) async fn add_lesson(&self, game: &mut Game) -> Event {
        let Some(loser) = game.beaten_person().filter(|_| game.lesson.is_none()) else {
            return Event::Unchanged;
        };
        let record = game.record.clone();
        let search = move |pressure: Pressure| ai::turning_point(&record, loser, pressure);
        game.lesson =
            Some(Lesson { turning_point: self.thinker.think(game.variant(), search).await });
        Event::Updated
    }
}
