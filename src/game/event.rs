use super::Game;

/// What happened to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Unchanged,
    /// Something beside the play, such as its options or a request for a rematch.
    Updated,
    /// The player to move is late, and is to be shown their turn.
    Warned,
    Accepted,
    Moved,
    /// With or without an outcome.
    Ended,
}

/// What a click did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effect {
    pub event: Event,
    /// The game that follows this one, if the click started another.
    pub successor: Option<Game>,
}

impl Event {
    pub(super) const fn followed_by(self, successor: Game) -> Effect {
        Effect { event: self, successor: Some(successor) }
    }
}

impl From<Event> for Effect {
    fn from(event: Event) -> Self {
        Self { event, successor: None }
    }
}
