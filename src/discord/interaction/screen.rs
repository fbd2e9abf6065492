//! What one message shows, and the parts that it is made of.

use std::sync::Arc;

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption,
};

use super::{CustomId, Style};
use crate::app::Page;
use crate::game::{Timestamp, UserId};
use crate::i18n::{Language, t};
use crate::text::Line;
use crate::text::drawing::Drawing;

/// From "Action Row" in Discord's component reference.
const BUTTONS_PER_ROW: usize = 5;
/// The name of the button that answers any question with no.
pub const CANCEL: &str = "cancel";

#[derive(Clone, Default)]
pub struct Screen {
    pub content: String,
    pub rows: Vec<CreateActionRow>,
    /// With its alt text.
    pub picture: Option<(Drawing, String)>,
    /// A download, with its name.
    pub file: Option<(String, Arc<[u8]>)>,
    pub ping: Option<UserId>,
}

impl Screen {
    pub fn text(content: String) -> Self {
        Self { content, ..Self::default() }
    }

    pub fn lines(lines: &[Line]) -> Self {
        let marked_up = lines.iter().map(|line| match line {
            Line::Strong(text) => format!("**{text}**"),
            Line::Plain(text) => text.clone(),
            Line::Aside(text) => format!("-# {text}"),
        });
        Self::text(marked_up.collect::<Vec<_>>().join("\n"))
    }

    pub fn question(text: String, yes: CreateButton, language: Language) -> Self {
        Self::text(text).with_buttons([yes, button(CustomId::new(CANCEL), t!(language, "cancel"))])
    }

    /// In as many rows as it takes, which may be none.
    pub fn with_buttons(self, buttons: impl IntoIterator<Item = CreateButton>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        self.with_rows(
            buttons.chunks(BUTTONS_PER_ROW).map(|row| CreateActionRow::Buttons(row.into())),
        )
    }

    pub fn with_rows(mut self, rows: impl IntoIterator<Item = CreateActionRow>) -> Self {
        self.rows.extend(rows);
        self
    }

    /// A picture for small boards where files are allowed, or else text.
    pub fn with_drawing(mut self, drawing: Drawing, language: Language, style: Style) -> Self {
        match drawing.position.boards().filter(|_| style.pictures) {
            Some(boards) => {
                let alt_text = style.writer(language).describe(boards, drawing.last_move);
                self.picture = Some((drawing, alt_text));
            }
            None => self.content += &format!("\n```\n{}\n```", drawing.text()),
        }
        self
    }
}

pub fn button(id: CustomId, label: String) -> CreateButton {
    CreateButton::new(id.to_string()).label(label).style(ButtonStyle::Secondary)
}

/// Previous and Next, unless there is only one page.
pub fn pager(
    Page(page): Page,
    has_more: bool,
    language: Language,
    id_of: impl Fn(u32) -> CustomId,
) -> Vec<CreateButton> {
    if page == 0 && !has_more {
        return Vec::new();
    }
    vec![
        button(id_of(page.saturating_sub(1)), t!(language, "previous")).disabled(page == 0),
        button(id_of(page.saturating_add(1)), t!(language, "next")).disabled(!has_more),
    ]
}

pub fn menu(
    id: &CustomId,
    placeholder: String,
    options: impl IntoIterator<Item = CreateSelectMenuOption>,
) -> CreateActionRow {
    let kind = CreateSelectMenuKind::String { options: options.into_iter().collect() };
    CreateActionRow::SelectMenu(
        CreateSelectMenu::new(id.to_string(), kind).placeholder(placeholder),
    )
}

pub fn people_menu(id: &CustomId, placeholder: String) -> CreateActionRow {
    let kind = CreateSelectMenuKind::User { default_users: None };
    CreateActionRow::SelectMenu(
        CreateSelectMenu::new(id.to_string(), kind).placeholder(placeholder),
    )
}

/// Discord shows it as "in 2 minutes" in the reader's language, and keeps it up to date.
pub fn countdown(time: Timestamp) -> String {
    format!("<t:{}:R>", time.0)
}
