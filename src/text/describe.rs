//! A whole Ultimate position in words, for those who cannot see its picture.

use super::Writer;
use crate::i18n::t;
use crate::rules::{Cell, Cells, Mark, Move, Ultimate, Variant};

impl Writer {
    pub fn describe(self, game: &Ultimate, last_move: Option<Move>) -> String {
        let mut sentences = vec![t!(self.language, "alt-start")];
        sentences.extend(last_move.map(|last| {
            t!(self.language, "alt-last-move", square = self.square(last, Variant::Ultimate))
        }));
        if !game.playable().is_empty() {
            sentences.push(t!(self.language, "alt-playable", boards = numbers(game.playable())));
        }
        sentences.extend(Cell::all().filter_map(|board| self.describe_board(game, board)));
        sentences.join(" ")
    }

    fn describe_board(self, game: &Ultimate, board: Cell) -> Option<String> {
        if let Some(mark) = game.won().mark_at(board) {
            return Some(t!(
                self.language,
                "alt-won",
                board = board.label(),
                mark = mark.to_string()
            ));
        }
        let held = Mark::BOTH.map(|mark| (mark, game.board(board).cells_of(mark)));
        let held = held.iter().filter(|(_, cells)| !cells.is_empty());
        let marks: Vec<_> =
            held.map(|(mark, cells)| format!("{mark} {}", numbers(*cells))).collect();
        let sentence =
            || t!(self.language, "alt-board", board = board.label(), marks = marks.join("; "));
        (!marks.is_empty()).then(sentence)
    }
}

fn numbers(cells: Cells) -> String {
    cells.iter().map(|cell| cell.label().to_string()).collect::<Vec<_>>().join(", ")
}
