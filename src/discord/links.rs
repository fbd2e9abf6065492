//! The few buttons by which a screen leads into a feature above its own. `bot.rs` routes them.

use serenity::all::CreateButton;

use super::custom_id::buttons;
use super::screen::button;
use crate::i18n::{Language, msg};
use crate::ids::GameId;
use crate::rules::Variant;

buttons! {
    pub enum Link {
        "hint" => Hint { game: GameId },
        "review" => Review { game: GameId },
        /// Both the button and the form that it opens. Without a game, there is no board to redraw.
        "name" => Name { game: Option<GameId> },
        /// Of one variant, or of all.
        "rules" => Rules { variant: Option<Variant> },
        /// `mode` is there if the next game is to be one of Two players.
        "more" => More { variant: Variant, mode: Option<String> },
        /// Back to them.
        "settings" => Settings,
        /// For any question.
        "cancel" => Cancel,
    }
}

impl Link {
    pub fn button(self, language: Language) -> CreateButton {
        let label = match self {
            Self::Hint { .. } => msg!("hint-button"),
            Self::Review { .. } => msg!("review"),
            Self::Name { .. } => msg!("change-name"),
            Self::Rules { .. } => msg!("topic-rules"),
            Self::More { .. } => msg!("more"),
            Self::Settings => msg!("back"),
            Self::Cancel => msg!("cancel"),
        };
        button(self, language.text(label))
    }
}
