//! A position as it is to be shown, and the same in monospaced text that fits a phone.

use crate::rules::{Cell, Mark, Move, Position, Record, Turn, Ultimate};

#[derive(Clone, Copy, Debug)]
pub struct Drawing {
    pub position: Position,
    pub last_move: Option<Move>,
    /// A move that the coach points out. Only a picture shows it.
    pub advised: Option<Move>,
    /// The small board of Ultimate that the player has chosen to look at.
    pub picked: Option<Cell>,
    /// Whether the cells that can be played show their numbers.
    pub numbered: bool,
}

impl Drawing {
    /// `is_open` says whether a move can be made on it.
    pub fn of(record: &Record, picked: Option<Cell>, is_open: bool) -> Self {
        Self {
            position: *record.position(),
            last_move: record.last_move(),
            advised: None,
            picked,
            numbered: is_open,
        }
    }

    pub const fn of_turn(turn: &Turn) -> Self {
        let numbered = turn.after.boards().is_none();
        Self {
            position: turn.after,
            last_move: Some(turn.played),
            advised: None,
            picked: None,
            numbered,
        }
    }

    pub const fn of_hint(position: Position, best: Move) -> Self {
        Self { position, last_move: None, advised: Some(best), picked: None, numbered: true }
    }

    pub fn text(&self) -> String {
        match &self.position {
            Position::Ultimate(game) => self.nine_boards(game),
            Position::Classic(_) | Position::Vanishing(_) => self.one_board(),
        }
    }

    /// The winning line is in square brackets, and a mark that vanishes next in round ones.
    fn one_board(&self) -> String {
        let grid = self.position.grid();
        let draw = |cell| match grid.mark_at(cell) {
            Some(mark) if grid.winning_cells().contains(cell) => format!("[{mark}]"),
            Some(mark) if self.position.fading().contains(cell) => format!("({mark})"),
            Some(mark) => format!(" {mark} "),
            None if self.numbered => format!(" {} ", cell.label()),
            None => "   ".to_owned(),
        };
        let rows = [0, 1, 2].map(|row| in_row(row).map(draw).collect::<Vec<_>>().join("|"));
        rows.map(|row| row.trim_end().to_owned()).join("\n---+---+---\n")
    }

    fn nine_boards(&self, game: &Ultimate) -> String {
        let line = |big_row, row| {
            let strips: Vec<_> =
                in_row(big_row).map(|board| self.strip(game, board, row)).collect();
            strips.join("|").trim_end().to_owned()
        };
        let bands = [0, 1, 2].map(|big_row| [0, 1, 2].map(|row| line(big_row, row)).join("\n"));
        bands.join("\n-------+-------+-------\n")
    }

    /// One row of a small board. The last move is in square brackets.
    fn strip(&self, game: &Ultimate, board: Cell, row: u8) -> String {
        if let Some(winner) = game.won().mark_at(board) {
            let shape = match winner {
                Mark::X => [r" \   / ", r"   X   ", r" /   \ "],
                Mark::O => [r" / - \ ", r" | O | ", r" \ - / "],
            };
            return shape[usize::from(row)].to_owned();
        }
        let numbered = self.numbered && game.focus(self.picked) == Some(board);
        let mut strip = String::new();
        let mut gap = ' ';
        for cell in in_row(row) {
            let is_last = self.last_move == Some(Move::on_board(board, cell));
            strip.push(if is_last { '[' } else { gap });
            strip += &match game.board(board).mark_at(cell) {
                Some(mark) => mark.to_string(),
                None if numbered => cell.label().to_string(),
                None => ".".to_owned(),
            };
            gap = if is_last { ']' } else { ' ' };
        }
        strip.push(gap);
        strip
    }
}

fn in_row(row: u8) -> impl Iterator<Item = Cell> {
    Cell::all().filter(move |cell| cell.row() == row)
}
