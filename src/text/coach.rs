//! What the coach says.

use super::{Line, Writer};
use crate::ai::Hint;
use crate::app::{Lesson, Review};
use crate::i18n::t;
use crate::rules::Variant;

impl Writer {
    pub fn hint(self, hint: Hint, variant: Variant) -> Vec<Line> {
        vec![
            Line::Strong(t!(self.language, "hint", square = self.square(hint.best, variant))),
            Line::Plain(t!(self.language, format!("reason-{}", hint.reason))),
        ]
    }

    pub(super) fn lesson(self, lesson: Lesson, variant: Variant) -> String {
        let (mark, is_estimate) = (lesson.loser.to_string(), variant == Variant::Ultimate);
        match lesson.turning_point {
            None if is_estimate => t!(self.language, "lesson-gradual", mark = mark),
            None => t!(self.language, "lesson-from-the-start", mark = mark),
            Some(point) => t!(
                self.language,
                if is_estimate { "lesson-estimate" } else { "lesson" },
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
            Line::Plain(t!(language, format!("verdict-{}", review.judgement.verdict))),
        ];
        lines.extend(review.judgement.better.map(|better| {
            Line::Plain(t!(language, "review-better", square = self.square(better, variant)))
        }));
        if variant == Variant::Ultimate {
            lines.push(Line::Aside(t!(language, "review-estimate")));
        }
        lines
    }
}
