//! What a puzzle's screens show.

use super::attempt::PuzzleView;
use super::skill::Practice;
use crate::game::Player;
use crate::time::Day;

#[derive(Clone, Debug)]
pub struct DailyView {
    pub day: Day,
    pub board: PuzzleView,
    pub streak: i64,
    /// Whether the streak has outlasted a day without a solve to reach this one.
    pub has_rested: bool,
    /// What solving it has added to this server's season.
    pub points: Option<i64>,
    /// Whether the caller has yet to meet its variant, and to begin.
    pub needs_lesson: bool,
    /// Whether the day before's is under way, and can still be finished.
    pub has_left_yesterdays: bool,
}

/// What Share posts.
#[derive(Clone, Debug)]
pub struct DailyResult {
    pub view: DailyView,
    pub player: Player,
    /// In this server.
    pub solvers: i64,
    pub some_solvers: Vec<Player>,
}

#[derive(Clone, Debug)]
pub struct PracticeView {
    pub practice: Practice,
    pub board: PuzzleView,
}
