use super::{Cell, Grid, IllegalMove, Mark, Move, Moves, Outcome};

/// Each player keeps three marks: a fourth removes their oldest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Vanishing {
    /// The marks on the board, newest first, so the players alternate.
    recent: [Option<Cell>; 6],
    grid: Grid,
    played: u8,
    outcome: Option<Outcome>,
}

impl Vanishing {
    pub const MOVE_LIMIT: u8 = 50;

    pub const fn grid(self) -> Grid {
        self.grid
    }

    /// The marks by age. With the moves left, this decides how the game can go on.
    pub const fn newest_first(self) -> [Option<Cell>; 6] {
        self.recent
    }

    /// The mark that this player's next move removes.
    pub fn fading(self, mark: Mark) -> Option<Cell> {
        let [.., waiting_players, movers] = self.recent;
        if mark == self.turn() { movers } else { waiting_players }
    }

    pub const fn moves_left(self) -> u8 {
        Self::MOVE_LIMIT - self.played
    }

    pub const fn turn(self) -> Mark {
        Mark::after(self.played as usize)
    }

    pub const fn outcome(self) -> Option<Outcome> {
        self.outcome
    }

    pub fn legal_moves(self) -> Moves {
        if self.outcome().is_some() { Moves::default() } else { self.grid().free().into() }
    }

    pub fn play(mut self, next: Move) -> Result<Self, IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        let cell = self.grid().free_cell(next)?;
        let [a, b, c, d, e, oldest] = self.recent;
        let mover = self.turn();
        self.recent = [Some(cell), a, b, c, d, e];
        self.grid = oldest.map_or(self.grid, |oldest| self.grid.without(oldest)).with(cell, mover);
        self.played += 1;
        let has_won = self.grid.cells_of(mover).has_line();
        let is_drawn = self.moves_left() == 0;
        self.outcome = has_won.then_some(Outcome::Win(mover)).or(is_drawn.then_some(Outcome::Draw));
        Ok(self)
    }
}
