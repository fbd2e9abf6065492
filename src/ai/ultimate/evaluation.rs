//! A guess at who is winning, without looking ahead.

use super::board::Board;
use crate::rules::{Cells, Grid, Mark};

/// The log-odds that the player to move wins, in thousandths.
pub type Score = i16;

const SCALE: f32 = 1000.0;
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

pub fn chance(score: Score) -> f32 {
    1.0 / (1.0 + (-f32::from(score) / SCALE).exp())
}

/// How strong a hold that mark has on a small board, from 0 (cannot win it) to 1 (has won it).
pub fn claim(grid: Grid, mark: Mark) -> f32 {
    let pull = |mark: Mark| -> f32 {
        let marks = |line: Cells| (line.bits() & grid.cells_of(mark).bits()).count_ones() as usize;
        grid.cells_of(mark.other())
            .complement()
            .lines()
            .map(|line| [0.1, 0.3, 1.2][marks(line)])
            .sum()
    };
    match grid.winner() {
        Some(winner) => f32::from(winner == mark),
        None => pull(mark) / (pull(mark) + pull(mark.other()) + 1.0),
    }
}

pub fn evaluate(board: &Board) -> Score {
    let lines = |mark| {
        let claims = board.claims(mark);
        LINES.iter().map(|&[a, b, c]| claims[a] * claims[b] * claims[c]).sum::<f32>()
    };
    let initiative =
        0.3 * f32::from(board.has_free_choice()) + 0.2 * f32::from(board.can_take_board());
    (SCALE * (2.5 * (lines(board.turn()) - lines(board.turn().other())) + initiative)) as Score
}
