//! Hints during a game.

use super::draft::Draft;
use super::{App, Caller, Failure, until_settled};
use crate::ai::{self, Hint, Pressure};
use crate::game::{Action, GameId, Refusal, Step};
use crate::rules::Position;

#[derive(Clone, Copy, Debug)]
pub enum Advice {
    /// The player has yet to agree to what a hint costs.
    AskFirst,
    Given(Position, Hint),
}

impl App {
    pub async fn hint(&self, caller: &Caller, id: GameId, agreed: bool) -> Result<Advice, Failure> {
        let hinted = until_settled(|| async {
            let stored = self.load(id).await?;
            let agreed = agreed || stored.game.solo().is_some_and(|solo| solo.hinted);
            let draft = Draft::act(stored, caller.click(Step::default(), Action::TakeHint))?;
            Ok(if agreed { Some(self.save(caller, draft).await?) } else { None })
        })
        .await?;
        let Some(view) = hinted else { return Ok(Advice::AskFirst) };
        let position = *view.game.record.position();
        let search = move |pressure: Pressure| ai::hint(&position, pressure, &mut rand::rng());
        let hint = self.thinker.think(position.variant(), search).await.ok_or(Refusal::NoHint)?;
        Ok(Advice::Given(position, hint))
    }
}
