//! What one finished game adds for one player.

use std::str::FromStr;

use strum::{ParseError, VariantArray};

use crate::ai::Level;
use crate::discord::{Choice, level_name};
use crate::game::GameResult;
use crate::i18n::{MessageId, msg};
use crate::ids::UserId;
use crate::rules::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
pub enum Against {
    #[strum(serialize = "people")]
    People,
    #[strum(transparent)]
    Bot(Level),
}

impl Against {
    pub const fn name(self, variant: Option<Variant>) -> MessageId {
        match self {
            Self::People => msg!("people"),
            Self::Bot(level) => level_name(level, variant),
        }
    }
}

impl Choice for Against {
    fn all() -> Vec<Self> {
        [Self::People].into_iter().chain(Level::VARIANTS.iter().copied().map(Self::Bot)).collect()
    }

    fn label(self) -> MessageId {
        self.name(None)
    }
}

impl FromStr for Against {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        Self::all()
            .into_iter()
            .find(|against| against.to_string() == name)
            .ok_or(ParseError::VariantNotFound)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Credit {
    pub user: UserId,
    pub variant: Variant,
    pub against: Against,
    pub result: GameResult,
}
