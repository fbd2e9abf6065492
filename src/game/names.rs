//! Players' names in messages, where they must stay plain text and be told apart.

use unicode_security::skeleton;

use super::kinds::Mode;
use super::players::Player;
use super::{Game, Lineup};
use crate::discord::{Name, Naming, Writer, mention};
use crate::i18n::{Language, t};
use crate::ids::UserId;
use crate::rules::Mark;

/// The two sides of one game, ready to show.
#[derive(Clone, Debug)]
pub struct Names {
    pub owner: String,
    pub guest: String,
}

impl Names {
    /// `mode` is that of a game of one person.
    pub fn new(lineup: &Lineup, mode: Option<Mode>, writer: Writer) -> Self {
        let guest = match (&lineup.guest, mode) {
            (Some(guest), _) => guest.name_among([&lineup.owner], writer),
            (None, Some(Mode::Bot(_))) => t!(writer.language, "bot-name"),
            (None, _) => t!(writer.language, "second-player"),
        };
        Self { owner: lineup.owner.name_among(&lineup.guest, writer), guest }
    }

    pub fn of<K>(&self, mark: Mark, game: &Game<K>) -> &str {
        if mark == game.owner_mark { &self.owner } else { &self.guest }
    }

    /// As in "Ada +2", for whoever gained anything.
    pub fn gains(&self, owner: i64, guest: i64) -> Option<String> {
        let gains = [(&self.owner, owner), (&self.guest, guest)].into_iter().filter(|it| it.1 > 0);
        gains
            .map(|(name, gain)| format!("{name} +{gain}"))
            .reduce(|one, other| format!("{one} · {other}"))
    }
}

impl Player {
    /// Their name on a screen that also shows those others. If it could be mistaken for one of
    /// theirs, for AiBot or for a name that the bot gives, the username is added.
    pub fn name_among<'a>(
        &self,
        others: impl IntoIterator<Item = &'a Self>,
        writer: Writer,
    ) -> String {
        let name = self.shown(false, writer);
        let look = look_of(&name);
        let is_reserved_in = |language: Language| {
            let roles = [t!(language, "second-player"), t!(language, "forgotten-player")];
            roles.iter().any(|role| look_of(role) == look)
                || has_words(&name, &look, &t!(language, "bot-name"))
        };
        let english = Language::english();
        let is_reserved = self.id != UserId::FORGOTTEN
            && (is_reserved_in(english)
                || (writer.language != english && is_reserved_in(writer.language)));
        // Such a name could pass for one that already has a username beside it.
        let has_handle =
            name.split(['@', '＠']).skip(1).any(|rest| rest.starts_with(char::is_alphabetic));
        let is_alike =
            |other: &Self| other.id != self.id && look_of(&other.shown(false, writer)) == look;
        let is_ambiguous = has_handle || is_reserved || others.into_iter().any(is_alike);
        if is_ambiguous { self.shown(true, writer) } else { name }
    }

    /// With the username, because Discord shows a mention as a bare id if it has not met that person.
    pub fn identify(&self) -> String {
        match &self.profile.username {
            Some(username) => format!("{} (@{})", mention(self.id), escape(username)),
            None => mention(self.id),
        }
    }

    pub fn shown(&self, is_ambiguous: bool, Writer { language, style }: Writer) -> String {
        let name = match style.naming {
            Naming::Chosen => self.name(),
            Naming::OnDiscord => self.profile.display_name.as_ref(),
            Naming::Mentions => None,
            Naming::Plain => {
                return self
                    .name()
                    .map_or_else(|| t!(language, "first-player"), |it| it.as_str().to_owned());
            }
        };
        match (name, &self.profile.username) {
            _ if self.id == UserId::FORGOTTEN => t!(language, "forgotten-player"),
            (None, _) => mention(self.id),
            (Some(name), _) if !is_ambiguous => escape(name),
            (Some(name), Some(username)) => format!("{} (@{})", escape(name), escape(username)),
            (Some(name), None) => format!("{} ({})", escape(name), mention(self.id)),
        }
    }
}

/// As in "Ada, Bo and 2 more". `everyone` is whoever else the screen names.
pub fn some_of(named: &[Player], others: i64, everyone: &[&Player], writer: Writer) -> String {
    let name = |player: &Player| player.name_among(everyone.iter().copied(), writer);
    let names = named.iter().map(name).collect::<Vec<_>>().join(", ");
    match others {
        0 => names,
        others => t!(writer.language, "and-more", names = names, count = others),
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

/// Whether some whole words of the name, taken together, read like `wanted`. `look` is the name's own.
fn has_words(name: &str, look: &str, wanted: &str) -> bool {
    let wanted = look_of(wanted);
    // Splitting further is costly, and most names do not hold it at all.
    if !look.contains(&wanted) {
        return false;
    }
    let is_gap = |c: char| c.is_whitespace() || c.is_ascii_punctuation();
    let words: Vec<_> = name.split(is_gap).filter(|word| !word.is_empty()).collect();
    (1..=words.len())
        .flat_map(|count| words.windows(count))
        .any(|run| look_of(&run.concat()) == wanted)
}

/// The same for names that read alike: without case, accents, decoration or look-alike letters.
fn look_of(name: &str) -> String {
    let letters = skeleton(name).filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase);
    // A capital I has become an l, and the skeleton leaves small capitals alone.
    let plain = |c| match c {
        'i' | 'ɪ' => 'l',
        'ᴀ' => 'a',
        'ʙ' => 'b',
        'ᴛ' => 't',
        other => other,
    };
    let look: String = letters.map(plain).collect();
    if look.is_empty() { name.to_owned() } else { look }
}

#[cfg(test)]
mod tests {
    use super::look_of;

    #[test]
    fn names_that_read_alike_look_the_same() {
        for fake in [
            "aibot",
            "ᴀɪʙᴏᴛ",
            "AIBOT",
            "AlBot",
            "Ai Bot 🤖",
            "АіВοt",
            "AiB0t",
            "Ai\u{200b}Bót",
            "𝐀𝐢𝐁𝐨𝐭",
        ] {
            assert_eq!(look_of(fake), look_of("AiBot"), "{fake}");
        }
        for [one, other] in [["Alex", "Alexa"], ["🦀", "🐙"], ["エイダ", "ボブ"]] {
            assert_ne!(look_of(one), look_of(other));
        }
    }
}
