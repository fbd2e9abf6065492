//! One person at the nine buttons: against AiBot, or tapping for both sides.
//!
//! A move goes through `press_board`, `act` and `save`, and then `screen.rs` draws it.

mod rules;
mod screen;
mod store;
#[cfg(test)]
mod tests;

pub use rules::{Action, First, Wishes, offer_new_game};
pub use screen::text;
pub use store::forget;

use crate::ai::Level;
use crate::db::{Changes, Fault};
use crate::discord::{
    Audience, Context, Failure, Handled, Input, Placement, Refusal, Reply, buttons, options,
};
use crate::game::{self, BoardButton, Focus, Game, GameView, Lineup, Mode, ServerSettings, Solo};
use crate::ids::{GameId, Step};
use crate::rules::{IllegalMove, Variant};
use crate::scores::{self, Earned};
use crate::thinker;
use crate::time::Moment;

options! {
    pub struct Options {
        difficulty: Level = "option-difficulty",
        first: First = "option-first",
        variant: Variant = "option-variant",
    }
}

buttons! {
    pub enum Button {
        "mode" => ModeMenu { game: GameId, step: Step },
        /// Asks first where something would be lost.
        "restart" => Restart { game: GameId, step: Step },
        "try" => TryLevel { game: GameId, step: Step, level: Level },
        /// For someone who has tapped another's board.
        "new" => New { variant: Variant },
    }
}

/// The game to show, once it is on disk.
pub struct Shown {
    pub view: GameView<Solo>,
    pub notice: Option<Notice>,
}

/// Something that this one showing of a board has to say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notice {
    /// A game was under way, so the options for a new one were not applied to it.
    OptionsPostponed,
    /// The player agreed to give the game up, but it had moved on since they were asked.
    QuestionOutdated,
    /// The player has beaten this level for the first time, in this variant.
    LevelBeaten(Level),
}

pub async fn run(context: &Context, wishes: Wishes) -> Handled {
    let shown = start(context, wishes).await?;
    // Two players lose no score by starting afresh, so they are asked if they want to.
    let is_unscored = shown.view.game.kind.mode == Mode::TwoPlayers;
    let asks = is_unscored && shown.notice == Some(Notice::OptionsPostponed);
    let focus = if asks { Focus::GivingUp(context.caller.user) } else { Focus::Board };
    Ok(screen::reply(Placement::Public, shown, focus))
}

pub async fn press_board(context: &Context, view: GameView<Solo>, button: BoardButton) -> Handled {
    let (step, action, focus) = match button {
        BoardButton::Play { step, played, .. } => (step, Action::Play(played), Focus::Board),
        BoardButton::Pick { step, board, .. } => (step, Action::Look, Focus::Small(board)),
        BoardButton::GiveUp { step, .. } => (step, Action::GiveUp, Focus::Board),
        BoardButton::BackToBoards { .. } | BoardButton::Show { .. } | BoardButton::Bring { .. } => {
            (view.game.step, Action::Look, Focus::Board)
        }
    };
    click(context, view, step, action, focus, button.placement()).await
}

pub async fn press(context: &Context, button: Button, input: &Input) -> Handled {
    let (game, step, action, focus) = match button {
        Button::ModeMenu { game, step } => {
            (game, step, Action::SetMode(input.choice()?), Focus::Board)
        }
        Button::TryLevel { game, step, level } => {
            (game, step, Action::TryLevel(level), Focus::Board)
        }
        Button::Restart { game, step } => {
            (game, step, Action::Restart, Focus::GivingUp(context.caller.user))
        }
        Button::New { variant } => return run_for_onlooker(context, variant).await,
    };
    let view = load(context, game).await?;
    if action == Action::Restart && view.game.is_over() && view.game.owner != context.caller.user {
        return run_for_onlooker(context, view.game.variant()).await;
    }
    click(context, view, step, action, focus, Placement::InPlace).await
}

/// The message that they have tapped does not change, so only their new game shows a double tap.
async fn run_for_onlooker(context: &Context, variant: Variant) -> Handled {
    let Context { db, caller, .. } = context;
    let live = store::live_game(db, caller.place.channel, caller.user).await?;
    if live.is_some_and(|live| live.game.has_just_begun(caller.clock.now)) {
        return Ok(Reply::nothing());
    }
    run(context, Wishes { variant: Some(variant), ..Wishes::default() }).await
}

/// The board as it stands, or the one that has followed it. Nothing is written.
pub async fn repaint(context: &Context, view: GameView<Solo>, focus: Focus) -> Handled {
    let view = successor(context, &view.game).await?.unwrap_or(view);
    Ok(screen::reply(Placement::InPlace, Shown { view, notice: None }, focus))
}

async fn successor(context: &Context, game: &Game<Solo>) -> Result<Option<GameView<Solo>>, Fault> {
    match game.is_over() {
        true => store::live_game(&context.db, game.place.channel, game.owner).await,
        false => Ok(None),
    }
}

async fn click(
    context: &Context,
    view: GameView<Solo>,
    step: Step,
    action: Action,
    focus: Focus,
    mut placement: Placement,
) -> Handled {
    let clicked = view.game.id;
    let shown = act(context, view, step, action).await?;
    let GameView { game, lineup } = &shown.view;
    // A new game cannot take over a public message in a server whose games are now private.
    if game.id != clicked && lineup.settings.private_games && context.caller.is_on_public_message {
        placement = Placement::Private;
    }
    let focus = focus.unless_moved_on((clicked, step), game);
    Ok(screen::reply(placement, shown, focus))
}

