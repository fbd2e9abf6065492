//! Learning from a game: a hint, its review, playing on from one of its positions, and sharing it.

mod hint;
mod retry;
mod review;
mod screen;
mod store;

use std::time::Duration;

pub use hint::{Advice, advise, hint, hint_text};
use retry::Retry;
pub use review::review;
pub use screen::review_text;

use crate::discord::{Context, Handled, Placement, Reply, buttons, refusal};
use crate::game::language;
use crate::i18n::msg;
use crate::ids::GameId;
use crate::rules::{Cell, Mark, Move};

buttons! {
    /// A `retry` is as it was at the player's turn.
    pub enum Button {
        "take-hint" => TakeHint { game: GameId },
        "recent" => Recent,
        /// `label` says which button it is, since several can lead to one move.
        "review" => Step { game: GameId, number: usize, label: Option<String> },
        "share" => Share { game: GameId },
        /// From after that many moves of a finished game.
        "retry-from" => RetryFrom { game: GameId, moves: usize },
        "retry" => RetryShow { retry: Retry },
        "retry-play" => RetryPlay { played: Move, retry: Retry },
        "retry-pick" => RetryPick { board: Cell, retry: Retry },
        /// A mark of a finished one, whose turn no longer tells the player's side.
        "retry-end" => RetryEnd { cell: Cell, side: Mark, retry: Retry },
    }
}

const RECENT_GAMES: i64 = 10;
/// A game cannot be shared again for this long, while Discord has yet to take the first post.
const SHARE_IN_FLIGHT: Duration = Duration::from_mins(2);

pub async fn press(context: &Context, button: Button) -> Handled {
    let Context { db, caller, .. } = context;
    let reader = caller.user;
    match button {
        Button::TakeHint { game } => hint(context, game, true).await,
        Button::Recent => {
            let games = store::recent_games(db, caller.place.scope, reader, RECENT_GAMES).await?;
            Ok(context
                .reply(Placement::Private, move |writer| screen::recent(&games, reader, writer)))
        }
        Button::Step { game, number, label } => {
            let is_following = label.as_deref() == Some(screen::NEXT_MISTAKE.0);
            show_review(context, Placement::InPlace, game, number, is_following).await
        }
        Button::Share { game } => share(context, game).await,
        Button::RetryFrom { game, moves } => retry::open(context, game, moves).await,
        Button::RetryShow { retry } => Ok(retry::show(context, retry, None)),
        Button::RetryPick { board, retry } => Ok(retry::show(context, retry, Some(board))),
        Button::RetryEnd { side, retry, .. } => Ok(retry::show_for(context, retry, side)),
        Button::RetryPlay { played, retry } => retry::play(context, retry, played).await,
    }
}

pub async fn open_review(context: &Context, game: GameId) -> Handled {
    show_review(context, Placement::Private, game, 1, false).await
}

async fn show_review(
    context: &Context,
    placement: Placement,
    game: GameId,
    number: usize,
    is_following: bool,
) -> Handled {
    let review = review(context, game, number).await?;
    let reader = context.caller.user;
    Ok(context
        .reply(placement, move |writer| screen::review(&review, reader, is_following, writer)))
}

async fn share(context: &Context, id: GameId) -> Handled {
    let Context { db, caller, .. } = context;
    let now = caller.clock.now;
    caller.check_visible()?;
    let language = language::shared(db, caller).await?;
    let view = review::finished_game(context, id).await?;
    view.game.mark_of(caller.user).ok_or_else(|| refusal!("refusal-not-yours-to-share"))?;
    if !db.try_commit([store::begin_sharing(id, now, now + SHARE_IN_FLIGHT)]).await? {
        return Err(refusal!("refusal-already-shared").into());
    }
    let reply =
        Reply::new(Placement::Public, language, move |writer| screen::shared_game(&view, writer));
    Ok(reply.counts_once_seen(msg!("hidden-post"), move |_| store::finish_sharing(id)))
}
