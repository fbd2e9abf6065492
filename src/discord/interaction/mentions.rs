//! Commands that a reader can tap.

use super::reply::CONTENT_LENGTH;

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
