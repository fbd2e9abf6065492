//! A change to a duel, from deciding it to having it on disk.

use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::rules::Action;
use super::store;
use crate::db::{Changes, Db, Fault};
use crate::discord::{Context, Failure, refusal};
use crate::game::{self, Duel, Ending, Game, GameView, Lineup, Pace, Phase};
use crate::ids::{Step, UserId};
use crate::scores::{self, rivalries};
use crate::time::Timestamp;

/// A claim waits this long for an earlier move, which may be on its way through another process.
const HEAD_START: Duration = Duration::from_secs(1);

/// It has been decided but not yet stored.
pub struct Update {
    /// `None` for a new challenge.
    pub before: Option<Game<Duel>>,
    pub game: Game<Duel>,
    /// The game that follows it, if one has just begun.
    pub next: Option<Game<Duel>>,
    pub lineup: Lineup,
    pub notice: Option<Notice>,
    /// Whatever else has to land with it.
    pub changes: Changes,
}

/// The game to show, once it is on disk.
#[derive(Clone)]
pub struct Shown {
    pub view: GameView<Duel>,
    pub notice: Option<Notice>,
}

/// Something that this one showing of a board has to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The duel was under way, so the terms for a new one were not applied to it.
    TermsIgnored,
    /// This person is to be told of the challenge.
    Challenged(UserId),
    /// These have asked to hear of an open challenge, and are to be told of this one.
    Alerted(Vec<UserId>),
    /// This person's challenge has been taken away from its message.
    Taken(UserId),
    /// This person has gone, and is to be told of their turn or of the result.
    Away(UserId),
    /// This person is late, and is to be shown the board.
    Late(UserId),
}

impl Update {
    /// With no change yet.
    pub fn of(GameView { game, lineup }: GameView<Duel>) -> Self {
        Self {
            before: Some(game.clone()),
            game,
            next: None,
            lineup,
            notice: None,
            changes: Changes::new(),
        }
    }

    /// What the caller's action does to the board as it was at `step`.
    pub async fn decide(
        context: &Context,
        mut view: GameView<Duel>,
        step: Step,
        action: Action,
    ) -> Result<Self, Failure> {
        let Context { db, caller, .. } = context;
        // A rematch follows the pair's last game, even if it is asked for on an earlier one's board.
        if action == Action::Rematch && view.game.is_over() && !view.game.has_forgotten_player() {
            view = store::latest_round(db, &view.game).await?.unwrap_or(view);
        }
        let before = view.game.clone();
        let mut update = Self::of(view);
        update.next = update.game.act(caller, step, action, &mut rand::rng())?;

        // A click on a finished board goes to the game that has followed it, if one has.
        if before.is_over()
            && let Some(live) = store::live_game(db, before.slot()).await?
        {
            return Ok(Self::of(live));
        }
        if update.is_accepted() {
            if store::live_game(db, update.game.slot())
                .await?
                .is_some_and(|it| it.game.id != before.id)
            {
                return Err(refusal!("refusal-already-duelling").into());
            }
            let Game { place, owner, guest, .. } = update.game;
            update.lineup = game::store::lineup(db, place.scope, owner, guest, None).await?;
        }
        let has_begun = update.is_accepted() || update.next.is_some();
        if has_begun {
            let history = history(db, update.on_the_board(), caller.clock.now).await?;
            update.on_the_board().check_counted(&history);
            let game = update.on_the_board();
            let players = game.pair();
            let is_live = game.kind.pace == Pace::Live;
            if is_live {
                update.changes.extend(store::end_live_offers(&players, caller.clock));
            }
        }
        let now = caller.clock.now;
        let away = if update.has_ended() {
            update.game.absent_at_end(caller.user, now)
        } else if has_begun || update.game.record != before.record {
            update.on_the_board().absent_mover(now)
        } else {
            None
        };
        let is_warned =
            update.game.kind.warning.is_some() && update.game.kind.warning != before.kind.warning;
        update.notice = match away.filter(|&user| user != caller.user) {
            Some(user) if update.lineup.player(user).is_some_and(|it| !it.is_muted) => {
                Some(Notice::Away(user))
            }
            _ => update.game.mover().filter(|_| is_warned).map(Notice::Late),
        };
        Ok(update)
    }

    pub fn is_accepted(&self) -> bool {
        self.before.as_ref().is_some_and(Game::is_challenge) && !self.game.is_challenge()
    }

    /// Whether the game is over now, and was not before.
    pub fn has_ended(&self) -> bool {
        self.game.is_over() && self.before.as_ref().is_none_or(|before| !before.is_over())
    }

    /// Whether it warns a late player, or takes the game from them.
    fn is_claim(&self) -> bool {
        let is_won_on_time = matches!(self.game.phase, Phase::Over(Ending::TimedOut, _));
        matches!(self.notice, Some(Notice::Late(_))) || (is_won_on_time && self.has_ended())
    }

    pub fn on_the_board(&mut self) -> &mut Game<Duel> {
        self.next.as_mut().unwrap_or(&mut self.game)
    }

    /// Scores the game if it has just ended, and stores everything in one transaction.
    pub async fn commit(mut self, context: &Context) -> Result<Shown, Failure> {
        let Context { db, caller, .. } = context;
        let head_start_ends = context.arrived + HEAD_START;
        if self.is_claim() && Instant::now() < head_start_ends {
            sleep_until(head_start_ends).await;
            // As after any conflict, the game is read again.
            return Err(Fault::Conflict.into());
        }
        let scores = self.score(db, caller.clock.now).await?;
        let is_new = self.before.is_none() || self.next.is_some();
        let is_saved_anyway = is_new || self.before.as_ref() != Some(&self.game);
        let fixed = self.lineup.settings.language;
        let game = self.on_the_board();
        game.touch(caller.user, is_saved_anyway, caller.clock.now);
        game.language = fixed.unwrap_or(game.language);

        // Nothing is stored about someone who was only invited.
        let is_invited = game.is_challenge() && caller.user != game.owner;
        let mut changes = Changes::from_iter(match self.lineup.player(caller.user) {
            // Saving the player also makes sure that `/forget-me` has not come in between.
            Some(player) if is_new => Some(player.save(caller, None)),
            Some(player) if !is_invited => player.refresh(caller, None),
            _ => None,
        });
        changes.extend(match &self.before {
            Some(before) => store::update(before, &self.game),
            None => store::insert([&self.game]),
        });
        changes.extend(store::insert(&self.next));
        changes.extend(scores);
        changes.append(&mut self.changes);
        db.commit(changes).await?;
        if self.has_ended() {
            self.game.count_as_finished();
        }
        let view = GameView { game: self.next.unwrap_or(self.game), lineup: self.lineup };
        Ok(Shown { view, notice: self.notice })
    }

    async fn score(&mut self, db: &Db, now: Timestamp) -> Result<Changes, Fault> {
        if !self.has_ended() || self.game.outcome().is_none() {
            return Ok(Changes::new());
        }
        let game = &mut self.game;
        let history = history(db, game, now).await?;
        game.check_counted(&history);
        let Some(credits) = game.credits() else { return Ok(Changes::new()) };
        let earned =
            scores::between_people(game.place.scope, credits, &history, !game.is_cut_short(), now);
        game.season_points = earned.season_points;
        game.kind.rating_change = earned.rating_change;
        Ok(earned.changes)
    }
}

async fn history(
    db: &Db,
    game: &Game<Duel>,
    now: Timestamp,
) -> Result<rivalries::PairHistory, Fault> {
    rivalries::history(db, game.place.scope, game.pair(), game.variant(), now.day()).await
}
