//! Playing on from a position of a finished game.

use super::{App, Caller, Failure};
use crate::game::{GameId, Refusal, Retry};
use crate::rules::{IllegalMove, Mark, Move};

#[derive(Clone, Debug)]
pub struct RetryView {
    pub retry: Retry,
    /// The player's. It is their turn, unless the game is over.
    pub side: Mark,
}

impl From<Retry> for RetryView {
    fn from(retry: Retry) -> Self {
        Self { side: retry.record.position().turn(), retry }
    }
}

impl App {
    /// From after that many moves. Someone who had no side in the game takes the one to move.
    pub async fn retry(
        &self,
        caller: &Caller,
        id: GameId,
        moves: usize,
    ) -> Result<RetryView, Failure> {
        let game = self.finished_game(id).await?.game;
        let view = RetryView::from(game.retry(moves));
        if view.retry.record.position().outcome().is_some() {
            return Err(Refusal::Illegal(IllegalMove::GameOver).into());
        }
        let side = game.side_of(caller.user).unwrap_or(view.side);
        Ok(self.answer_in_retry(RetryView { side, ..view }).await?)
    }

    pub async fn play_in_retry(&self, retry: Retry, played: Move) -> Result<RetryView, Refusal> {
        let mut view = RetryView::from(retry);
        view.retry.record.play(played)?;
        self.answer_in_retry(view).await
    }

    async fn answer_in_retry(&self, mut view: RetryView) -> Result<RetryView, Refusal> {
        let Retry { level, record } = &mut view.retry;
        if record.position().turn() != view.side
            && let Some(answer) = self.bots_move(*record.position(), *level).await
        {
            record.play(answer)?;
        }
        Ok(view)
    }
}
