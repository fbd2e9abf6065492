//! A guess at who is winning, without looking ahead. The weights are fitted to self-play.

use super::board::Bitboard;
use crate::rules::Mark;

/// The log-odds that the player to move wins, in thousandths.
pub type Eval = i16;

const SCALE: f32 = 1000.0;
/// Keeps every guess apart from the scores of finished games.
const GREATEST_GUESS: Eval = 15_000;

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
