//! Exhaustive search for a forced win. `moves` counts the attacker's own.

use crate::rules::{Move, Outcome, Position, Turn};

/// Whether a solver's move is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Wins,
    /// It still wins in time, and this defence holds out longest.
    Right(Move),
    /// With the answer that shows why, unless the move ends the game.
    Wrong(Option<Move>),
}

/// `after` is the position after the move, and `moves` is how many may follow it.
pub fn judge(after: Position, moves: u8) -> Ruling {
    if after.outcome() == Some(Outcome::Win(after.turn().other())) {
        return Ruling::Wins;
    }
    // A defence that wins is the plainest, then one that is never beaten, then the longest.
    let defences = after.successors().map(|(defence, next)| {
        let lasts = quickest_win(next, moves).unwrap_or(u8::MAX);
        (next.outcome().is_some_and(|outcome| outcome != Outcome::Draw), lasts, defence)
    });
    match defences.max_by_key(|&(wins, lasts, _)| (wins, lasts)) {
        Some((_, lasts, defence)) if lasts <= moves => Ruling::Right(defence),
        refutation => Ruling::Wrong(refutation.map(|(.., defence)| defence)),
    }
}

/// An answer that beats a wrong move, and is on none of the squares that would have been right.
/// `moves` is how many the attacker had, with the wrong one.
pub fn discreet_answer(before: Position, wrong: Move, moves: u8) -> Option<Move> {
    let right = Vec::from_iter(winning_moves(before, moves));
    let can_win_at_once = quickest_win(before.play(wrong).ok()?, 1).is_some();
    let answers =
        before.play(wrong).ok()?.successors().filter(|(answer, _)| !right.contains(answer));
    let holding =
        answers.filter(|&(_, next)| quickest_win(next, moves.saturating_sub(1)).is_none());
    let wins = |next: Position| next.outcome().and_then(Outcome::winner).is_some();
    holding.filter(|&(_, next)| wins(next) == can_win_at_once).map(|(answer, _)| answer).last()
}

pub fn quickest_win(position: Position, most: u8) -> Option<u8> {
    (1..=most).find(|&moves| winning_moves(position, moves).next().is_some())
}

/// The moves that force a win within `moves` of the attacker's own.
pub fn winning_moves(position: Position, moves: u8) -> impl Iterator<Item = Move> {
    let attacker = position.turn();
    let wins = move |after: Position| match after.outcome() {
        Some(outcome) => outcome == Outcome::Win(attacker),
        None => moves > 1 && after.successors().all(|(_, next)| can_win(next, moves - 1)),
    };
    position.successors().filter(move |&(_, after)| wins(after)).map(|(next, _)| next)
}

fn can_win(position: Position, moves: u8) -> bool {
    // A move adds at most one mark to the grid that decides the game.
    let held = position.grid().cells_of(position.turn()).bits().count_ones();
    held + u32::from(moves) >= 3 && winning_moves(position, moves).next().is_some()
}

pub fn main_line(start: Position, most: u8) -> Vec<Turn> {
    let mut line = Vec::new();
    let mut before = start;
    let choose = |position: Position| match position.turn() == start.turn() {
        true => winning_moves(position, quickest_win(position, most)?).next(),
        false => match judge(position, most - 1) {
            Ruling::Right(defence) => Some(defence),
            Ruling::Wins | Ruling::Wrong(_) => None,
        },
    };
    while let Some(played) = choose(before)
        && let Ok(after) = before.play(played)
    {
        line.push(Turn { number: line.len() + 1, before, played, after });
        before = after;
    }
    line
}

/// The first move, if X needs just that many and no other first move is as quick.
pub fn only_win(position: Position, win_in: u8) -> Option<Move> {
    if quickest_win(position, win_in - 1).is_some() {
        return None;
    }
    let mut wins = winning_moves(position, win_in);
    wins.next().filter(|_| wins.next().is_none())
}
