use std::fmt;

use rand::{Rng, RngExt};

use super::ArenaId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UserId(pub i64);

impl UserId {
    /// Takes the seat of someone who asked to be forgotten.
    pub const FORGOTTEN: Self = Self(0);
}

/// Whom names and scores belong to: a server, or a conversation outside one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scope(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChannelId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub scope: Scope,
    pub channel: ChannelId,
}

/// Random, so that an old button cannot reach a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub i64);

impl GameId {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self(rng.random_range(1..i64::MAX))
    }
}

/// Counts the changes to a board, so that a click on an older picture of it can be told apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step(pub i64);

impl Step {
    pub const fn next(self) -> Self {
        Self(self.0 + 1)
    }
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
            Self::Solo(channel, host) => write!(f, "{}:{}", channel.0, host.0),
            Self::Challenge(channel, host, None) => write!(f, "{}:{}>", channel.0, host.0),
            Self::Challenge(channel, host, Some(guest)) => {
                write!(f, "{}:{}>{}", channel.0, host.0, guest.0)
            }
            Self::Arena(arena, low, high) => write!(f, "arena {}:{}:{}", arena.0, low.0, high.0),
            Self::Duel(channel, low, high) => write!(f, "{}:{}:{}", channel.0, low.0, high.0),
        }
    }
}
