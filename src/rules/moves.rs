use super::{Cell, Cells};

/// A move's number: the cell, or in Ultimate 9 x board + cell. Only a position can say if it is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(u8);

impl Move {
    pub const fn numbered(number: u8) -> Self {
        Self(number)
    }

    pub const fn on_board(board: Cell, cell: Cell) -> Self {
        Self(9 * board.0 + cell.0)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub const fn board(self) -> Cell {
        Cell(self.0 / 9 % 9)
    }

    pub const fn cell(self) -> Cell {
        Cell(self.0 % 9)
    }
}

impl From<Cell> for Move {
    fn from(cell: Cell) -> Self {
        Self(cell.0)
    }
}

/// A set of moves, one bit each, lowest number first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moves(u128);

impl Moves {
    pub(super) fn with_board(self, board: Cell, cells: Cells) -> Self {
        Self(self.0 | u128::from(cells.bits()) << (9 * board.0))
    }
}

impl From<Cells> for Moves {
    fn from(cells: Cells) -> Self {
        Self(cells.bits().into())
    }
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let lowest = self.0.trailing_zeros() as u8;
        self.0 &= self.0.checked_sub(1)?;
        Some(Move(lowest))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Moves {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    GameOver,
    OffBoard { last: u8 },
    Taken,
    ClosedBoard,
    WrongBoard { active: Cell },
}
