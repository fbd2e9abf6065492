//! What arrives from Discord, and what goes back.

pub mod buttons;
mod custom_id;
mod mentions;
mod message;
pub mod names;
mod options;
mod payload;
mod reply;
mod screen;

use std::str::FromStr;

use buttons::Button;
pub use mentions::CommandIds;
pub use message::{Attachment, Message};
pub use options::Options;
pub use payload::ReplyTo;
pub use reply::{Draw, Placement, Receipt, Reply, Response, Status, Style, emoji, fitted};
pub use screen::{
    Screen, button, countdown, date_and_time, menu, pager, people_menu, switch, time_of_day,
};

use crate::app::Caller;
use crate::game::{Obstacle, Profile, Refusal, UserId};

/// An interaction in the project's own types.
pub struct Interaction {
    pub id: i64,
    /// Whether the same one could reach us again, from someone other than Discord.
    pub may_be_replayed: bool,
    pub caller: Caller,
    /// Whether a button was pressed on a message that others can see too.
    pub is_on_public_message: bool,
    pub manages_server: bool,
    pub audience: Audience,
    /// What would keep the bot from posting here unasked, as far as the interaction shows.
    pub obstacle: Option<Obstacle>,
    /// The largest file that may be sent here, in bytes.
    pub file_limit: usize,
    /// Whoever the options or the menu name.
    pub people: Vec<Person>,
    pub request: Request,
}

pub enum Request {
    Command(String, Options),
    /// From the Apps menu on a member.
    UserCommand(String, UserId),
    Press(Button, Input),
    /// A custom id that this version does not know.
    Unknown,
}

/// What came with a custom id: nothing, a choice from a menu, or the text of a form.
pub enum Input {
    None,
    Choice(String),
    Form(String),
}

impl Input {
    pub fn choice<T: FromStr>(&self) -> Result<T, Refusal> {
        match self {
            Self::Choice(value) => value.parse().or(Err(Refusal::Unknown)),
            Self::None | Self::Form(_) => Err(Refusal::Unknown),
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
