//! What a handler decides to answer, before anything is sent.

use serenity::all::CreateModal;

use super::screen::{CONTENT_LENGTH, Screen};
use super::writer::{Naming, Style, Writer};
use crate::db::Query;
use crate::i18n::{Language, MessageId, msg};
use crate::time::Timestamp;

pub struct Reply {
    pub status: Status,
    pub response: Response,
    /// What is to happen once the response has been sent, in this order.
    pub sequel: Vec<Sequel>,
}

pub enum Response {
    Message(Placement, Draw),
    Form(Box<CreateModal>),
    /// Acknowledges a tap, and changes nothing.
    Nothing,
}

/// The transport carries these out, and need not know what they are for.
pub enum Sequel {
    /// Asks Discord whether others can see the response. It may show it to the caller alone, where
    /// only they and not the server have added the bot.
    CheckSeen {
        /// What the caller is then told.
        if_hidden: MessageId,
        /// What is stored otherwise, given the time.
        if_seen: Option<Box<dyn FnOnce(Timestamp) -> Query + Send + Sync>>,
    },
    /// A public message, unless the response surely did not arrive.
    FollowUp(Draw),
    /// Sends the post of that id now. If Discord refuses it, the caller is told why, and then this.
    SendPost { id: i64, if_refused: MessageId },
}

/// A screen is drawn again in a plainer style if Discord rejects its names or its picture.
pub type Draw = Box<dyn Fn(Style) -> Screen + Send + Sync>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    Public,
    Private,
    /// In place of the message that was clicked.
    InPlace,
}

/// How an interaction ended: the `outcome` label of `tictactoe_interactions_total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Ok,
    Refused,
    #[strum(serialize = "refused")]
    GameGone,
    Busy,
    Fault,
    Duplicate,
    Unanswered,
}

/// A page full of the longest names can pass Discord's limit. It then has mentions, which are short.
pub fn drawn_in(
    language: Language,
    draw: impl Fn(Writer) -> Screen + Send + Sync + 'static,
) -> Draw {
    Box::new(move |style| match draw(style.writer(language)) {
        screen if screen.content.encode_utf16().count() <= CONTENT_LENGTH => screen,
        _ => draw(Style { naming: Naming::Mentions, ..style }.writer(language)),
    })
}

impl Reply {
    pub fn new(
        placement: Placement,
        language: Language,
        draw: impl Fn(Writer) -> Screen + Send + Sync + 'static,
    ) -> Self {
        Self::of(Response::Message(placement, drawn_in(language, draw)))
    }

    pub fn note(placement: Placement, language: Language, id: MessageId) -> Self {
        Self::new(placement, language, move |_| Screen::text(language.text(id)))
    }

    pub fn apology(status: Status, language: Language) -> Self {
        let id = if status == Status::Fault { msg!("fault") } else { msg!("busy") };
        Self { status, ..Self::note(Placement::Private, language, id) }
    }

    pub const fn nothing() -> Self {
        Self::of(Response::Nothing)
    }

    pub fn form(form: CreateModal) -> Self {
        Self::of(Response::Form(Box::new(form)))
    }

    /// Adds a line of small text to its message.
    pub fn with_aside(self, id: Option<MessageId>, language: Language) -> Self {
        let response = match (self.response, id) {
            (Response::Message(placement, draw), Some(id)) => {
                let draw = move |style| draw(style).with_aside(&language.text(id));
                Response::Message(placement, Box::new(draw))
            }
            (response, _) => response,
        };
        Self { response, ..self }
    }

    pub fn then(mut self, sequel: impl IntoIterator<Item = Sequel>) -> Self {
        self.sequel.extend(sequel);
        self
    }

    /// For a public response that is of no use unless others see it.
    pub fn must_be_seen(self, if_hidden: MessageId) -> Self {
        self.then([Sequel::CheckSeen { if_hidden, if_seen: None }])
    }

    /// The same, for one that counts only once they can.
    pub fn counts_once_seen(
        self,
        if_hidden: MessageId,
        note: impl FnOnce(Timestamp) -> Query + Send + Sync + 'static,
    ) -> Self {
        self.then([Sequel::CheckSeen { if_hidden, if_seen: Some(Box::new(note)) }])
    }

    const fn of(response: Response) -> Self {
        Self { status: Status::Ok, response, sequel: Vec::new() }
    }
}
