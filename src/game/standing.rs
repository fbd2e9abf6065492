use super::{Ladder, Player, Rating, Tally};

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

/// Every ladder that one player is on.
#[derive(Clone, Debug, Default)]
pub struct Standings(pub Vec<(Ladder, Standing)>);

impl Standings {
    pub fn on(&self, ladder: Ladder) -> Option<Standing> {
        self.0.iter().find_map(|&(on, standing)| (on == ladder).then_some(standing))
    }
}

/// What a ladder sorts by, highest first. Keys of different ladders cannot be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SortKey(pub i64);

impl Standing {
    pub const DUELS_FOR_A_RATING: i64 = 5;

    /// Whether it is a rating from too few duels to say much. Those rank below the others.
    pub const fn is_provisional(self) -> bool {
        self.rating.is_some() && self.tally.games() < Self::DUELS_FOR_A_RATING
    }

    pub fn sort_key(self) -> SortKey {
        // The index `standings_by_rating` has the same sum.
        let demotion = if self.is_provisional() { 1_000_000 } else { 0 };
        let rating = self.rating.map(|rating| rating.gained - demotion);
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
