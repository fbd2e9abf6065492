//! For each variant, a puzzle that teaches its main idea.

use super::Puzzle;
use crate::rules::{Move, Record, Variant};

pub fn lesson(variant: Variant) -> Puzzle {
    let (moves, win_in): (&[u8], _) = match variant {
        // X makes a fork.
        Variant::Classic => (&[0, 1, 4, 8], 2),
        // Of X's three lines, two need the mark that is about to vanish.
        Variant::Vanishing => (&[0, 3, 1, 5, 4, 6], 1),
        // X sends O to the centre board, from which every cell leads X to the deciding one.
        Variant::Ultimate => (&SENDING, 2),
    };
    let start = Record::replay(variant, moves.iter().copied().map(Move::numbered));
    Puzzle { start: start.expect("the lessons are legal play"), win_in }
}

const SENDING: [u8; 34] = [
    13, 39, 31, 40, 43, 63, 4, 44, 76, 42, 59, 45, 7, 65, 22, 37, 16, 68, 47, 18, 1, 11, 21, 28,
    10, 67, 41, 48, 34, 70, 71, 74, 24, 60,
];
