use super::{Cell, Cells, IllegalMove, Mark, Move};

/// Nine cells and the marks on them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid([Cells; 2]);

impl Grid {
    pub const fn cells_of(self, mark: Mark) -> Cells {
        self.0[mark as usize]
    }

    pub fn mark_at(self, cell: Cell) -> Option<Mark> {
        (Mark::BOTH.into_iter()).find(|&mark| self.cells_of(mark).contains(cell))
    }

    pub const fn free(self) -> Cells {
        self.0[0].union(self.0[1]).complement()
    }

    pub const fn with(mut self, cell: Cell, mark: Mark) -> Self {
        self.0[mark as usize] = self.cells_of(mark).with(cell);
        self
    }

    pub(super) fn without(self, cell: Cell) -> Self {
        Self(self.0.map(|cells| cells.complement().with(cell).complement()))
    }

    /// The cell that a move names, if it is on the grid and free.
    pub(super) fn free_cell(self, next: Move) -> Result<Cell, IllegalMove> {
        const LAST: u8 = 8;
        if next.number() > LAST {
            Err(IllegalMove::OffBoard { last: LAST })
        } else if self.free().contains(next.cell()) {
            Ok(next.cell())
        } else {
            Err(IllegalMove::Taken)
        }
    }

    pub fn winner(self) -> Option<Mark> {
        (Mark::BOTH.into_iter()).find(|&mark| self.cells_of(mark).has_line())
    }

    /// Every cell on a complete line: one move can complete two.
    pub fn winning_cells(self) -> Cells {
        (self.0.into_iter().flat_map(Cells::lines)).fold(Cells::default(), Cells::union)
    }
}
