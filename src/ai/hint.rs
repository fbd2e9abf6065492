use rand::Rng;

use super::minimax::{Prospect, Value};
use super::{Level, Pressure, choose, scores};
use crate::rules::{Cell, Cells, Mark, Move, Outcome, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub best: Move,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Wins,
    Blocks,
    Forks,
    ForcesWin,
    StopsFork,
    HoldsDraw,
    DelaysLoss,
    TakesBoard,
    BlocksBoard,
    LooksBest,
}

pub fn hint(position: &Position, pressure: Pressure, rng: &mut impl Rng) -> Option<Hint> {
    let best = choose(position, Level::Unbeatable, pressure, rng)?;
    let after = position.play(best).ok()?;
    let mover = position.turn();
    if after.outcome() == Some(Outcome::Win(mover)) {
        return Some(Hint { best, reason: Reason::Wins });
    }
    let reason = match position {
        Position::Ultimate(game) => {
            let takes = |mark| game.board(best.board()).cells_of(mark).with(best.cell()).has_line();
            match (takes(mover), takes(mover.other())) {
                (true, _) => Reason::TakesBoard,
                (_, true) => Reason::BlocksBoard,
                _ => Reason::LooksBest,
            }
        }
        Position::Classic(_) | Position::Vanishing(_) => {
            let blocks = threats(position, mover.other()).any(|cell| cell == best.cell());
            if blocks { Reason::Blocks } else { quiet_reason(position, &after) }
        }
    };
    Some(Hint { best, reason })
}

fn quiet_reason(position: &Position, after: &Position) -> Reason {
    let scores = scores(position, Level::Unbeatable);
    let allows_fork = |&(other, score): &(Move, Value)| {
        let forked = |next: Position| next.successors().any(|(_, reply)| is_fork(&reply));
        score == -Value::win_in(4) && position.play(other).is_ok_and(forked)
    };
    match scores.iter().map(|(_, score)| score.prospect()).max() {
        Some(Prospect::Win) if is_fork(after) => Reason::Forks,
        Some(Prospect::Win) => Reason::ForcesWin,
        Some(Prospect::Draw) if scores.iter().any(allows_fork) => Reason::StopsFork,
        Some(Prospect::Draw) => Reason::HoldsDraw,
        Some(Prospect::Loss) | None => Reason::DelaysLoss,
    }
}

/// Whether the player who just moved threatens to win in two places.
fn is_fork(position: &Position) -> bool {
    threats(position, position.turn().other()).count() >= 2
}

/// The free cells where that mark would complete a line.
fn threats(position: &Position, mark: Mark) -> impl Iterator<Item = Cell> {
    let grid = position.grid();
    let fading = position.fading();
    let staying: Cells =
        grid.cells_of(mark).iter().filter(|&cell| !fading.contains(cell)).collect();
    grid.free().iter().filter(move |&cell| staying.with(cell).has_line())
}
