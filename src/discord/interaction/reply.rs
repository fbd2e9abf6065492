//! What a command decides to answer, before anything is sent.

use serenity::all::CreateModal;

use super::Screen;
use super::names::{NAMINGS, Naming};
use crate::game::{Day, GameId, PostId, Refusal, Step};
use crate::i18n::{Language, MessageId, msg};
use crate::rules::Mark;
use crate::text::Writer;

/// From "Create Message" in Discord's reference. UTF-16 units are its strictest reading.
pub const CONTENT_LENGTH: usize = 2000;
/// More than any picture of a board needs.
const PICTURE_BYTES: usize = 200_000;

pub struct Reply {
    pub status: Status,
    pub response: Response,
    /// A public message to post after the response.
    pub follow_up: Option<Draw>,
    pub receipt: Option<Receipt>,
    /// What to tell the caller if Discord shows a public response only to them. It may, where only
    /// they and not the server have added the bot. The receipt is then not handed back.
    pub if_hidden: Option<MessageId>,
    /// A post to send after the response. If Discord refuses it, the caller is told why.
    pub first_post: Option<PostId>,
}

/// What counts only once Discord has taken the response. The transport then hands it back.
#[derive(Clone, Copy)]
pub enum Receipt {
    /// It starts a late player's last chance.
    Warning {
        game: GameId,
        step: Step,
    },
    SharedGame(GameId),
    SharedPuzzle(Day),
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
        Writer { language, name: self.naming, mark: emoji }
    }
}

pub const fn emoji(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "❌",
        Mark::O => "⭕",
    }
}

/// A page full of the longest names can pass Discord's limit. It then has mentions, which are short.
pub fn fitted(draw: impl Fn(Style) -> Screen + Send + Sync + 'static) -> Draw {
    Box::new(move |style| match draw(style) {
        screen if screen.content.encode_utf16().count() <= CONTENT_LENGTH => screen,
        _ => draw(Style { naming: NAMINGS[2], ..style }),
    })
}

impl Reply {
    pub fn new(
        placement: Placement,
        draw: impl Fn(Style) -> Screen + Send + Sync + 'static,
    ) -> Self {
        Self::of(Response::Message(placement, fitted(draw)))
    }

    pub fn text(placement: Placement, text: String) -> Self {
        Self::new(placement, move |_| Screen::text(text.clone()))
    }

    pub fn apology(status: Status, language: Language) -> Self {
        let id = if status == Status::Fault { msg!("fault") } else { msg!("busy") };
        Self { status, ..Self::text(Placement::Private, language.text(id)) }
    }

    pub fn form(form: CreateModal) -> Self {
        Self::of(Response::Form(Box::new(form)))
    }

    const fn of(response: Response) -> Self {
        Self {
            status: Status::Ok,
            response,
            follow_up: None,
            receipt: None,
            if_hidden: None,
            first_post: None,
        }
    }
}
