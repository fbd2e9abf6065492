//! What Discord draws for each reader: people, channels, commands and times.

use super::screen::CONTENT_LENGTH;
use crate::ids::{ChannelId, UserId};
use crate::time::Timestamp;

pub fn mention(user: UserId) -> String {
    format!("<@{}>", user.0.cast_unsigned())
}

pub fn mentions(users: &[UserId]) -> String {
    users.iter().copied().map(mention).collect::<Vec<_>>().join(" ")
}

/// Discord shows it as the channel's name.
pub fn channel_link(channel: ChannelId) -> String {
    format!("<#{}>", channel.0.cast_unsigned())
}

/// Discord shows it as "in 2 minutes" in the reader's language, and keeps it up to date.
pub fn countdown(time: Timestamp) -> String {
    format!("<t:{}:R>", time.0)
}

/// Discord shows it as a weekday, a date and a time, in the reader's time zone.
pub fn date_and_time(time: Timestamp) -> String {
    format!("<t:{}:F>", time.0)
}

/// Discord shows it as "20:00", in the reader's time zone.
pub fn time_of_day(time: Timestamp) -> String {
    format!("<t:{}:t>", time.0)
}

/// The ids that Discord has given to our slash commands, by name.
pub struct CommandIds(pub Vec<(String, u64)>);

impl CommandIds {
    /// Turns each `` `/name` `` into a mention, and leaves an option after it as code. A player's
    /// name cannot hold one, since its backticks and slashes are escaped.
    pub fn mention_in(&self, text: &str) -> String {
        let named = self.0.iter().filter(|_| text.contains("`/"));
        let mentioned = named.fold(text.to_owned(), |text, (name, id)| {
            text.replace(&format!("`/{name}`"), &format!("</{name}:{id}>"))
                .replace(&format!("`/{name} "), &format!("</{name}:{id}> `"))
        });
        let fits = mentioned.encode_utf16().count() <= CONTENT_LENGTH;
        if fits { mentioned } else { text.to_owned() }
    }
}