pub async fn load(context: &Context, id: GameId) -> Result<GameView<Solo>, Failure> {
    Ok(game::store::load(context, id).await?.into_solo().ok_or_else(Refusal::unknown)?)
}

/// Does what the caller asked of the board as it was at `step`, and lets AiBot answer.
pub async fn act(
    context: &Context,
    mut view: GameView<Solo>,
    step: Step,
    mut action: Action,
) -> Result<Shown, Failure> {
    let caller = &context.caller;
    let now = caller.clock.moment;
    view.game.check_player(caller.user)?;
    // A click on a finished board goes to the game that has followed it, if one has.
    if let Some(live) = successor(context, &view.game).await? {
        view = live;
        action = action.for_a_later_game();
    }

    let GameView { game: before, lineup } = view;
    let mut game = before.clone();
    let mut next = game.act(step, action, now, &mut rand::rng())?;
    if let Some(next) = &mut next {
        next.is_private = lineup.settings.private_games || !caller.is_on_public_message;
    }
    let is_outdated = action == Action::GiveUp && game == before && !game.is_over();
    let on_the_board = next.as_mut().unwrap_or(&mut game);
    if matches!(action, Action::Restart | Action::GiveUp) {
        on_the_board.follow_defaults(lineup.settings, lineup.owner.last_level, now);
    }
    let_bot_answer(on_the_board, now).await?;

    let shown = save(context, &before, game, next, lineup, action.chosen_level()).await?;
    Ok(Shown { notice: shown.notice.or(is_outdated.then_some(Notice::QuestionOutdated)), ..shown })
}

async fn let_bot_answer(game: &mut Game<Solo>, now: Moment) -> Result<(), IllegalMove> {
    if let Some(level) = game.bot_to_move()
        && let Some(answer) = thinker::bots_move(*game.record.position(), level).await
    {
        game.play(answer, now)?;
    }
    Ok(())
}

/// Stores the game, its score if it has just ended, and the `next` one if that has just begun.
async fn save(
    context: &Context,
    before: &Game<Solo>,
    mut game: Game<Solo>,
    mut next: Option<Game<Solo>>,
    mut lineup: Lineup,
    chosen_level: Option<Level>,
) -> Result<Shown, Failure> {
    let Context { db, caller, .. } = context;
    let has_ended = game.is_over() && !before.is_over();
    let mut earned = Earned::default();
    if let Some(credit) = game.credit().filter(|_| has_ended) {
        earned = scores::against_bot(db, game.place.scope, credit, caller.clock.now.day()).await?;
        game.season_points = earned.season_points;
        lineup.tally = lineup.tally + credit.result.into();
    }
    let on_the_board = next.as_mut().unwrap_or(&mut game);
    on_the_board.language = lineup.settings.language.unwrap_or(caller.language);
    if on_the_board.variant() != before.variant() {
        lineup.tally = store::tally(db, on_the_board).await?;
    }

    let mut changes = Changes::from_iter(lineup.owner.refresh(caller, chosen_level));
    changes.extend(store::update(before, &game));
    changes.extend(next.as_ref().map(store::insert));
    changes.extend(earned.changes);
    db.commit(changes).await?;
    if has_ended {
        game.count_as_finished();
    }
    let view = GameView { game: next.unwrap_or(game), lineup };
    Ok(Shown { view, notice: earned.beaten_level.map(Notice::LevelBeaten) })
}

/// The caller's game in this channel: the running one, or else a new one.
pub async fn start(context: &Context, wishes: Wishes) -> Result<Shown, Failure> {
    let Context { db, caller, .. } = context;
    let now = caller.clock.moment;
    let chosen_level = wishes.mode.and_then(Mode::level);
    let (live, mut lineup) = tokio::try_join!(
        store::live_game(db, caller.place.channel, caller.user),
        game::store::lineup(db, caller.place.scope, caller.user, None, wishes.variant),
    )?;
    let ServerSettings { variant, .. } = lineup.settings;
    let own_level = chosen_level.or(lineup.owner.last_level);
    let mut game = match &live {
        Some(live) => live.game.clone(),
        None => {
            let level = own_level.unwrap_or(lineup.settings.level_in(variant));
            Game::new(caller, Solo::new(Mode::Bot(level)), variant, &mut rand::rng())
        }
    };
    let notice = (!game.grant(wishes, now)).then_some(Notice::OptionsPostponed);
    game.follow_defaults(lineup.settings, own_level, now);
    game.is_private = lineup.settings.private_games || caller.audience == Audience::Hidden;
    let_bot_answer(&mut game, now).await?;

    if let Some(GameView { game: before, lineup }) = live {
        return Ok(Shown {
            notice,
            ..save(context, &before, game, None, lineup, chosen_level).await?
        });
    }
    game.language = lineup.settings.language.unwrap_or(caller.language);
    let player = lineup.owner.refresh(caller, chosen_level);
    db.commit(player.into_iter().chain([store::insert(&game)])).await?;
    Ok(Shown { view: GameView { game, lineup }, notice })
}

impl Options {
    pub fn wishes(&self) -> Wishes {
        let mark = self.first.map(|first| first.own_mark(&mut rand::rng()));
        Wishes { variant: self.variant, mark, mode: self.difficulty.map(Mode::Bot) }
    }
}
