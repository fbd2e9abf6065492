use std::cmp::Ordering;
use std::ops::Neg;

use crate::rules::{Move, Outcome, Position};

/// 100 for a win and -100 for a loss, one nearer to a draw for each move until it comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(i8);

/// How a game ends if both sides play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    Loss,
    Draw,
    Win,
}

impl Value {
    pub const DRAW: Self = Self(0);

    pub const fn win_in(moves: u8) -> Self {
        Self(100 - moves.cast_signed())
    }

    pub fn prospect(self) -> Prospect {
        match self.cmp(&Self::DRAW) {
            Ordering::Less => Prospect::Loss,
            Ordering::Equal => Prospect::Draw,
            Ordering::Greater => Prospect::Win,
        }
    }

    /// The same ending as the other player sees it, one move earlier.
    pub const fn before_move(self) -> Self {
        Self(self.0.signum() - self.0)
    }

    /// A win or loss that needs more moves than are left is a draw.
    pub fn within(self, moves: u8) -> Self {
        if Self(self.0.abs()) >= Self::win_in(moves) { self } else { Self::DRAW }
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// Looks `depth` moves ahead. Whatever lies beyond counts as a draw.
pub fn scores(position: &Position, depth: u8) -> Vec<(Move, Value)> {
    let limit = Value::win_in(0);
    let score = |(next, after)| (next, -value(after, 1, depth, -limit, limit));
    position.successors().map(score).collect()
}

/// Negamax with alpha-beta pruning: the value for the player to move, `ply` moves from the root.
fn value(position: Position, ply: u8, depth: u8, mut alpha: Value, beta: Value) -> Value {
    match position.outcome() {
        Some(Outcome::Win(_)) => return -Value::win_in(ply),
        Some(Outcome::Draw) => return Value::DRAW,
        None if ply == depth => return Value::DRAW,
        None => {}
    }
    let beta = beta.min(Value::win_in(ply + 1));
    for (_, after) in position.successors() {
        if alpha >= beta {
            break;
        }
        alpha = alpha.max(-value(after, ply + 1, depth, -beta, -alpha));
    }
    alpha
}
