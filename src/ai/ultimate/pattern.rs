//! Everything the search asks of a 3x3 grid, worked out once for each arrangement.

use std::sync::LazyLock;

use crate::rules::{Cell, Cells, Grid, Mark};

const ARRANGEMENTS: u16 = 3_u16.pow(9);
const PLACE_VALUES: [u16; 9] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];

/// What an unblocked line adds to a player's pull on a small board, by their marks on it.
const PULL_OF_LINE: [f32; 3] = [0.042, 0.133, 0.284];
/// Counted once, because a second way to take a board adds less than the first.
const PULL_OF_THREAT: f32 = 0.224;
/// How much weight a draw gets beside each side's chances of winning a small board.
const PULL_OF_DRAW: f32 = 1.0;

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

/// How strong a hold that mark has on a small board, from 0 (cannot win it) to 1 (has won it).
fn claim(grid: Grid, mark: Mark) -> f32 {
    match grid.winner() {
        Some(winner) => f32::from(winner == mark),
        None => pull(grid, mark) / (pull(grid, mark) + pull(grid, mark.other()) + PULL_OF_DRAW),
    }
}

fn pull(grid: Grid, mark: Mark) -> f32 {
    let marks = |line: Cells| (line.bits() & grid.cells_of(mark).bits()).count_ones() as usize;
    let unblocked = || grid.cells_of(mark.other()).complement().lines().map(marks);
    let threat = if unblocked().any(|marks| marks == 2) { PULL_OF_THREAT } else { 0.0 };
    threat + unblocked().map(|marks| PULL_OF_LINE[marks]).sum::<f32>()
}
