//! Finds a day's puzzle among the positions of random games.
//!
//! Every machine and version must find the same, so the random numbers are of a named algorithm,
//! and a test pins some days.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::Puzzle;
use super::solver::{quickest_win, winning_moves};
use crate::rules::{Cell, Mark, Move, Outcome, Position, Record, Variant};

/// From Monday on.
pub const WEEK: [(Variant, u8); 7] = [
    (Variant::Ultimate, 2),
    (Variant::Ultimate, 2),
    (Variant::Vanishing, 3),
    (Variant::Ultimate, 3),
    (Variant::Ultimate, 3),
    (Variant::Vanishing, 4),
    (Variant::Ultimate, 4),
];
/// Vanishing has few positions, so they come round again after this many weeks.
const CYCLE: i64 = 53;
/// More would make the search slow, and the puzzle a chore.
const MOST_CHOICES: usize = 16;

/// `day` counts from 1970-01-01, which was a Thursday.
pub fn generate(day: i64) -> Puzzle {
    let (week, weekday) = ((day + 3).div_euclid(7), (day + 3).rem_euclid(7) as usize);
    match WEEK[weekday] {
        (Variant::Ultimate, win_in) => {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(day.cast_unsigned());
            find(Variant::Ultimate, win_in, &mut rng, |_| true)
        }
        (Variant::Classic | Variant::Vanishing, _) => {
            let earlier = WEEK.iter().cycle().take(7 * week.rem_euclid(CYCLE) as usize + weekday);
            let mut cycle = Cycle::default();
            earlier.filter(|(variant, _)| variant.is_solved()).for_each(|&day| _ = cycle.next(day));
            cycle.next(WEEK[weekday])
        }
    }
}

/// The puzzles on one board, which have to be found in order so that no two look the same.
#[derive(Default)]
pub struct Cycle {
    used: HashSet<Look>,
}

impl Cycle {
    pub fn next(&mut self, (variant, win_in): (Variant, u8)) -> Puzzle {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.used.len() as u64);
        let puzzle = find(variant, win_in, &mut rng, |it| !self.used.contains(&look(it, 0)));
        self.used.extend((0..8).map(|way| look(puzzle.start.position(), way)));
        puzzle
    }
}

fn find(
    variant: Variant,
    win_in: u8,
    rng: &mut Xoshiro256PlusPlus,
    is_new: impl Fn(&Position) -> bool,
) -> Puzzle {
    loop {
        let game = random_game(variant, rng);
        if game.position().outcome() != Some(Outcome::Win(Mark::X)) {
            continue;
        }
        // A forced win is likeliest shortly before one that was stumbled on.
        let turns: Vec<_> = game.turns().filter(|turn| turn.before.turn() == Mark::X).collect();
        let mut last_few = turns.iter().rev().take(usize::from(win_in) + 1);
        if let Some(turn) =
            last_few.find(|turn| is_new(&turn.before) && is_puzzle(turn.before, win_in))
            && let Ok(start) =
                Record::replay(variant, game.moves()[..turn.number - 1].iter().copied())
        {
            return Puzzle { start, win_in };
        }
    }
}

fn random_game(variant: Variant, rng: &mut Xoshiro256PlusPlus) -> Record {
    let mut record = Record::new(variant);
    loop {
        let mut legal = record.position().legal_moves();
        let choice = rng.next_u64().checked_rem(legal.len() as u64);
        let next: Option<Move> = choice.and_then(|choice| legal.nth(choice as usize));
        if next.is_none_or(|next| record.play(next).is_err()) {
            return record;
        }
    }
}

fn is_puzzle(position: Position, win_in: u8) -> bool {
    !is_dull(position)
        && winning_moves(position, win_in - 1).next().is_none()
        && winning_moves(position, win_in).take(2).count() == 1
}

/// It is dull if there is little to choose from, once the moves that lose at once are set aside.
fn is_dull(position: Position) -> bool {
    let fewest = if position.boards().is_some() { 4 } else { 3 };
    let is_safe = |&(_, after): &(Move, Position)| quickest_win(after, 1).is_none();
    !(fewest..=MOST_CHOICES).contains(&position.legal_moves().len())
        || position.successors().filter(is_safe).count() < 2
}

/// What a player sees in each cell of one board: its mark, and whether that vanishes next.
type Look = [(Option<Mark>, bool); 9];

/// The position turned and mirrored in one of eight ways, of which 0 leaves it as it is.
fn look(position: &Position, way: u8) -> Look {
    let (grid, fading) = (position.grid(), position.fading());
    let flip = |place, bit: u8| if way & bit == 0 { place } else { 2 - place };
    let mut look = Look::default();
    for cell in Cell::all() {
        let (row, column) = (flip(cell.row(), 1), flip(cell.column(), 2));
        let index = if way & 4 == 0 { 3 * row + column } else { 3 * column + row };
        look[usize::from(index)] = (grid.mark_at(cell), fading.contains(cell));
    }
    look
}
