//! How good a move looks to someone who does not look ahead.

use super::solver::quickest_win;
use crate::rules::{Cell, Cells, Move, Position, Ultimate};

/// A solver has three tries, so an answer is hidden only if this many moves look better.
const DECOYS: usize = 3;

pub fn takes_board(game: &Ultimate, next: Move) -> bool {
    game.board(next.board()).cells_of(game.turn()).with(next.cell()).has_line()
}

/// Whether it is a quiet move that would not be among the first to be tried by its looks. It must not
/// stand out by leaving few replies either: two others have to leave as few. Moves that lose at once
/// fool nobody.
pub fn is_hidden(game: &Ultimate, answer: Move) -> bool {
    let is_safe = |&other: &Move| {
        let can_be_won = |after: Ultimate| quickest_win(Position::Ultimate(after), 1).is_some();
        other != answer && !game.play(other).is_ok_and(can_be_won)
    };
    let others = || game.legal_moves().filter(is_safe);
    let replies = |next| game.play(next).map_or(0, |after| after.legal_moves().len());
    !takes_board(game, answer)
        && others().filter(|&other| appeal(game, other) > appeal(game, answer)).count() >= DECOYS
        && others().filter(|&other| replies(other) <= replies(answer)).count() >= DECOYS - 1
}

fn appeal(game: &Ultimate, next: Move) -> i32 {
    let Ok(after) = game.play(next) else { return i32::MIN };
    let board = after.board(next.board());
    let own = board.cells_of(game.turn());
    let theirs = board.cells_of(after.turn());
    let completes = |marks: Cells, cell: Cell| marks.with(cell).has_line();
    let features = [
        (takes_board(game, next), 16),
        (completes(theirs, next.cell()), 4),
        (board.free().iter().any(|cell| completes(own, cell)), 3),
        (after.legal_moves().any(|reply| takes_board(&after, reply)), -2),
        (after.closed().contains(next.cell()), -1),
    ];
    features.into_iter().filter(|&(has_it, _)| has_it).map(|(_, worth)| worth).sum()
}
