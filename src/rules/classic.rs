use super::{Grid, IllegalMove, Mark, Move, Moves, Outcome};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Classic {
    grid: Grid,
    played: u8,
    outcome: Option<Outcome>,
}

impl Classic {
    pub const fn grid(self) -> Grid {
        self.grid
    }

    pub const fn turn(self) -> Mark {
        Mark::after(self.played as usize)
    }

    pub const fn outcome(self) -> Option<Outcome> {
        self.outcome
    }

    pub fn legal_moves(self) -> Moves {
        if self.outcome.is_some() { Moves::default() } else { self.grid.free().into() }
    }

    pub fn play(self, next: Move) -> Result<Self, IllegalMove> {
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        let grid = self.grid.with(self.grid.free_cell(next)?, self.turn());
        let full = grid.free().is_empty();
        let outcome = grid.winner().map(Outcome::Win).or(full.then_some(Outcome::Draw));
        Ok(Self { grid, played: self.played + 1, outcome })
    }
}
