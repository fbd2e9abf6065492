//! The rules and a search written afresh, so that the puzzles are checked by other code than made them.

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// Sides are 1 for X and 2 for O.
#[derive(Clone)]
pub struct Game {
    is_ultimate: bool,
    is_vanishing: bool,
    cells: [u8; 81],
    moves: Vec<usize>,
}

fn owner(nine: &[u8]) -> u8 {
    let line =
        LINES.iter().find(|&&[a, b, c]| nine[a] != 0 && nine[a] == nine[b] && nine[a] == nine[c]);
    line.map_or(0, |line| nine[line[0]])
}

impl Game {
    pub fn after(variant: &str, moves: &[usize]) -> Self {
        let start = Self {
            is_ultimate: variant == "ultimate",
            is_vanishing: variant == "vanishing",
            cells: [0; 81],
            moves: Vec::new(),
        };
        moves.iter().fold(start, |game, next| {
            assert!(game.legal().contains(next), "{next} is illegal in {moves:?}");
            game.play(*next)
        })
    }

    pub fn play(&self, next: usize) -> Self {
        let mut game = self.clone();
        game.cells[next] = 1 + self.moves.len() as u8 % 2;
        if self.is_vanishing && self.moves.len() >= 6 {
            game.cells[self.moves[self.moves.len() - 6]] = 0;
        }
        game.moves.push(next);
        game
    }

    fn board(&self, board: usize) -> &[u8] {
        &self.cells[9 * board..9 * board + 9]
    }

    pub fn winner(&self) -> u8 {
        match self.is_ultimate {
            true => owner(&std::array::from_fn::<_, 9, _>(|board| owner(self.board(board)))),
            false => owner(self.board(0)),
        }
    }

    pub fn legal(&self) -> Vec<usize> {
        let is_open =
            |&board: &usize| owner(self.board(board)) == 0 && self.board(board).contains(&0);
        let boards: Vec<_> = match self.moves.last().map(|last| last % 9).filter(is_open) {
            _ if self.winner() != 0 || (!self.is_ultimate && self.moves.len() == 50) => vec![],
            _ if !self.is_ultimate => vec![0],
            Some(board) => vec![board],
            None => (0..9).filter(is_open).collect(),
        };
        let cells = boards.into_iter().flat_map(|board| 9 * board..9 * board + 9);
        cells.filter(|&cell| self.cells[cell] == 0).collect()
    }

    /// What a careless player would try first: taking a board, then blocking, then the centre.
    pub fn obvious_moves(&self) -> Vec<usize> {
        let completes = |next: usize, side| {
            let mut board = self.board(next / 9).to_vec();
            board[next % 9] = side;
            owner(&board) == side
        };
        let mut moves = self.legal();
        moves.sort_by_key(|&next| (!completes(next, 1), !completes(next, 2), next % 9 != 4));
        moves
    }

    /// X's moves that force a win within that many of its own.
    pub fn wins(&self, within: usize) -> impl Iterator<Item = usize> {
        self.legal().into_iter().filter(move |&next| self.play(next).is_won(within - 1))
    }

    fn is_won(&self, within: usize) -> bool {
        let holds = |&reply: &usize| self.play(reply).wins(within).next().is_none();
        self.winner() == 1
            || (within > 0 && !self.legal().is_empty() && !self.legal().iter().any(holds))
    }
}
