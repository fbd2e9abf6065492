use super::{Cell, Cells, Grid, IllegalMove, Mark, Move, Moves, Outcome};

/// Nine small boards. The cell played names the opponent's next board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ultimate {
    boards: [Grid; 9],
    won: Grid,
    closed: Cells,
    /// The board that the player was sent to, or `None` for a free choice.
    active: Option<Cell>,
    played: u8,
    outcome: Option<Outcome>,
}

impl Ultimate {
    const LAST_MOVE: u8 = 80;

    pub const fn board(&self, board: Cell) -> Grid {
        self.boards[board.index()]
    }

    /// The big board: who has won each small one.
    pub const fn won(&self) -> Grid {
        self.won
    }

    /// The boards that are won or full.
    pub const fn closed(&self) -> Cells {
        self.closed
    }

    pub const fn turn(&self) -> Mark {
        Mark::after(self.played as usize)
    }

    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn playable(&self) -> Cells {
        match (self.outcome, self.active) {
            (Some(_), _) => Cells::default(),
            (None, Some(board)) => Cells::default().with(board),
            (None, None) => self.closed.complement(),
        }
    }

    /// The board to show cells of: the only playable one, or else the playable one that was picked.
    pub fn focus(&self, picked: Option<Cell>) -> Option<Cell> {
        let mut playable = self.playable().iter();
        let only = playable.next().filter(|_| playable.next().is_none());
        only.or(picked.filter(|&board| self.playable().contains(board)))
    }

    pub fn legal_moves(&self) -> Moves {
        let add = |moves: Moves, board| moves.with_board(board, self.board(board).free());
        self.playable().iter().fold(Moves::default(), add)
    }

    pub fn play(&self, next: Move) -> Result<Self, IllegalMove> {
        let board = next.board();
        let cell = next.cell();
        if self.outcome.is_some() {
            Err(IllegalMove::GameOver)
        } else if next.number() > Self::LAST_MOVE {
            Err(IllegalMove::OffBoard { last: Self::LAST_MOVE })
        } else if let Some(active) = self.active.filter(|&active| active != board) {
            Err(IllegalMove::WrongBoard { active })
        } else if self.closed.contains(board) {
            Err(IllegalMove::ClosedBoard)
        } else if !self.board(board).free().contains(cell) {
            Err(IllegalMove::Taken)
        } else {
            Ok(self.marked(board, cell))
        }
    }

    fn marked(mut self, board: Cell, cell: Cell) -> Self {
        let mark = self.turn();
        let grid = self.board(board).with(cell, mark);
        self.boards[board.index()] = grid;
        let takes_board = grid.cells_of(mark).has_line();
        if takes_board {
            self.won = self.won.with(board, mark);
        }
        if takes_board || grid.free().is_empty() {
            self.closed = self.closed.with(board);
            let no_move_left = self.closed.complement().is_empty();
            self.outcome =
                (self.won.winner().map(Outcome::Win)).or(no_move_left.then_some(Outcome::Draw));
        }
        self.active = Some(cell).filter(|&next| !self.closed.contains(next));
        self.played += 1;
        self
    }
}
