//! Telling players apart.

use unicode_security::skeleton;

use super::Writer;
use crate::game::Player;
use crate::i18n::t;

impl Writer {
    pub fn name_of(self, player: &Player) -> String {
        self.name_among(player, [])
    }

    /// Beside those others on one screen. A name that could be taken for another's, or for
    /// AiBot's, gets the username too.
    pub fn name_among<'a>(
        self,
        player: &Player,
        others: impl IntoIterator<Item = &'a Player>,
    ) -> String {
        let plain = |player| (self.name)(player, self.language, false);
        let name = (self.name)(player, self.language, false);
        let look = look_of(&name);
        let mut others = others.into_iter().filter(|other| other.id != player.id).map(plain);
        let is_bot = |bot: &str| look.contains(&look_of(bot));
        // Such a name could pass for one that already has a username beside it.
        let has_handle =
            name.split(['@', '＠']).skip(1).any(|rest| rest.starts_with(char::is_alphabetic));
        let is_ambiguous = has_handle
            || is_bot("AiBot")
            || is_bot(&t!(self.language, "bot-name"))
            || others.any(|other| look_of(&other) == look);
        if is_ambiguous { (self.name)(player, self.language, true) } else { name }
    }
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
