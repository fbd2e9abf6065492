//! Alpha-beta search, one move deeper each round until the budget is spent.

use super::board::{Bitboard, Spot};
use super::effort::Effort;
use super::evaluation::{Eval, chance, evaluate};
use super::table::{Bound, TableEntry, Transpositions};
use crate::rules::{Move, Ultimate};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub best: Move,
    /// The mover's estimated share of a win, from 0 to 1. A draw is a half.
    pub chance: f32,
}

const LONGEST_GAME: u8 = 81;
const DRAW: Eval = 0;
/// The length of the game is taken off this, so that quick wins and slow losses are preferred.
const WIN: Eval = 20_000;
const CERTAIN: Eval = WIN - LONGEST_GAME as Eval;
pub const POSITIONS_PER_TIME_CHECK: u32 = 4096;

/// This near the horizon, a lead of `SAFE_LEAD` for each move left is trusted without a search.
const TRUSTING_DEPTH: u8 = 4;
const SAFE_LEAD: Eval = 300;
/// Shallower searches skip the table, since looking there would cost more than they do.
const TABLED_DEPTH: u8 = 2;
/// Moves after this many seldom turn out best, so they get a shallower search first.
const FAVOURITES: usize = 2;

/// History moves towards plus or minus this, so old results fade.
const HISTORY_LIMIT: i32 = 1024;
const HISTORY_INERTIA: i32 = LONGEST_GAME as i32;
/// The priority that a move gets for being quiet, and again for taking a board.
const PROMISING: i32 = 500;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub next: Move,
    /// Added to the move's score, to vary the play.
    pub noise: Eval,
}

pub struct Searcher<'a> {
    positions_left: u32,
    out_of_time: &'a dyn Fn() -> bool,
    table: Transpositions,
    /// How well each move has done elsewhere in the tree, by mark, board and cell.
    history: [[[i32; 9]; 9]; 2],
    /// The moves still to try at every level of the current line, with their priorities.
    pending: Vec<(i32, Spot)>,
}

impl<'a> Searcher<'a> {
    pub fn new(effort: Effort, out_of_time: &'a dyn Fn() -> bool) -> Self {
        Self {
            positions_left: effort.0,
            out_of_time,
            table: Transpositions::sized_for(effort),
            history: Default::default(),
            pending: Vec::new(),
        }
    }

    pub fn best_of(mut self, game: &Ultimate, mut candidates: Vec<Candidate>) -> Option<Choice> {
        let board = Bitboard::of(game);
        if let Some(winner) = candidates.iter().find(|each| board.wins(each.next.into())) {
            return Some(Choice { best: winner.next, chance: 1.0 });
        }
        let mut score = DRAW;
        for depth in 0..LONGEST_GAME - board.played() {
            let finished = self.promote_best(&board, &mut candidates, depth, &mut score);
            if finished.is_none() || score.abs() >= CERTAIN {
                break;
            }
        }
        Some(Choice { best: candidates.first()?.next, chance: chance(score) })
    }

    /// Keeps the best candidate so far in front, so that an unfinished round still counts.
    fn promote_best(
        &mut self,
        board: &Bitboard,
        candidates: &mut [Candidate],
        depth: u8,
        best_score: &mut Eval,
    ) -> Option<()> {
        let mut to_beat = -WIN;
        for place in 0..candidates.len() {
            let Candidate { next, noise } = candidates[place];
            let after = board.after(next.into());
            let alpha = to_beat - noise;
            if place > 0 && -self.value(&after, depth, -alpha - 1, -alpha)? <= alpha {
                continue;
            }
            let score = -self.value(&after, depth, -WIN, -alpha)?;
            if score > alpha {
                *best_score = score;
                to_beat = score + noise;
                candidates[..=place].rotate_right(1);
            }
        }
        Some(())
    }

    /// The score for the player to move, or `None` if the search has to stop.
    #[inline(always)]
    fn value(&mut self, board: &Bitboard, depth: u8, alpha: Eval, beta: Eval) -> Option<Eval> {
        if board.can_win() {
            Some(WIN - Eval::from(board.played() + 1))
        } else if board.is_full() {
            Some(DRAW)
        } else if depth == 0 {
            Some(evaluate(board))
        } else {
            self.look_ahead(board, depth, alpha, beta)
        }
    }

    fn look_ahead(&mut self, board: &Bitboard, depth: u8, alpha: Eval, beta: Eval) -> Option<Eval> {
        if depth <= TRUSTING_DEPTH && alpha + 1 == beta && beta.abs() < CERTAIN {
            let guess = evaluate(board);
            if guess - SAFE_LEAD * Eval::from(depth) >= beta {
                return Some(guess);
            }
        }
        let known = if depth >= TABLED_DEPTH { self.table.get(board.hash()) } else { None };
        if let Some(entry) = known.filter(|entry| entry.settles(depth, alpha, beta)) {
            return Some(entry.score);
        }
        let base = self.pending.len();
        self.queue_spots(board, known.map(|entry| entry.best));
        let mut best = Spot::default();
        let mut best_score = -WIN;
        for tried in 0..self.pending.len() - base {
            self.spend()?;
            let spot = self.take_most_promising(base)?;
            let after = board.after(spot);
            let floor = alpha.max(best_score);
            let mut score = floor + 1;
            if tried > 0 && depth > 1 {
                let reduction = u8::from(tried >= FAVOURITES && depth > 2);
                score = -self.value(&after, depth - 1 - reduction, -floor - 1, -floor)?;
            }
            if score > floor {
                score = -self.value(&after, depth - 1, -beta, -floor)?;
            }
            if score > best_score {
                best = spot;
                best_score = score;
            }
            let target = if score >= beta { HISTORY_LIMIT } else { -HISTORY_LIMIT };
            let history = &mut self.history[board.turn() as usize][spot.board()][spot.cell()];
            *history += (target - *history) * i32::from(depth) / HISTORY_INERTIA;
            if score >= beta {
                break;
            }
        }
        self.pending.truncate(base);
        let bound = if best_score >= beta {
            Bound::AtLeast
        } else if best_score > alpha {
            Bound::Exactly
        } else {
            Bound::AtMost
        };
        if depth >= TABLED_DEPTH {
            self.table.insert(board.hash(), TableEntry { best, depth, bound, score: best_score });
        }
        Some(best_score)
    }

    fn queue_spots(&mut self, board: &Bitboard, remembered: Option<Spot>) {
        let history = &self.history[board.turn() as usize];
        for spot in board.spots() {
            let merits = i32::from(board.is_quiet(spot)) + i32::from(board.takes_board(spot));
            let priority = history[spot.board()][spot.cell()] + PROMISING * merits;
            self.pending.push((if remembered == Some(spot) { i32::MAX } else { priority }, spot));
        }
    }

    fn take_most_promising(&mut self, base: usize) -> Option<Spot> {
        let place = (base..self.pending.len()).max_by_key(|&place| self.pending[place].0)?;
        Some(self.pending.swap_remove(place).1)
    }

    fn spend(&mut self) -> Option<()> {
        self.positions_left = self.positions_left.checked_sub(1)?;
        let late =
            self.positions_left.is_multiple_of(POSITIONS_PER_TIME_CHECK) && (self.out_of_time)();
        (!late).then_some(())
    }
}
