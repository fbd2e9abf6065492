//! A whole position in words, for those who cannot see its picture.

use super::writer::Writer;
use crate::i18n::t;
use crate::picture::Drawing;
use crate::rules::{Cell, Cells, Grid, Mark, Position, Ultimate};

impl Writer {
    pub fn describe(self, Drawing { position, last_move, advised, .. }: &Drawing) -> String {
        let language = self.language;
        let square = |played| self.square(played, position.variant());
        let mut sentences = vec![match position.boards() {
            Some(_) => t!(language, "alt-start"),
            None => t!(language, "alt-start-small"),
        }];
        sentences.extend(last_move.map(|it| t!(language, "alt-last-move", square = square(it))));
        sentences.extend(advised.map(|it| t!(language, "alt-advised", square = square(it))));
        if let Some(game) = position.boards() {
            if !game.playable().is_empty() {
                sentences.push(t!(language, "alt-playable", boards = numbers(game.playable())));
            }
            sentences.extend(Cell::all().filter_map(|board| self.describe_board(game, board)));
        } else {
            let marks = marks(position.grid());
            sentences.extend(marks.map(|marks| t!(language, "alt-marks", marks = marks)));
        }
        if !position.fading().is_empty() {
            sentences.push(t!(language, "alt-fading", cells = numbers(position.fading())));
        }
        let won = winning_line(position);
        sentences.extend(won.map(|cells| t!(language, "alt-winning-line", cells = cells)));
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
        let marks = marks(game.board(board))?;
        Some(t!(self.language, "alt-board", board = board.label(), marks = marks))
    }
}

/// As in "X 1, 3; O 5", unless the grid is empty.
fn marks(grid: Grid) -> Option<String> {
    let held = Mark::BOTH.into_iter().filter(|&mark| !grid.cells_of(mark).is_empty());
    held.map(|mark| format!("{mark} {}", numbers(grid.cells_of(mark))))
        .reduce(|one, other| format!("{one}; {other}"))
}

fn numbers(cells: Cells) -> String {
    cells.iter().map(|cell| cell.label().to_string()).collect::<Vec<_>>().join(", ")
}

/// Its cells' numbers, such as "3-5-7".
pub fn winning_line(position: &Position) -> Option<String> {
    let cells = position.grid().winning_cells();
    let numbers: Vec<_> = cells.iter().map(|cell| cell.label().to_string()).collect();
    (!numbers.is_empty()).then(|| numbers.join("-"))
}
