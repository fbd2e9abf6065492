//! A hint in words.

use super::{Line, Writer};
use crate::ai::{Hint, Reason};
use crate::i18n::{MessageId, msg, t};
use crate::rules::Variant;

impl Writer {
    pub fn hint(self, hint: Hint, variant: Variant) -> Vec<Line> {
        vec![
            Line::Strong(t!(self.language, "hint", square = self.square(hint.best, variant))),
            Line::Plain(self.language.text(reason(hint.reason))),
        ]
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
