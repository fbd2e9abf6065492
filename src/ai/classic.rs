//! Minimax to the end of the classic game, worked out once for all 5,478 positions.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::minimax::Value;
use crate::rules::{Grid, Move, Outcome, Position, Variant};

/// The score for the player to move.
static SOLVED: LazyLock<HashMap<Grid, Value>> = LazyLock::new(|| {
    let mut solved = HashMap::new();
    solve(Position::start(Variant::Classic), &mut solved);
    solved
});

pub fn scores(position: &Position) -> Vec<(Move, Value)> {
    let score =
        |(next, after): (Move, Position)| Some((next, SOLVED.get(&after.grid())?.before_move()));
    position.successors().filter_map(score).collect()
}

fn solve(position: Position, solved: &mut HashMap<Grid, Value>) -> Value {
    if let Some(&known) = solved.get(&position.grid()) {
        return known;
    }
    let best = position.successors().map(|(_, after)| solve(after, solved).before_move()).max();
    let score = match position.outcome() {
        Some(Outcome::Win(_)) => -Value::win_in(0),
        _ => best.unwrap_or(Value::DRAW),
    };
    solved.insert(position.grid(), score);
    score
}
