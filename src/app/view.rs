use super::Placings;
use crate::ai::Level;
use crate::game::{Event, Game, Player, Seating, ServerSettings, Tally, UserId};

/// A game with everything that its board shows.
#[derive(Clone, Debug)]
pub struct GameView {
    pub game: Game,
    pub host: Player,
    pub guest: Option<Player>,
    /// The host's results against AiBot in this variant.
    pub tally: Tally,
    pub settings: ServerSettings,
    /// What the click did to the game.
    pub event: Event,
    pub notice: Option<Notice>,
    /// Those who have asked to hear of an open challenge, and are to be told of this one.
    pub alerted: Vec<UserId>,
    pub placings: Option<Placings>,
}

impl GameView {
    pub(super) fn new(game: Game, Seating { host, guest, tally, settings }: Seating) -> Self {
        Self {
            game,
            host,
            guest,
            tally,
            settings,
            event: Event::Unchanged,
            notice: None,
            alerted: Vec::new(),
            placings: None,
        }
    }

    /// The person who plays against that one, if anyone does.
    pub fn opponent_of(&self, user: UserId) -> Option<&Player> {
        [&self.host].into_iter().chain(&self.guest).find(|player| player.id != user)
    }
}

/// Something that this one showing of a board has to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A game was under way, so the options for a new one were not applied to it.
    OptionsPostponed,
    /// The player agreed to give the game up, but it had moved on since they were asked.
    QuestionOutdated,
    /// The player has beaten this level for the first time, in this variant.
    LevelBeaten(Level),
    /// This person is to be told of the challenge.
    Challenged(UserId),
    /// The turn has passed to this person, who has gone and is to be told.
    TurnPassed(UserId),
    /// This person's challenge has been taken away from its message.
    Taken(UserId),
    /// The duel has ended while this person was away, and they are to be told.
    EndedWithout(UserId),
    /// This person is late, and is to be shown the board.
    Late(UserId),
    /// This person was waiting in an arena, and now has a game.
    Paired(UserId),
}
