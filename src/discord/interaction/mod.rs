//! What arrives from Discord, and what goes back.

mod custom_id;
mod message;
pub mod names;
mod options;
mod payload;
mod reply;
mod screen;

pub use custom_id::CustomId;
pub use message::Message;
pub use options::Options;
pub use payload::{Address, Unreadable};
pub use reply::{Draw, Placement, Receipt, Reply, Response, Status, Style};
pub use screen::{CANCEL, Screen, button, countdown, menu, pager, people_menu};

use crate::app::Caller;
use crate::game::{Profile, Refusal, UserId};

/// An interaction in the project's own types.
pub struct Interaction {
    pub caller: Caller,
    pub manages_server: bool,
    pub audience: Audience,
    /// The largest file that may be sent here, in bytes.
    pub file_limit: usize,
    /// Whoever the options or the menu name.
    pub people: Vec<Person>,
    pub request: Request,
}

pub enum Request {
    Command(String, Options),
    Press(Press),
    /// An id in a format that this version does not know.
    Unknown,
}

/// A button, a menu or a form that was used.
pub struct Press {
    pub id: CustomId,
    pub input: Input,
}

pub enum Input {
    Button,
    Choice(String),
    Form(String),
}

impl Press {
    /// What was picked from the menu.
    pub fn choice<T>(&self, parse: impl FnOnce(&str) -> Option<T>) -> Result<T, Refusal> {
        match &self.input {
            Input::Choice(value) => parse(value).ok_or(Refusal::Unknown),
            Input::Button | Input::Form(_) => Err(Refusal::Unknown),
        }
    }
}

/// Who else would see a board that was posted here.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    OnlyTheBot,
    /// Discord makes an app's answers private where only the user, not the server, has added it.
    Hidden,
}

/// Someone whom the caller has named.
#[derive(Clone)]
pub struct Person {
    pub id: UserId,
    pub profile: Profile,
    pub is_bot: bool,
    /// Whether they are known not to be in the server.
    pub is_outsider: bool,
    pub sees_channel: bool,
}
