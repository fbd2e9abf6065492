//! What an analysis says of each move, and which move lost the game.

use super::{Analysis, Chance};
use crate::rules::{Mark, Move, Record, Turn};

/// How many percent of a player's estimated chance a move has to cost to earn each verdict.
const DOUBTFUL: u8 = 8;
const MISTAKE: u8 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// The share of a win that the move gave away, in percent.
    cost: u8,
}

/// The move that lost a game, and one that would have held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    pub number: usize,
    pub played: Move,
    pub better: Move,
    pub verdict: Verdict,
}

impl Analysis {
    /// `None` for a move that is not of the game that was analysed.
    pub fn judge(&self, turn: &Turn) -> Option<Judgement> {
        let [before, after] = self.around(turn)?;
        let mover = turn.before.turn();
        let possible = before.chance.percent_for(mover);
        let reached = after.chance.percent_for(mover);
        let other = before.best.filter(|&best| best != turn.played);
        // The search looks further after the best move, and may then like it less.
        let cost = if other.is_some() { possible.saturating_sub(reached) } else { 0 };
        let verdict = match turn.before.variant().is_solved() {
            _ if turn.after.grid().winner().is_some() => Verdict::Wins,
            true => proven_verdict(possible, reached),
            false => estimated_verdict(cost),
        };
        Some(Judgement { verdict, better: other.filter(|_| cost >= DOUBTFUL), cost })
    }

    /// The loser's worst move, or the last of several that are equally bad. `None` if no move of
    /// theirs would have saved the game.
    pub fn turning_point(&self, record: &Record, loser: Mark) -> Option<TurningPoint> {
        let blame = |turn: Turn| {
            let Judgement { verdict, better, cost } = self.judge(&turn)?;
            let point =
                TurningPoint { number: turn.number, played: turn.played, better: better?, verdict };
            // In the 3x3 games, any move that loses is as bad as any other.
            let cost = if verdict == Verdict::Loses { Chance::CERTAIN } else { cost };
            (verdict != Verdict::MissesWin).then_some((cost, point))
        };
        let losers = record.turns().filter(|turn| turn.before.turn() == loser);
        losers.filter_map(blame).max_by_key(|&(cost, _)| cost).map(|(_, point)| point)
    }
}

const fn proven_verdict(possible: u8, reached: u8) -> Verdict {
    match (possible, reached) {
        (0, _) => Verdict::AlreadyLost,
        (_, 0) => Verdict::Loses,
        (_, Chance::CERTAIN) => Verdict::KeepsWin,
        (Chance::CERTAIN, _) => Verdict::MissesWin,
        _ => Verdict::HoldsDraw,
    }
}

const fn estimated_verdict(cost: u8) -> Verdict {
    match cost {
        MISTAKE.. => Verdict::LooksBad,
        DOUBTFUL.. => Verdict::LooksDoubtful,
        _ => Verdict::LooksGood,
    }
}
