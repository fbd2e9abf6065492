use super::{Player, Rating, Tally};

/// One player's running totals on one ladder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub tally: Tally,
    /// Only on a ladder that is rated.
    pub rating: Option<Rating>,
    /// Only on a season's ladder, which keeps nothing else.
    pub season_points: Option<i64>,
    pub streak: i64,
    pub best_streak: i64,
}

/// What a ladder sorts by, highest first. Only those of one ladder can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SortKey(pub i64);

impl Standing {
    pub fn sort_key(self) -> SortKey {
        let rating = self.rating.map(|rating| rating.gained);
        rating.or(self.season_points).map_or(self.tally.sort_key(), SortKey)
    }
}

impl Tally {
    /// Wins, then draws, then fewest losses, packed into one number so that one index ranks them.
    pub const fn sort_key(self) -> SortKey {
        SortKey((self.wins << 40) + (self.draws << 20) - self.losses)
    }
}

/// A row of a leaderboard.
#[derive(Clone, Debug)]
pub struct Ranked {
    /// One more than the number of players ahead, so that ties share it.
    pub rank: i64,
    pub player: Player,
    pub standing: Standing,
}
