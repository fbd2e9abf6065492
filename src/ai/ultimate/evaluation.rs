//! A guess at who is winning, without looking ahead. The weights are fitted to self-play.

use super::board::Bitboard;
use crate::rules::{Cells, Grid, Mark};

/// The log-odds that the player to move wins, in thousandths.
pub type Eval = i16;

const SCALE: f32 = 1000.0;
/// Keeps every guess apart from the scores of finished games.
const GREATEST_GUESS: Eval = 15_000;

/// What an unblocked line adds to a player's pull on a small board, by their marks on it.
const PULL_OF_LINE: [f32; 3] = [0.042, 0.133, 0.284];
/// Counted once, because a second way to take a board adds less than the first.
const PULL_OF_THREAT: f32 = 0.224;
/// The pull towards nobody winning the board.
const PULL_OF_DRAW: f32 = 1.0;

// What a player's prospects are worth, in log-odds.
const WAITING: f32 = 4.3;
const MOVING: f32 = 5.1;
const MOVING_FREELY: f32 = 9.2;

/// In log-odds, what a free choice gains and what being cornered costs.
const INITIATIVE: f32 = 0.3;

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

pub fn chance(score: Eval) -> f32 {
    1.0 / (1.0 + (-f32::from(score) / SCALE).exp())
}

/// How strong a hold that mark has on a small board, from 0 (cannot win it) to 1 (has won it).
pub fn claim(grid: Grid, mark: Mark) -> f32 {
    match grid.winner() {
        Some(winner) => f32::from(winner == mark),
        None => pull(grid, mark) / (pull(grid, mark) + pull(grid, mark.other()) + PULL_OF_DRAW),
    }
}

fn pull(grid: Grid, mark: Mark) -> f32 {
    let marks = |line: Cells| (line.bits() & grid.cells_of(mark).bits()).count_ones() as usize;
    let unblocked = || grid.cells_of(mark.other()).complement().lines().map(marks);
    let threat = if unblocked().any(|marks| marks == 2) { PULL_OF_THREAT } else { 0.0 };
    threat + unblocked().map(|marks| PULL_OF_LINE[marks]).sum::<f32>()
}

pub fn evaluate(board: &Bitboard) -> Eval {
    let (weight, initiative) = if board.has_free_choice() {
        (MOVING_FREELY, INITIATIVE)
    } else {
        (MOVING, -INITIATIVE * f32::from(board.is_cornered()))
    };
    let mover = board.turn();
    let lead = weight * prospects(board, mover) - WAITING * prospects(board, mover.other());
    ((SCALE * (lead + initiative)) as Eval).clamp(-GREATEST_GUESS, GREATEST_GUESS)
}

/// How many lines of the big board that mark could expect, if claims were independent chances.
fn prospects(board: &Bitboard, mark: Mark) -> f32 {
    let claims = board.claims(mark);
    LINES.iter().map(|&[a, b, c]| claims[a] * claims[b] * claims[c]).sum()
}
