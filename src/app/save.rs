//! The one path by which a game changes: AiBot answers, and everything is committed at once.

use super::draft::Draft;
use super::{App, Caller, Failure, GameView};
use crate::ai;
use crate::game::{Event, Game, Refusal, Timestamp};

impl App {
    /// Returns the game to show, once it is on disk.
    pub(super) async fn save(
        &self,
        caller: &Caller,
        mut draft: Draft,
    ) -> Result<GameView, Failure> {
        let now = caller.clock.now;
        let answered = self.let_bot_move(draft.shown_game(), now).await?;
        draft.note(answered);
        draft.note_caller(caller);
        draft.event = draft.event.max(self.add_lesson(&mut draft.game).await);
        let finish = match draft.game.outcome().filter(|_| draft.event == Event::Ended) {
            Some(outcome) => Some(self.finish(&mut draft.game, outcome, now).await?),
            None => None,
        };

        draft.write_games();
        draft.write_player(caller);
        let Draft { stored, mut seating, game, successor, mut changes, .. } = draft;
        if let Some(finish) = &finish {
            finish.write(&mut changes);
            self.score_arena_game(&game, now, &mut changes);
        }
        self.store.commit(changes).await?;
        if let Some(finish) = finish {
            finish.count();
            seating.tally = seating.tally + finish.against_the_bot();
        }

        // Only another variant or a new guest has a seating that is not known yet.
        let game = successor.unwrap_or(game);
        let seated = |game: &Game| (game.variant(), game.duel().and_then(|duel| duel.guest));
        if stored.is_some_and(|stored| seated(&stored.game) != seated(&game)) {
            let (variant, guest) = seated(&game);
            seating = self.store.seating(game.place.scope, game.host, guest, Some(variant)).await?;
        }
        Ok(GameView::new(game, seating))
    }

    async fn let_bot_move(&self, game: &mut Game, now: Timestamp) -> Result<Event, Refusal> {
        let Some(level) = game.bot_to_move() else { return Ok(Event::Unchanged) };
        let position = *game.record.position();
        let choose =
            move |pressure: ai::Pressure| ai::choose(&position, level, pressure, &mut rand::rng());
        let answer = self.thinker.think(game.variant(), choose).await;
        Ok(answer.map_or(Ok(Event::Unchanged), |answer| game.play(answer, now))?)
    }
}
