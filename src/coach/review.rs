//! What the coach makes of a finished game.

use std::sync::LazyLock;

use super::store;
use crate::ai::{Analysis, Chance, Judgement, Mistake};
use crate::db::{Db, Fault};
use crate::discord::{Context, Failure, refusal};
use crate::game::{self, Game, GameView, Kind, Mode};
use crate::ids::{GameId, UserId};
use crate::locks::Workers;
use crate::rules::{Mark, Outcome, Turn};
use crate::thinker;

/// Held during a long search, so that those leave the other cores to play.
static ANALYSING: LazyLock<Workers> = LazyLock::new(Workers::one);

/// One move of a finished game.
pub struct Review {
    pub view: GameView<Kind>,
    pub turn: Turn,
    pub judgement: Judgement,
    /// At the start, and then after each move.
    pub chances: Vec<Chance>,
    /// The side that lost by its moves.
    pub loser: Option<Mark>,
    pub mistakes: Vec<Mistake>,
    /// The reader's, if they played just one.
    pub side: Option<Mark>,
}

impl Review {
    pub fn moves(&self) -> usize {
        self.view.game.record.moves().len()
    }

    /// The reader's own come first, and then the opponent's. Someone who `is_following` them goes
    /// on from this one, and anyone else to their own next.
    pub fn next_mistake(&self, is_following: bool) -> Option<usize> {
        let is_own = |mistake: &Mistake| self.side.is_none_or(|side| side == mistake.by);
        let (own, others): (Vec<_>, Vec<_>) = self.mistakes.iter().copied().partition(is_own);
        let here = self.turn.number;
        let order = Vec::from_iter(own.iter().chain(&others).map(|it| it.number));
        let start = match order.iter().position(|&number| number == here).filter(|_| is_following) {
            Some(place) => place + 1,
            None => own.iter().filter(|it| it.number <= here).count(),
        };
        order.get(start).or(order.first()).copied()
    }
}

impl Game<Kind> {
    /// `None` for an onlooker, and for someone who played both sides.
    pub fn side_of(&self, user: UserId) -> Option<Mark> {
        self.mark_of(user).filter(|_| self.kind.mode() != Some(Mode::TwoPlayers))
    }
}

/// Moves are numbered from 1.
pub async fn review(context: &Context, id: GameId, number: usize) -> Result<Review, Failure> {
    let view = finished_game(context, id).await?;
    let game = &view.game;
    let turn = game.record.turns().find(|turn| turn.number == number);
    let turn = turn.ok_or_else(|| refusal!("refusal-no-review"))?;
    let analysis = analysis(&context.db.for_long_work(), game).await?;
    let chances = analysis.chances();
    // Someone who resigned or ran out of time lost by their moves only if they stood worse.
    let winner = game.outcome().and_then(Outcome::winner);
    let winner = winner.filter(|_| winner == chances.last().and_then(|last| last.leader()));
    let loser = winner.map(Mark::other);
    let mistakes = analysis.mistakes(&game.record);
    let side = game.side_of(context.caller.user);
    let judgement = analysis.judge(&turn).ok_or(Fault::Unreadable("analysis"))?;
    Ok(Review { view, turn, judgement, chances, loser, mistakes, side })
}

pub async fn finished_game(context: &Context, id: GameId) -> Result<GameView<Kind>, Failure> {
    let view = game::store::load(context, id).await?;
    if view.game.is_over() { Ok(view) } else { Err(refusal!("refusal-no-review").into()) }
}

/// A game of Ultimate is searched at its first review, and what was found is stored.
async fn analysis(db: &Db, game: &Game<Kind>) -> Result<Analysis, Fault> {
    let record = game.record.clone();
    if game.variant().is_solved() {
        return Ok(thinker::think(game.variant(), move |_| Analysis::of(&record)).await);
    }
    if let Some(analysis) = store::analysis(db, game.id).await? {
        return Ok(analysis);
    }
    let _turn = ANALYSING.turn(game.place.scope.0).await?;
    if let Some(analysis) = store::analysis(db, game.id).await? {
        return Ok(analysis);
    }
    let analysis = thinker::off_thread(move || Analysis::of(&record)).await;
    db.commit([store::save_analysis(game.id, &analysis)]).await.map(|()| analysis)
}
