//! The names in the custom ids of a board.

use tracing::Span;

use crate::discord::interaction::CustomId;
use crate::game::{Game, GameId, Refusal};

// These take the game, and the step that its board was drawn at.
/// And then the move's number.
pub const PLAY: &str = "play";
/// And then the label of a small board.
pub const PICK: &str = "pick";
pub const BACK: &str = "back";
pub const MODE: &str = "mode";
/// Asks first where it would be a loss.
pub const RESTART: &str = "restart";
pub const ACCEPT: &str = "accept";
pub const DECLINE: &str = "decline";
pub const WITHDRAW: &str = "withdraw";
/// Only asks.
pub const RESIGN: &str = "resign";
/// And then who was asked.
pub const GIVE_UP: &str = "give-up";
pub const CLAIM: &str = "claim";
pub const REMATCH: &str = "rematch";

// These take the game, and hold at any step.
/// Draws the board in place of the message, or as a new one.
pub const SHOW: &str = "show";
pub const BRING: &str = "bring";
pub const CHALLENGE_BACK: &str = "challenge-back";
pub const HINT: &str = "hint";
pub const TAKE_HINT: &str = "take-hint";
/// With a move's number, once the review is open.
pub const REVIEW: &str = "review";
/// Both the button and the form that it opens. Without a game, there is no board to redraw.
pub const NAME: &str = "name";

// These take a variant.
pub const MORE: &str = "more";
pub const START: &str = "start";
pub const CHALLENGE_ANYONE: &str = "challenge-anyone";
pub const CHALLENGE_FRIEND: &str = "challenge-friend";

pub const MUTE: &str = "mute";

pub fn for_game(name: &str, game: GameId) -> CustomId {
    CustomId::new(name).with(game.0)
}

pub fn at_step(name: &str, game: &Game) -> CustomId {
    for_game(name, game.id).with(game.step.0)
}

/// Also puts the game on the interaction's log lines.
pub fn game_of(id: &CustomId) -> Result<GameId, Refusal> {
    let game = id.argument(0)?;
    Span::current().record("game", game);
    Ok(GameId(game))
}
