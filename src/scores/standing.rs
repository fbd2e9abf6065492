//! One player's totals, and how they rank.

use super::credit::{Against, Credit};
use super::ladder::Ladder;
use super::rating::Rating;
use crate::ai::Level;
use crate::discord::{Line, Row};
use crate::game::{Player, Tally};
use crate::ids::UserId;
use crate::rules::Variant;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, sqlx::Type)]
#[sqlx(transparent)]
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

impl Ranked {
    pub fn row(&self, name: String, figures: String, reader: Option<UserId>) -> Line {
        let Standing { tally, season_points, .. } = self.standing;
        Line::Row(Row {
            rank: self.rank,
            may_have_medal: season_points.unwrap_or(tally.wins) > 0,
            name,
            figures,
            is_readers: reader == Some(self.player.id),
        })
    }
}

/// Whether these results against a level count as beating it. Nobody can win against Classic's top
/// level, so there a draw does.
fn has_beaten(results: Tally, level: Level, variant: Variant) -> bool {
    let is_unbeatable = level == Level::Unbeatable && variant == Variant::Classic;
    results.wins > 0 || (is_unbeatable && results.draws > 0)
}

impl Standings {
    pub fn has_beaten(&self, level: Level, variant: Variant) -> bool {
        let ladder = Ladder::AllTime { variant: Some(variant), against: Some(Against::Bot(level)) };
        self.on(ladder).is_some_and(|standing| has_beaten(standing.tally, level, variant))
    }
}

impl Credit {
    pub fn beaten_level(self) -> Option<Level> {
        let Against::Bot(level) = self.against else { return None };
        has_beaten(self.result.into(), level, self.variant).then_some(level)
    }
}
