//! The game in the form that is quickest to search. It trusts its moves to be legal.

use std::iter;

use super::pattern::{Facts, Pattern};
use crate::rules::{Cell, Mark, Move, Ultimate};

const ALL_BOARDS: u16 = 0o777;

/// Sets of boards are bits, and pairs are indexed by mark.
#[derive(Clone, Copy)]
pub struct Bitboard {
    small: [Pattern; 9],
    big: Pattern,
    open: u16,
    playable: u16,
    /// The boards that one more mark would win.
    threatened: [u16; 2],
    claims: [[f32; 9]; 2],
    played: u8,
    marks_hash: u64,
}

/// Where a move goes, with its board and cell already separated.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Spot {
    board: u8,
    cell: u8,
}

impl Spot {
    pub const fn board(self) -> usize {
        self.board as usize
    }

    pub const fn cell(self) -> usize {
        self.cell as usize
    }
}

impl From<Move> for Spot {
    fn from(next: Move) -> Self {
        Self { board: next.board().index() as u8, cell: next.cell().index() as u8 }
    }
}

impl Bitboard {
    /// Hashes are comparable only among the boards that follow from one call.
    pub fn of(game: &Ultimate) -> Self {
        let marks = |board| game.board(board).free().complement().iter().count() as u8;
        let mut this = Self {
            small: [Pattern::default(); 9],
            big: Pattern::of(game.won()),
            open: ALL_BOARDS,
            playable: game.playable().bits(),
            threatened: [0; 2],
            claims: [[0.0; 9]; 2],
            played: Cell::all().map(marks).sum(),
            marks_hash: 0,
        };
        Cell::all().for_each(|board| this.set(board.index(), Pattern::of(game.board(board))));
        this
    }

    pub const fn played(&self) -> u8 {
        self.played
    }

    pub const fn turn(&self) -> Mark {
        Mark::after(self.played as usize)
    }

    pub const fn hash(&self) -> u64 {
        self.marks_hash ^ scramble(self.playable as u64) >> 1
    }

    pub const fn claims(&self, mark: Mark) -> &[f32; 9] {
        &self.claims[mark as usize]
    }

    pub const fn is_full(&self) -> bool {
        self.open == 0
    }

    pub const fn has_free_choice(&self) -> bool {
        self.playable == self.open
    }

    /// Whether the player has no quiet move. Only for a player who was sent to one board.
    pub fn is_cornered(&self) -> bool {
        members(self.playable)
            .next()
            .is_some_and(|board| self.facts(board.into()).playable & self.quiet_boards() == 0)
    }

    /// Whether playing there gives the opponent neither a free choice nor a board to take, at a glance.
    pub const fn is_quiet(&self, spot: Spot) -> bool {
        self.quiet_boards() >> spot.cell & 1 == 1
    }

    pub fn can_win(&self) -> bool {
        let mark = self.turn() as usize;
        self.playable & self.threatened[mark] & self.big.facts().winning[mark] != 0
    }

    pub fn takes_board(&self, spot: Spot) -> bool {
        self.facts(spot.board()).winning[self.turn() as usize] >> spot.cell & 1 == 1
    }

    pub fn wins(&self, spot: Spot) -> bool {
        let deciding = self.big.facts().winning[self.turn() as usize];
        self.takes_board(spot) && deciding >> spot.board & 1 == 1
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        members(self.playable).flat_map(|board| {
            members(self.facts(board.into()).playable).map(move |cell| Spot { board, cell })
        })
    }

    /// The position after a move that does not win the game.
    #[inline(always)]
    pub fn after(&self, spot: Spot) -> Self {
        let mut after = *self;
        let mark = self.turn();
        if self.takes_board(spot) {
            after.big = self.big.with(spot.board(), mark);
        }
        after.set(spot.board(), self.small[spot.board()].with(spot.cell(), mark));
        let target = after.open & 1 << spot.cell;
        after.playable = if target == 0 { after.open } else { target };
        after.played += 1;
        after.marks_hash ^=
            scramble(u64::from_le_bytes([spot.board, spot.cell, mark as u8, 1, 0, 0, 0, 0]));
        after
    }

    const fn quiet_boards(&self) -> u16 {
        self.open & !self.threatened[self.turn().other() as usize]
    }

    fn facts(&self, board: usize) -> &'static Facts {
        self.small[board].facts()
    }

    #[inline(always)]
    fn set(&mut self, board: usize, pattern: Pattern) {
        let facts = pattern.facts();
        let updated =
            |boards: u16, cells: u16| boards & !(1 << board) | u16::from(cells != 0) << board;
        self.small[board] = pattern;
        self.open = updated(self.open, facts.playable);
        for mark in 0..2 {
            self.threatened[mark] = updated(self.threatened[mark], facts.winning[mark]);
            self.claims[mark][board] = facts.claims[mark];
        }
    }
}

fn members(mut set: u16) -> impl Iterator<Item = u8> {
    iter::from_fn(move || {
        let lowest = set.trailing_zeros() as u8;
        set &= set.checked_sub(1)?;
        Some(lowest)
    })
}

/// Stands in for a table of random numbers.
const fn scramble(number: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let spread = number.wrapping_mul(GOLDEN_RATIO);
    (spread ^ spread >> 32).wrapping_mul(GOLDEN_RATIO)
}
