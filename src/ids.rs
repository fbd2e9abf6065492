//! The numbers that name people, places and games.

use rand::{Rng, RngExt};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, sqlx::Type)]
#[sqlx(transparent)]
pub struct UserId(pub i64);

impl UserId {
    /// Stands in for someone who asked to be forgotten.
    pub const FORGOTTEN: Self = Self(0);
}

/// Whom names and scores belong to: a server, or a conversation outside one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, sqlx::Type)]
#[sqlx(transparent)]
pub struct Scope(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(transparent)]
pub struct ChannelId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub scope: Scope,
    pub channel: ChannelId,
}

/// Random, so that an old button cannot reach a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, sqlx::Type)]
#[sqlx(transparent)]
pub struct GameId(pub i64);

impl GameId {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self(rng.random_range(1..i64::MAX))
    }
}

/// Counts the changes to a board, so that a click on an older picture of it can be told apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, sqlx::Type)]
#[sqlx(transparent)]
pub struct Step(pub i64);

impl Step {
    pub const fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, sqlx::Type)]
#[sqlx(transparent)]
pub struct ArenaId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(transparent)]
pub struct RoleId(pub i64);
