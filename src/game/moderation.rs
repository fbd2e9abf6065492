//! What a server's managers can do about one player.

use super::Player;

/// What a manager can impose on a player. Its name is stored and travels in buttons.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Restriction {
    /// They cannot choose a name.
    Locked,
    /// They are on no table, and their games move nobody's rating or points.
    Hidden,
}

/// A player as a manager sees them: with their chosen name even where those are off.
#[derive(Clone, Debug)]
pub struct Member {
    pub player: Player,
    pub restrictions: Vec<Restriction>,
}
