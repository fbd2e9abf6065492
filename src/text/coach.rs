//! What the coach says.

use super::{Line, Writer};
use crate::ai::{Hint, Reason, Verdict};
use crate::app::Review;
use crate::game::Lesson;
use crate::i18n::{MessageId, msg, t};
use crate::rules::{Mark, Variant};

impl Writer {
    pub fn hint(self, hint: Hint, variant: Variant) -> Vec<Line> {
        vec![
            Line::Strong(t!(self.language, "hint", square = self.square(hint.best, variant))),
            Line::Plain(self.language.text(reason(hint.reason))),
        ]
    }

    pub(super) fn lesson(self, lesson: Lesson, loser: Mark, variant: Variant) -> String {
        let (mark, is_estimate) = (loser.to_string(), !variant.is_solved());
        let id = if is_estimate { msg!("lesson-estimate") } else { msg!("lesson") };
        match lesson.turning_point {
            None if is_estimate => t!(self.language, "lesson-gradual", mark = mark),
            None => t!(self.language, "lesson-from-the-start", mark = mark),
            Some(point) => t!(
                self.language,
                id,
                mark = mark,
                number = point.number,
                played = self.square(point.played, variant),
                better = self.square(point.better, variant),
            ),
        }
    }

    pub fn review(self, review: &Review) -> Vec<Line> {
        let (language, turn) = (self.language, review.turn);
        let variant = turn.before.variant();
        let (mark, square) = (turn.before.turn().to_string(), self.square(turn.played, variant));
        let mut lines = vec![
            Line::Strong(t!(language, "review-move", number = turn.number, moves = review.moves)),
            Line::Plain(t!(language, "last-move", name = mark, square = square)),
            Line::Plain(language.text(verdict(review.judgement.verdict))),
        ];
        lines.extend(review.judgement.better.map(|better| {
            Line::Plain(t!(language, "review-better", square = self.square(better, variant)))
        }));
        if !variant.is_solved() {
            lines.push(Line::Aside(t!(language, "review-estimate")));
        }
        lines
    }
}

const fn reason(reason: Reason) -> MessageId {
    match reason {
        Reason::Wins => msg!("reason-wins"),
        Reason::Blocks => msg!("reason-blocks"),
        Reason::Forks => msg!("reason-forks"),
        Reason::ForcesWin => msg!("reason-forces-win"),
        Reason::StopsFork => msg!("reason-stops-fork"),
        Reason::HoldsDraw => msg!("reason-holds-draw"),
        Reason::DelaysLoss => msg!("reason-delays-loss"),
        Reason::TakesBoard => msg!("reason-takes-board"),
        Reason::BlocksBoard => msg!("reason-blocks-board"),
        Reason::LooksBest => msg!("reason-looks-best"),
    }
}

const fn verdict(verdict: Verdict) -> MessageId {
    match verdict {
        Verdict::Wins => msg!("verdict-wins"),
        Verdict::KeepsWin => msg!("verdict-keeps-win"),
        Verdict::HoldsDraw => msg!("verdict-holds-draw"),
        Verdict::AlreadyLost => msg!("verdict-already-lost"),
        Verdict::MissesWin => msg!("verdict-misses-win"),
        Verdict::Loses => msg!("verdict-loses"),
        Verdict::LooksGood => msg!("verdict-looks-good"),
        Verdict::LooksDoubtful => msg!("verdict-looks-doubtful"),
        Verdict::LooksBad => msg!("verdict-looks-bad"),
    }
}
