//! The weekly puzzle of Vanishing. Only its openings leave five moves to choose from, and they make
//! just over a year of puzzles, so all are listed and then taken in turn.

use std::sync::LazyLock;

use super::Puzzle;
use super::shape::image;
use super::solver::only_win;
use crate::rules::{Move, Record, Variant};

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let two_moves = continuations(&continuations(&[Record::new(Variant::Vanishing)]));
    let four_moves = continuations(&continuations(&two_moves));
    let puzzle = |start: Record| {
        let win_in = (3..=4).find(|&moves| only_win(*start.position(), moves).is_some())?;
        Some(Puzzle { start, win_in })
    };
    two_moves
        .into_iter()
        .chain(four_moves)
        .filter(is_first_of_its_kind)
        .filter_map(puzzle)
        .collect()
});

pub fn of_week(week: i64) -> Puzzle {
    // Neighbours in the list look alike, so it is gone through in long strides, and turned.
    const STRIDE: i64 = 17;
    let Puzzle { start, win_in } =
        &PUZZLES[(week * STRIDE).rem_euclid(PUZZLES.len() as i64) as usize];
    let turned = Record::replay(Variant::Vanishing, image(start, week.rem_euclid(8) as u8));
    Puzzle { start: turned.unwrap_or_else(|_| start.clone()), win_in: *win_in }
}

fn continuations(records: &[Record]) -> Vec<Record> {
    let mut longer = Vec::new();
    for record in records {
        let legal = record.position().legal_moves();
        longer.extend(legal.filter_map(|next| record.continued(&[next]).ok()));
    }
    longer
}

/// True of one of the openings that are the same but for turning or mirroring.
fn is_first_of_its_kind(record: &Record) -> bool {
    let numbers = |way| image(record, way).map(Move::number);
    (1..8).all(|way| numbers(0).le(numbers(way)))
}
