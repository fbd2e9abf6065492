//! What a command decides to answer, before anything is sent.

use serenity::all::CreateModal;

use super::Screen;
use super::names::{NAMINGS, Naming};
use crate::game::{GameId, Refusal, Step};
use crate::i18n::Language;
use crate::text::Writer;

/// From "Create Message" in Discord's reference. UTF-16 units are its strictest reading.
const CONTENT_LENGTH: usize = 2000;
/// More than any picture of a board needs.
const PICTURE_BYTES: usize = 200_000;

pub struct Reply {
    pub status: Status,
    pub response: Response,
    /// A public message to post after the response.
    pub follow_up: Option<Draw>,
    pub receipt: Option<Receipt>,
}

/// A warning in the response, for the transport to hand back once Discord has surely taken it.
#[derive(Clone, Copy)]
pub struct Receipt {
    pub game: GameId,
    pub step: Step,
}

pub enum Response {
    Message(Placement, Draw),
    Form(Box<CreateModal>),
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
    Refused(Refusal),
    Busy,
    Fault,
    Duplicate,
    Unanswered,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub naming: Naming,
    pub files: bool,
    pub pictures: bool,
}

impl Style {
    pub const fn best(file_limit: usize) -> Self {
        Self { naming: NAMINGS[0], files: file_limit > 0, pictures: file_limit >= PICTURE_BYTES }
    }

    pub const fn writer(self, language: Language) -> Writer {
        Writer { language, name: self.naming }
    }
}

impl Reply {
    pub fn new(
        placement: Placement,
        draw: impl Fn(Style) -> Screen + Send + Sync + 'static,
    ) -> Self {
        // A page full of the longest names can pass the limit, and mentions are short.
        let fitted = move |style| match draw(style) {
            screen if screen.content.encode_utf16().count() <= CONTENT_LENGTH => screen,
            _ => draw(Style { naming: NAMINGS[2], ..style }),
        };
        Self::of(Response::Message(placement, Box::new(fitted)))
    }

    pub fn text(placement: Placement, text: String) -> Self {
        Self::new(placement, move |_| Screen::text(text.clone()))
    }

    pub fn form(form: CreateModal) -> Self {
        Self::of(Response::Form(Box::new(form)))
    }

    const fn of(response: Response) -> Self {
        Self { status: Status::Ok, response, follow_up: None, receipt: None }
    }

    pub fn with_status(self, status: Status) -> Self {
        Self { status, ..self }
    }
}
