//! The columns that only one kind of game has, as plain data. What they mean is up to its feature.

use std::fmt;
use std::str::FromStr;

use strum::ParseError;

use super::result::Tally;
use crate::ai::Level;
use crate::db::stored_by_name;
use crate::discord::{Writer, arguments};
use crate::i18n::{Language, t};
use crate::ids::{ArenaId, ChannelId, UserId};
use crate::rules::{Mark, Variant};
use crate::time::Timestamp;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Solo(Solo),
    Duel(Duel),
}

impl Kind {
    pub const fn mode(self) -> Option<Mode> {
        match self {
            Self::Solo(solo) => Some(solo.mode),
            Self::Duel(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solo {
    pub mode: Mode,
    pub hinted: bool,
    pub next_mode: Mode,
    /// For this game or the next. Until the player chooses one, new games are of the server's.
    pub chosen_variant: Option<Variant>,
    /// The player's mark in the next game, if they have asked for another.
    pub next_mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Mode {
    #[strum(transparent)]
    Bot(Level),
    #[strum(serialize = "two-players")]
    TwoPlayers,
}

impl Mode {
    pub fn all() -> impl Iterator<Item = Self> {
        let levels = <Level as strum::VariantArray>::VARIANTS;
        levels.iter().copied().map(Self::Bot).chain([Self::TwoPlayers])
    }

    pub fn name(self, variant: Variant, writer: Writer) -> String {
        match self {
            Self::Bot(level) => writer.level(level, variant),
            Self::TwoPlayers => t!(writer.language, "two-players"),
        }
    }

    pub const fn level(self) -> Option<Level> {
        match self {
            Self::Bot(level) => Some(level),
            Self::TwoPlayers => None,
        }
    }
}

impl FromStr for Mode {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        if name == "two-players" { Ok(Self::TwoPlayers) } else { name.parse().map(Self::Bot) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Duel {
    pub pace: Pace,
    /// The earlier games of this series, from the owner's side.
    pub series: Tally,
    /// What the owner gained and the guest lost, once a rated game is over.
    pub rating_change: Option<i64>,
    pub uncounted: Option<Uncounted>,
    pub arena: Option<ArenaGame>,
    pub rematch_by: Option<UserId>,
    /// The warning for the present turn, if the player to move is late.
    pub warning: Option<Warning>,
    /// Whether the last move was made in a channel that the player to move may not see.
    pub is_turn_hidden: bool,
    /// Where the guest accepted, until they show that they can see the duel's own channel.
    pub guest_channel: Option<ChannelId>,
    /// When each player last touched the game.
    pub owner_seen: Timestamp,
    pub guest_seen: Timestamp,
    /// How many moves in a row have each come soon after the one before.
    pub quick_moves: i64,
    /// Whether lots decide who moves first, when the challenge is accepted.
    pub is_by_lot: bool,
    /// The owner's language. The challenge itself is shown in the server's.
    pub owner_language: Option<Language>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Pace {
    #[default]
    Live,
    Relaxed,
}

/// The message that shows a late player their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    Sending(Timestamp),
    /// Discord has taken it. Only this starts the last chance.
    Shown(Timestamp),
}

/// Why a duel goes on no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Uncounted {
    DailyCap,
    /// A manager has hidden one of its players from the rankings.
    Hidden,
}

/// A duel's part in an arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArenaGame {
    pub arena: ArenaId,
    /// Whether it gives arena points. Only a pair's first few games do.
    pub counts: bool,
    /// Whether it ended after the podium had become final, and so gave none after all.
    pub is_late: bool,
    /// The side that won because the other left before both had moved.
    pub walkover: Option<Mark>,
}

/// At most one live game has each slot. Its text is stored, so it must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Solo(ChannelId, UserId),
    Challenge(ChannelId, UserId, Option<UserId>),
    Duel(ChannelId, UserId, UserId),
    Arena(ArenaId, UserId, UserId),
}

impl Slot {
    pub fn duel(channel: ChannelId, one: UserId, other: UserId) -> Self {
        Self::Duel(channel, one.min(other), one.max(other))
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solo(channel, owner) => write!(f, "{}:{}", channel.0, owner.0),
            Self::Challenge(channel, owner, None) => write!(f, "{}:{}>", channel.0, owner.0),
            Self::Challenge(channel, owner, Some(guest)) => {
                write!(f, "{}:{}>{}", channel.0, owner.0, guest.0)
            }
            Self::Arena(arena, low, high) => write!(f, "arena {}:{}:{}", arena.0, low.0, high.0),
            Self::Duel(channel, low, high) => write!(f, "{}:{}:{}", channel.0, low.0, high.0),
        }
    }
}

stored_by_name!(Mode, Pace, Uncounted);
arguments!(Mode => Some, |mode| mode);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slots_keep_their_stored_names() {
        let (channel, ada, bob) = (ChannelId(6), UserId(1), UserId(2));
        let slots = [
            Slot::Solo(channel, ada),
            Slot::Challenge(channel, ada, None),
            Slot::Challenge(channel, bob, Some(ada)),
            Slot::duel(channel, bob, ada),
        ];
        assert_eq!(slots.map(|slot| slot.to_string()), ["6:1", "6:1>", "6:2>1", "6:1:2"]);
    }
}
