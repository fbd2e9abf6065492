use super::{Name, ServerSettings, Tally, UserId};
use crate::ai::Level;
use crate::i18n::Language;

/// What Discord says of someone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub display_name: Option<Name>,
    /// Nobody else has it, so it tells two players of one name apart.
    pub username: Option<Name>,
    /// That of their Discord app. It is known only once they have used the bot.
    pub language: Option<Language>,
}

/// Someone in one scope.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: UserId,
    pub profile: Profile,
    pub chosen_name: Option<Name>,
    pub last_level: Option<Level>,
    /// Whether they have turned off the pings for their turn.
    pub is_muted: bool,
}

impl Player {
    pub const fn new(id: UserId, profile: Profile) -> Self {
        Self { id, profile, chosen_name: None, last_level: None, is_muted: false }
    }

    /// Nothing is stored about someone who has not.
    pub fn has_played(&self) -> bool {
        self.profile != Profile::default()
    }

    pub fn name(&self) -> Option<&Name> {
        self.chosen_name.as_ref().or(self.profile.display_name.as_ref())
    }
}

/// What a board shows besides its game.
#[derive(Clone, Debug)]
pub struct Seating {
    pub host: Player,
    pub guest: Option<Player>,
    /// The host's results against AiBot in this variant.
    pub tally: Tally,
    pub settings: ServerSettings,
}

impl Seating {
    pub fn player(&mut self, user: UserId) -> Option<&mut Player> {
        [&mut self.host].into_iter().chain(&mut self.guest).find(|player| player.id == user)
    }
}
