use super::{Name, UserId};
use crate::ai::Level;

/// What Discord calls someone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub display_name: Option<Name>,
    /// Nobody else has it, so it tells two players of one name apart.
    pub username: Option<Name>,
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

    pub fn name(&self) -> Option<&Name> {
        self.chosen_name.as_ref().or(self.profile.display_name.as_ref())
    }
}
