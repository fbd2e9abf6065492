use super::{Cell, Grid, IllegalMove, Mark, Move, Moves, Outcome};

/// Each player keeps three marks: a fourth removes their oldest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Vanishing {
    /// The marks on the board, newest first, so the players alternate.
    recent: [Option<Cell>; 6],
    played: u8,
}

impl Vanishing {
    pub const MOVE_LIMIT: u8 = 50;

    pub fn grid(self) -> Grid {
        let owners = [self.turn().other(), self.turn()].into_iter().cycle();
        let marks = self.recent.into_iter().flatten().zip(owners);
        marks.fold(Grid::default(), |grid, (cell, mark)| grid.with(cell, mark))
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

    pub fn outcome(self) -> Option<Outcome> {
        let out_of_moves = self.moves_left() == 0;
        self.grid().winner().map(Outcome::Win).or(out_of_moves.then_some(Outcome::Draw))
    }

    pub fn legal_moves(self) -> Moves {
        if self.outcome().is_some() { Moves::default() } else { self.grid().free().into() }
    }

    pub fn play(mut self, next: Move) -> Result<Self, IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        let cell = self.grid().free_cell(next)?;
        self.recent.rotate_right(1);
        self.recent[0] = Some(cell);
        self.played += 1;
        Ok(self)
    }
}
