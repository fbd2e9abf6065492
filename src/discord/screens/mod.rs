//! Each message that the bot can show.

mod board;
mod cells;
mod challenge;
mod dialogs;
mod pages;

pub use board::board;
pub use dialogs::{confirm_forget, confirm_hint, confirm_reset, help, name_form, refusal};
pub use pages::{leaderboard, review};
use serenity::all::{ButtonStyle, CreateActionRow, CreateButton};

use super::control::Control;
use super::reply::{Screen, Style};
use crate::game::Timestamp;
use crate::i18n::Language;
use crate::rules::Position;
use crate::text::Line;
use crate::text::drawing::Drawing;

pub fn lines(lines: &[Line]) -> Screen {
    let marked_up = lines.iter().map(|line| match line {
        Line::Strong(text) => format!("**{text}**"),
        Line::Plain(text) => text.clone(),
        Line::Aside(text) => format!("-# {text}"),
    });
    Screen { content: marked_up.collect::<Vec<_>>().join("\n"), ..Screen::default() }
}

impl Screen {
    /// Discord refuses an empty row.
    fn with_buttons(mut self, buttons: impl IntoIterator<Item = CreateButton>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        self.rows.extend((!buttons.is_empty()).then_some(CreateActionRow::Buttons(buttons)));
        self
    }

    /// A picture for Ultimate where files are allowed, or else text.
    fn with_drawing(mut self, drawing: Drawing, language: Language, style: Style) -> Self {
        match &drawing.position {
            Position::Ultimate(game) if style.pictures => {
                self.picture =
                    Some((drawing, style.writer(language).describe(game, drawing.last_move)));
            }
            _ => self.content += &format!("\n```\n{}\n```", drawing.text()),
        }
        self
    }
}

fn button(control: Control, label: String) -> CreateButton {
    CreateButton::new(control.to_string()).label(label).style(ButtonStyle::Secondary)
}

/// Discord shows it as "in 2 minutes" in the reader's language, and keeps it up to date.
fn countdown(time: Timestamp) -> String {
    format!("<t:{}:R>", time.0)
}
