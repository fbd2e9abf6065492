//! A search's budget.

/// How many positions a search may visit. It looks one move ahead whatever its budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort(pub(super) u32);

impl Effort {
    /// For each position of a game.
    pub const REVIEW: Self = Self(50_000);
    pub(super) const HURRIED: Self = Self(2_000);

    /// One search's share when that many are waiting.
    pub fn shared_by(self, searches: u32) -> Self {
        let floor = self.0.min(Self::HURRIED.0);
        Self((self.0 / searches.max(1)).max(floor))
    }
}
