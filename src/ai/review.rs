use super::minimax::Prospect;
use super::ultimate::{self, Effort};
use super::{Level, Pressure, scores};
use crate::rules::{Mark, Move, Position, Record, Turn, Ultimate};

/// How much of a player's estimated chance a move has to cost to earn each verdict.
const DOUBTFUL: f32 = 0.08;
const MISTAKE: f32 = 0.2;
/// How many of the loser's last moves are searched in Ultimate, to bound the work.
const SUSPECT_MOVES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Wins,
    KeepsWin,
    HoldsDraw,
    AlreadyLost,
    MissesWin,
    Loses,
    LooksGood,
    LooksDoubtful,
    LooksBad,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    pub verdict: Verdict,
    pub better: Option<Move>,
    /// The share of a win that the move gave away.
    cost: f32,
}

/// The move that lost a game, and one that would have held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    pub number: usize,
    pub played: Move,
    pub better: Move,
    pub verdict: Verdict,
}

impl From<TurningPoint> for Judgement {
    fn from(point: TurningPoint) -> Self {
        Self { verdict: point.verdict, better: Some(point.better), cost: 0.0 }
    }
}

/// Exact for the 3x3 games and an estimate for Ultimate.
pub fn judge(turn: &Turn, pressure: Pressure) -> Option<Judgement> {
    if turn.after.grid().winner().is_some() {
        return Some(Judgement { verdict: Verdict::Wins, better: None, cost: 0.0 });
    }
    match &turn.before {
        Position::Ultimate(game) => estimate(game, turn.played, pressure),
        Position::Classic(_) | Position::Vanishing(_) => prove(&turn.before, turn.played),
    }
}

fn prove(position: &Position, played: Move) -> Option<Judgement> {
    let scores = scores(position, Level::Unbeatable);
    let &(best, possible) = scores.iter().min_by_key(|&&(_, score)| -score)?;
    let &(_, reached) = scores.iter().find(|&&(next, _)| next == played)?;
    let (verdict, cost) = match (possible.prospect(), reached.prospect()) {
        (Prospect::Loss, _) => (Verdict::AlreadyLost, 0.0),
        (_, Prospect::Win) => (Verdict::KeepsWin, 0.0),
        (Prospect::Draw, Prospect::Draw) => (Verdict::HoldsDraw, 0.0),
        (Prospect::Win, Prospect::Draw) => (Verdict::MissesWin, 0.5),
        (_, Prospect::Loss) => (Verdict::Loses, 1.0),
    };
    Some(Judgement { verdict, better: (cost > 0.0).then_some(best), cost })
}

fn estimate(game: &Ultimate, played: Move, pressure: Pressure) -> Option<Judgement> {
    let effort = Effort::REVIEW.shared_by(pressure.searches);
    let search = |candidates| ultimate::search(game, candidates, effort, pressure.out_of_time);
    let choice = search(game.legal_moves().collect())?;
    let reached = if choice.best == played { choice.chance } else { search(vec![played])?.chance };
    let cost = choice.chance - reached;
    let verdict = match cost {
        MISTAKE.. => Verdict::LooksBad,
        DOUBTFUL.. => Verdict::LooksDoubtful,
        _ => Verdict::LooksGood,
    };
    Some(Judgement {
        verdict,
        better: (verdict != Verdict::LooksGood).then_some(choice.best),
        cost,
    })
}

/// The loser's costliest move, the latest of equals. `None` if no move of theirs would have held.
pub fn turning_point(record: &Record, loser: Mark, pressure: Pressure) -> Option<TurningPoint> {
    let exact = record.variant().is_solved();
    let turns: Vec<_> = record.turns().filter(|turn| turn.before.turn() == loser).collect();
    let skipped = if exact { 0 } else { turns.len().saturating_sub(SUSPECT_MOVES) };
    let (_, point) = turns[skipped..]
        .iter()
        .filter_map(|turn| {
            let Judgement { verdict, better, cost } = judge(turn, pressure)?;
            let point =
                TurningPoint { number: turn.number, played: turn.played, better: better?, verdict };
            (verdict != Verdict::MissesWin).then_some((cost, point))
        })
        .max_by(|(a, _), (b, _)| a.total_cmp(b))?;
    Some(point)
}
