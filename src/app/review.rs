//! Finished games: finding them, stepping through them and sharing them.

use std::cmp::Reverse;

use super::thinker::off_thread;
use super::{App, Caller, Failure, GameView, SENDING_TIME};
use crate::ai::{Analysis, Chance, Judgement};
use crate::game::{Game, GameId, Lesson, Refusal};
use crate::rules::{Mark, Outcome, Turn};
use crate::store::{Changes, Fault, renew_deadline};

const RECENT_GAMES: i64 = 10;

/// One move of a finished game.
#[derive(Clone, Debug)]
pub struct Review {
    pub view: GameView,
    pub turn: Turn,
    pub judgement: Judgement,
    /// At the start, and then after each move.
    pub chances: Vec<Chance>,
    /// With the side that lost.
    pub lesson: Option<(Lesson, Mark)>,
}

impl Review {
    pub fn moves(&self) -> usize {
        self.view.game.record.moves().len()
    }

    /// The number of the move that lost the game.
    pub fn mistake(&self) -> Option<usize> {
        Some(self.lesson?.0.turning_point?.number)
    }
}

impl App {
    /// The caller's last finished games in this server, latest first.
    pub async fn recent(&self, caller: &Caller) -> Result<Vec<GameView>, Fault> {
        let mut games =
            self.store.recent_games(caller.place.scope, caller.user, RECENT_GAMES).await?;
        games.sort_by_key(|stored| Reverse(stored.game.end_moment().0));
        Ok(games.into_iter().map(|stored| GameView::new(stored.game, stored.seating)).collect())
    }

    /// Moves are numbered from 1.
    pub async fn review(&self, id: GameId, number: usize) -> Result<Review, Failure> {
        let view = self.finished_game(id).await?;
        let game = &view.game;
        let turn = game.record.turns().find(|turn| turn.number == number);
        let turn = turn.ok_or(Refusal::NoReview)?;
        let analysis = self.analysis(game).await?;
        let chances = analysis.chances();
        // Someone who resigned or ran out of time has a lesson only if they stood worse.
        let winner = game.outcome().and_then(Outcome::winner);
        let winner = winner.filter(|_| winner == chances.last().and_then(|last| last.leader()));
        let lesson = winner.map(Mark::other).map(|loser| {
            let found = Lesson { turning_point: analysis.turning_point(&game.record, loser) };
            (game.lesson.unwrap_or(found), loser)
        });
        let mistake = lesson.and_then(|(lesson, _)| lesson.turning_point);
        let judgement = match mistake.filter(|mistake| mistake.number == number) {
            Some(mistake) => mistake.into(),
            None => analysis.judge(&turn).ok_or(Fault::Unreadable("analysis"))?,
        };
        Ok(Review { view, turn, judgement, chances, lesson })
    }

    /// The game to post. Unless `note_shared` follows, it can soon be shared again.
    pub async fn share(&self, caller: &Caller, id: GameId) -> Result<GameView, Failure> {
        let view = self.finished_game(id).await?;
        view.game.mark_of(caller.user).ok_or(Refusal::NotYoursToShare)?;
        let mut changes = Changes::default();
        changes.begin_sharing(id, caller.clock.now, caller.clock.now + SENDING_TIME);
        if !self.store.try_commit(changes).await? {
            return Err(Refusal::AlreadyShared.into());
        }
        Ok(view)
    }

    /// Discord has taken the post.
    pub async fn note_shared(&self, id: GameId) -> Result<(), Fault> {
        let mut changes = Changes::default();
        changes.finish_sharing(id);
        self.store.commit(changes).await
    }

    pub(super) async fn finished_game(&self, id: GameId) -> Result<GameView, Failure> {
        let stored = self.load(id).await?;
        if !stored.game.is_over() {
            return Err(Refusal::NoReview.into());
        }
        Ok(GameView::new(stored.game, stored.seating))
    }

    /// A game of Ultimate is searched at its first review, and what was found is stored.
    async fn analysis(&self, game: &Game) -> Result<Analysis, Fault> {
        let record = game.record.clone();
        if game.variant().is_solved() {
            return Ok(self.thinker.think(game.variant(), move |_| Analysis::of(&record)).await);
        }
        if let Some(analysis) = self.store.analysis(game.id).await? {
            return Ok(analysis);
        }
        let _turn = self.analysing.lock().await;
        renew_deadline();
        if let Some(analysis) = self.store.analysis(game.id).await? {
            return Ok(analysis);
        }
        let analysis = off_thread(move || Analysis::of(&record)).await;
        // Neither the queue nor the search was a wait for the database.
        renew_deadline();
        let mut changes = Changes::default();
        changes.save_analysis(game.id, &analysis);
        self.store.commit(changes).await.map(|()| analysis)
    }
}
