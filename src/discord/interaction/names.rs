//! Players' names in Discord messages, where they must stay plain text.

use crate::game::{Name, Player, UserId};
use crate::i18n::{Language, t};

pub type Naming = fn(&Player, Language, bool) -> String;

/// In the order to try them when AutoMod rejects a message.
pub const NAMINGS: [Naming; 3] = [
    |player, language, is_ambiguous| show(player.name(), player, language, is_ambiguous),
    |player, language, is_ambiguous| {
        show(player.profile.display_name.as_ref(), player, language, is_ambiguous)
    },
    |player, language, _| show(None, player, language, false),
];

pub fn mention(user: UserId) -> String {
    format!("<@{}>", user.0.cast_unsigned())
}

pub fn mentions(users: &[UserId]) -> String {
    users.iter().copied().map(mention).collect::<Vec<_>>().join(" ")
}

/// With the username, because Discord shows a mention as a bare id if it has not met that person.
pub fn identify(player: &Player) -> String {
    match &player.profile.username {
        Some(username) => format!("{} (@{})", mention(player.id), escape(username)),
        None => mention(player.id),
    }
}

fn show(name: Option<&Name>, player: &Player, language: Language, is_ambiguous: bool) -> String {
    match (name, &player.profile.username) {
        _ if player.id == UserId::FORGOTTEN => t!(language, "forgotten-player"),
        (None, _) => mention(player.id),
        (Some(name), _) if !is_ambiguous => escape(name),
        (Some(name), Some(username)) => format!("{} (@{})", escape(name), escape(username)),
        (Some(name), None) => format!("{} ({})", escape(name), mention(player.id)),
    }
}

/// Every kind of markup, link and mention needs ASCII punctuation, and a backslash disarms any of it.
fn escape(name: &Name) -> String {
    let mut escaped = String::new();
    for c in name.as_str().chars() {
        if c.is_ascii_punctuation() {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    // Isolated, a right-to-left name cannot pull the scores beside it out of order.
    if escaped.chars().any(is_right_to_left) {
        format!("\u{2068}{escaped}\u{2069}")
    } else {
        escaped
    }
}

const fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
        || matches!(c, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}
