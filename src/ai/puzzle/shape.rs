//! What a position is apart from turning and mirroring.

use crate::rules::{Cell, Move, Record, Variant};

/// Random games of Ultimate that agree in this many moves are as good as the same.
const TELLING_MOVES: usize = 12;

/// The moves turned and mirrored in one of eight ways, of which 0 leaves them as they are.
pub fn image(record: &Record, way: u8) -> impl Iterator<Item = Move> {
    let flip = move |place, bit: u8| if way & bit == 0 { place } else { 2 - place };
    let turn = move |cell: Cell| {
        let row = flip(cell.row(), 1);
        let column = flip(cell.column(), 2);
        if way & 4 == 0 { 3 * row + column } else { 3 * column + row }
    };
    let has_boards = record.position().boards().is_some();
    record.moves().iter().map(move |made| {
        let board = if has_boards { turn(made.board()) } else { 0 };
        Move::numbered(9 * board + turn(made.cell()))
    })
}

/// One word, which is the same for positions that differ only so. It is stored.
pub fn shape(record: &Record) -> String {
    let variant = record.variant();
    let telling = |way| {
        let mut moves = Vec::from_iter(image(record, way).map(Move::number));
        match variant {
            // The order of the moves does not matter, only whose they were.
            Variant::Classic => {
                moves.iter_mut().skip(1).step_by(2).for_each(|by_o| *by_o += 9);
                moves.sort_unstable();
            }
            Variant::Vanishing => _ = moves.drain(..moves.len().saturating_sub(6)),
            Variant::Ultimate => moves.truncate(TELLING_MOVES),
        }
        moves
    };
    format!("{variant}{}", hex::encode((0..8).map(telling).min().unwrap_or_default()))
}
