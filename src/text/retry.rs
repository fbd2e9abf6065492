//! What is said above a position that is being played again.

use super::board::winning_line;
use super::{Line, Writer};
use crate::app::RetryView;
use crate::game::Mode;
use crate::i18n::t;
use crate::rules::{Cell, Outcome};

impl Writer {
    /// `picked` is the small board that a player of Ultimate has chosen to look at.
    pub fn retry(self, RetryView { retry, side }: &RetryView, picked: Option<Cell>) -> Vec<Line> {
        let language = self.language;
        let position = retry.record.position();
        let variant = position.variant();
        let bot = t!(language, "bot-name");
        let setting = vec![self.variant(variant), self.mode(Mode::Bot(retry.level), variant)];
        let mut lines = vec![
            Line::Headed(t!(language, "retry-title"), setting),
            Line::Aside(t!(language, "not-scored")),
        ];
        if let Some(last) = retry.record.last_move().filter(|_| position.turn() == *side) {
            let square = self.square(last, variant);
            let mover = (self.mark)(side.other());
            lines.push(Line::Plain(t!(language, "last-move", name = mover, square = square)));
        }
        let status = match position.outcome() {
            None => t!(language, "retry-turn", mark = (self.mark)(*side)),
            Some(Outcome::Draw) => t!(language, "draw"),
            Some(Outcome::Win(winner)) if winner == *side => t!(language, "retry-won"),
            Some(Outcome::Win(_)) => t!(language, "won", winner = bot),
        };
        let detail = match position.outcome() {
            None => self.guidance(position, picked),
            Some(_) => winning_line(position),
        };
        lines.push(Line::Headed(status, Vec::from_iter(detail)));
        lines
    }
}
