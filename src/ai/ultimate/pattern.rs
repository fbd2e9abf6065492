//! Everything the search asks of a 3x3 grid, worked out once for each arrangement.

use std::sync::LazyLock;

use super::evaluation::claim;
use crate::rules::{Cell, Cells, Grid, Mark};

const ARRANGEMENTS: u16 = 3_u16.pow(9);
const PLACE_VALUES: [u16; 9] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];

static FACTS: LazyLock<Vec<Facts>> =
    LazyLock::new(|| (0..ARRANGEMENTS).map(|number| Facts::of(Pattern(number).grid())).collect());

/// A grid as a number in base 3, a digit for each cell.
#[derive(Clone, Copy, Default)]
pub struct Pattern(u16);

/// Sets of cells are bits, and pairs are indexed by mark.
pub struct Facts {
    /// No cell is playable once the grid is won.
    pub playable: u16,
    /// The playable cells that would complete a line.
    pub winning: [u16; 2],
    pub claims: [f32; 2],
}

impl Pattern {
    pub fn of(grid: Grid) -> Self {
        let marks = Cell::all().filter_map(|cell| Some((cell.index(), grid.mark_at(cell)?)));
        marks.fold(Self::default(), |pattern, (cell, mark)| pattern.with(cell, mark))
    }

    pub const fn with(self, cell: usize, mark: Mark) -> Self {
        Self(self.0 + PLACE_VALUES[cell] * (mark as u16 + 1))
    }

    pub fn facts(self) -> &'static Facts {
        &FACTS[usize::from(self.0)]
    }

    fn grid(self) -> Grid {
        Cell::all().fold(Grid::default(), |grid, cell| {
            match self.0 / PLACE_VALUES[cell.index()] % 3 {
                0 => grid,
                1 => grid.with(cell, Mark::X),
                _ => grid.with(cell, Mark::O),
            }
        })
    }
}

impl Facts {
    fn of(grid: Grid) -> Self {
        let playable = if grid.winner().is_some() { Cells::default() } else { grid.free() };
        let winning = |mark| {
            let wins = |&cell: &Cell| grid.cells_of(mark).with(cell).has_line();
            playable.iter().filter(wins).collect::<Cells>().bits()
        };
        Self {
            playable: playable.bits(),
            winning: Mark::BOTH.map(winning),
            claims: Mark::BOTH.map(|mark| claim(grid, mark)),
        }
    }
}
