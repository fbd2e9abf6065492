//! The levels as steps that a player climbs.

use super::{Against, Credit, Game, GameResult, Ladder, Standings, Tally};
use crate::ai::Level;
use crate::rules::Variant;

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

impl Game {
    /// After a win, the next level up. After anything else at the top, one that can be beaten.
    pub fn level_to_try(&self) -> Option<Level> {
        let has_won = GameResult::of(self.host_mark, self.outcome()?) == GameResult::Win;
        match self.bot_level()? {
            Level::Easy => has_won.then_some(Level::Medium),
            Level::Medium => has_won.then_some(Level::Hard),
            Level::Hard => has_won.then_some(Level::Unbeatable),
            Level::Unbeatable => (!has_won).then_some(Level::Medium),
        }
    }
}
