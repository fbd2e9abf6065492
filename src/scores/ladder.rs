//! The leaderboards that there are.

use std::fmt;
use std::str::FromStr;

use strum::ParseError;

use super::credit::Against;
use crate::db::stored_by_name;
use crate::discord::arguments;
use crate::rules::Variant;
use crate::time::Month;

/// One leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ladder {
    /// `None` takes in every variant, or every opponent.
    AllTime {
        variant: Option<Variant>,
        against: Option<Against>,
    },
    Season(Month),
}

impl Ladder {
    pub const ALL: &str = "all";
    pub const OVERALL: Self = Self::AllTime { variant: None, against: None };

    pub const fn ratings(variant: Variant) -> Self {
        Self::AllTime { variant: Some(variant), against: Some(Against::People) }
    }

    pub const fn variant(self) -> Option<Variant> {
        match self {
            Self::AllTime { variant, .. } => variant,
            Self::Season(_) => None,
        }
    }

    pub const fn against(self) -> Option<Against> {
        match self {
            Self::AllTime { against, .. } => against,
            Self::Season(_) => None,
        }
    }

    /// Ratings exist only per variant.
    pub fn is_rated(self) -> bool {
        self.variant().is_some() && self.against() == Some(Against::People)
    }
}

impl FromStr for Ladder {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        let ladder = match name.split_once('/').unwrap_or_default() {
            ("season", month) => month.parse().map_or(Self::OVERALL, Self::Season),
            (variant, against) => {
                Self::AllTime { variant: variant.parse().ok(), against: against.parse().ok() }
            }
        };
        (ladder.to_string() == name).then_some(ladder).ok_or(ParseError::VariantNotFound)
    }
}

/// Its name is stored and travels in buttons, so it must not change.
impl fmt::Display for Ladder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Season(month) = self {
            return write!(f, "season/{month}");
        }
        let variant = self.variant().map_or(Self::ALL.into(), |variant| variant.to_string());
        let against = self.against().map_or(Self::ALL.into(), |against| against.to_string());
        write!(f, "{variant}/{against}")
    }
}

stored_by_name!(Ladder);
arguments!(Ladder => Some, |ladder| ladder);
