//! Telling players apart.

use unicode_security::skeleton;

use super::Writer;
use crate::app::GameView;
use crate::game::{Player, UserId};
use crate::i18n::{Language, t};

impl Writer {
    pub fn name_of(self, player: &Player) -> String {
        self.name_among(player, [])
    }

    /// The name of the reader's opponent in one game of a list.
    pub fn opponent_among<'a>(
        self,
        view: &GameView,
        reader: UserId,
        list: impl IntoIterator<Item = &'a GameView>,
    ) -> String {
        let everyone = list.into_iter().filter_map(|view| view.opponent_of(reader));
        match view.opponent_of(reader) {
            Some(opponent) => self.name_among(opponent, everyone),
            None => self.seats(view).guest,
        }
    }

    /// A player's name on a screen that also shows those others. If it could be mistaken for one
    /// of theirs, for AiBot or for a name that the bot gives,
    /// the username is added.
    pub fn name_among<'a>(
        self,
        player: &Player,
        others: impl IntoIterator<Item = &'a Player>,
    ) -> String {
        let plain = |player| (self.name)(player, self.language, false);
        let name = (self.name)(player, self.language, false);
        let look = look_of(&name);
        let mut others = others.into_iter().filter(|other| other.id != player.id).map(plain);
        let is_reserved_in = |language: Language| {
            let roles = [t!(language, "second-player"), t!(language, "forgotten-player")];
            roles.iter().any(|role| look_of(role) == look)
                || has_words(&name, &look, &t!(language, "bot-name"))
        };
        let english = Language::english();
        let is_reserved = player.id != UserId::FORGOTTEN
            && (is_reserved_in(english)
                || (self.language != english && is_reserved_in(self.language)));
        // Such a name could pass for one that already has a username beside it.
        let has_handle =
            name.split(['@', '＠']).skip(1).any(|rest| rest.starts_with(char::is_alphabetic));
        let is_ambiguous = has_handle || is_reserved || others.any(|other| look_of(&other) == look);
        if is_ambiguous { (self.name)(player, self.language, true) } else { name }
    }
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
