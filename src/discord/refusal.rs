//! The two ways in which a handler fails: a refusal for the player, or a fault for the host.

use std::fmt;
use std::fmt::Display;
use std::sync::Arc;

use super::screen::{Screen, button};
use super::writer::{Style, Writer};
use crate::db::Fault;
use crate::i18n::{Language, MessageId, t};
use crate::rules::IllegalMove;

/// Why someone may not do what they asked, as the private screen that tells them.
#[derive(Clone)]
pub struct Refusal(Arc<dyn Fn(Writer) -> Screen + Send + Sync>);

/// `refusal!("id", name = value, ...)` refuses with that message, in whichever language it is shown.
macro_rules! refusal {
    ($($message:tt)*) => {
        $crate::discord::Refusal::saying(move |writer| $crate::i18n::t!(writer.language, $($message)*))
    };
}
pub(crate) use refusal;

impl Refusal {
    pub fn saying(words: impl Fn(Writer) -> String + Send + Sync + 'static) -> Self {
        Self(Arc::new(move |writer| Screen::text(words(writer))))
    }

    /// For a command, a value or a button that this version does not know.
    pub fn unknown() -> Self {
        refusal!("refusal-unknown")
    }

    /// Adds a button that leads on.
    pub fn offering(self, id: impl Display, label: MessageId) -> Self {
        let id = id.to_string();
        Self(Arc::new(move |writer| {
            self.screen(writer).with_buttons([button(&id, writer.language.text(label))])
        }))
    }

    pub fn screen(&self, writer: Writer) -> Screen {
        self.0(writer)
    }
}

impl fmt::Debug for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.screen(Style::TERMINAL.writer(Language::english())).content)
    }
}

impl From<IllegalMove> for Refusal {
    fn from(illegal: IllegalMove) -> Self {
        match illegal {
            IllegalMove::GameOver => refusal!("illegal-game-over"),
            IllegalMove::Taken => refusal!("illegal-taken"),
            IllegalMove::ClosedBoard => refusal!("illegal-closed-board"),
            IllegalMove::OffBoard { last } => refusal!("illegal-off-board", last = last),
            IllegalMove::WrongBoard { active } => Self::saying(move |writer| {
                t!(writer.language, "illegal-wrong-board", board = writer.cell(active))
            }),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Failure {
    Refused(Refusal),
    /// The button names a game that the database does not have.
    GameGone,
    Fault(Fault),
}

impl<T: Into<Refusal>> From<T> for Failure {
    fn from(refusal: T) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Forgotten => Self::Refused(refusal!("refusal-forgotten")),
            fault => Self::Fault(fault),
        }
    }
}

/// Reads, decides and writes again for as long as another change gets there first.
pub async fn until_settled<T, Attempt>(attempt: impl Fn() -> Attempt) -> Result<T, Failure>
where
    Attempt: Future<Output = Result<T, Failure>>,
{
    // Each conflict means that another change landed, so this many need a crowd on one row.
    const ATTEMPTS: usize = 100;
    for _ in 0..ATTEMPTS {
        match attempt().await {
            Err(Failure::Fault(Fault::Conflict)) => {}
            settled => return settled,
        }
    }
    Err(Fault::Conflict.into())
}
