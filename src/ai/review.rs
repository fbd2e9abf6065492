//! What an analysis says of each move, and which were mistakes.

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
    /// As good as any, in a position that looks lost.
    LooksLost,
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

/// A move that gave something away, and one that would have kept it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub number: usize,
    pub by: Mark,
    pub played: Move,
    pub better: Move,
    pub verdict: Verdict,
    /// Whether the better move would have won, as far as is known for sure.
    pub had_a_win: bool,
    cost: u8,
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
            false if cost < DOUBTFUL && after.chance.leader() == Some(mover.other()) => {
                Verdict::LooksLost
            }
            false => estimated_verdict(cost),
        };
        Some(Judgement { verdict, better: other.filter(|_| cost >= DOUBTFUL), cost })
    }

    /// Both sides', in the order in which they were made.
    pub fn mistakes(&self, record: &Record) -> Vec<Mistake> {
        let mistake = |turn: Turn| {
            let Judgement { verdict, better, cost } = self.judge(&turn)?;
            let by = turn.before.turn();
            let possible = self.around(&turn)?[0].chance.percent_for(by);
            let had_a_win = record.variant().is_solved() && possible == Chance::CERTAIN;
            // In the 3x3 games, any move that loses is as bad as any other.
            let cost = if verdict == Verdict::Loses { Chance::CERTAIN } else { cost };
            let found = Mistake {
                number: turn.number,
                by,
                played: turn.played,
                better: better?,
                verdict,
                had_a_win,
                cost,
            };
            (verdict != Verdict::LooksDoubtful).then_some(found)
        };
        record.turns().filter_map(mistake).collect()
    }
}

impl Mistake {
    /// That side's worst, or the last of several that are equally bad.
    pub fn worst(mistakes: &[Self], side: Mark) -> Option<Self> {
        mistakes.iter().filter(|it| it.by == side).max_by_key(|it| it.cost).copied()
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
