//! An interaction as we read it, and the parts that a reply is made of.

mod caller;
mod command;
mod context;
mod custom_id;
mod describe;
mod host;
mod links;
mod mentions;
mod message;
mod name;
mod options;
mod payload;
mod refusal;
mod renderer;
mod reply;
mod row;
mod screen;
mod servers;
mod turned_away;
mod writer;

pub use caller::{Audience, Caller, Obstacle, Person, Profile};
pub use command::{Access, Command, user_command};
pub use context::{Context, Handled};
pub use custom_id::Argument;
pub(crate) use custom_id::{arguments, buttons};
pub use describe::winning_line;
pub use host::HostDetails;
pub use links::Link;
pub use mentions::{
    CommandIds, channel_link, countdown, date_and_time, mention, mentions, time_of_day,
};
pub use message::{Attachment, Message};
pub use name::Name;
pub(crate) use options::options;
pub use options::{Choice, Given, OptionValue, option};
pub use payload::{Input, Interaction, ReplyTo, Request};
pub(crate) use refusal::refusal;
pub use refusal::{Failure, Refusal, until_settled};
pub use renderer::Renderer;
pub use reply::{Draw, Placement, Reply, Response, Sequel, Status, drawn_in};
pub use row::Row;
pub use screen::{Line, Page, Screen, button, menu, pager, people_menu, role_menu, switch};
pub use servers::{Role, ServerAnswer, ServerError, Servers};
pub use turned_away::TurnedAway;
pub use writer::{Naming, Style, Writer, level_name, variant_name};
