//! What one message shows, and the parts that it is made of.

use std::fmt::Display;
use std::sync::Arc;

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption,
};

use super::row::Row;
use super::writer::Writer;
use crate::i18n::{Language, t};
use crate::ids::UserId;
use crate::picture::{Drawing, Picture};

/// From "Action Row" in Discord's component reference.
const BUTTONS_PER_ROW: usize = 5;

/// From "Create Message" in Discord's reference. UTF-16 units are its strictest reading.
pub const CONTENT_LENGTH: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    Heading(String),
    Strong(String),
    Plain(String),
    Aside(String),
    Row(Row),
}

impl Line {
    /// One line of small text, unless there is nothing to say.
    pub fn small(parts: impl IntoIterator<Item = String>) -> Option<Self> {
        let parts = Vec::from_iter(parts);
        (!parts.is_empty()).then(|| Self::Aside(joined(parts)))
    }

    pub fn bold(first: String, details: impl IntoIterator<Item = String>) -> Self {
        Self::Strong(joined([first].into_iter().chain(details).collect()))
    }
}

/// A sentence that is followed by a dot needs no full stop too.
fn joined(mut parts: Vec<String>) -> String {
    for part in parts.iter_mut().rev().skip(1).filter(|part| part.ends_with(['.', '。'])) {
        part.pop();
    }
    parts.join(" · ")
}

/// Of a list, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Page(pub u32);

#[derive(Clone, Default)]
pub struct Screen {
    pub content: String,
    pub rows: Vec<CreateActionRow>,
    /// With its alt text.
    pub picture: Option<(Picture, String)>,
    /// Downloads, each with its name.
    pub files: Vec<(String, Arc<[u8]>)>,
    pub pings: Vec<UserId>,
}

impl Screen {
    pub fn text(content: String) -> Self {
        Self { content, ..Self::default() }
    }

    pub fn lines(lines: &[Line]) -> Self {
        let widths = Row::widths(lines.iter().filter_map(|line| match line {
            Line::Row(row) => Some(row),
            _ => None,
        }));
        let marked_up = lines.iter().map(|line| match line {
            Line::Heading(text) => format!("### {text}"),
            Line::Row(row) => row.marked_up(&widths),
            Line::Strong(text) => format!("**{text}**"),
            Line::Plain(text) => text.clone(),
            Line::Aside(text) => format!("-# {text}"),
        });
        Self::text(marked_up.collect::<Vec<_>>().join("\n"))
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

    pub fn with_drawing(self, drawing: Drawing, writer: Writer) -> Self {
        match writer.style.pictures {
            true => self.with_picture(Picture::Position(drawing), writer.describe(&drawing)),
            false => self.with_diagram(&drawing),
        }
    }

    pub fn with_picture(self, picture: Picture, alt_text: String) -> Self {
        Self { picture: Some((picture, alt_text)), ..self }
    }

    pub fn with_aside(mut self, text: &str) -> Self {
        self.content += &format!("\n-# {text}");
        self
    }

    /// A position in text, for where files cannot be sent.
    pub fn with_diagram(mut self, drawing: &Drawing) -> Self {
        self.content += &format!("\n```\n{}\n```", drawing.text());
        self
    }
}

pub fn button(id: impl Display, label: String) -> CreateButton {
    CreateButton::new(id.to_string()).label(label).style(ButtonStyle::Secondary)
}

/// The one button that turns something off if it is on, and on if not.
pub fn switch<Id: Display>(
    is_on: bool,
    [on, off]: [String; 2],
    id_of: impl Fn(bool) -> Id,
) -> CreateButton {
    button(id_of(!is_on), if is_on { off } else { on })
}

/// Previous and Next, unless there is only one page.
pub fn pager<Id: Display>(
    Page(page): Page,
    has_more: bool,
    language: Language,
    id_of: impl Fn(Page) -> Id,
) -> Vec<CreateButton> {
    if page == 0 && !has_more {
        return Vec::new();
    }
    vec![
        button(id_of(Page(page.saturating_sub(1))), t!(language, "previous")).disabled(page == 0),
        button(id_of(Page(page.saturating_add(1))), t!(language, "next")).disabled(!has_more),
    ]
}

pub fn menu(
    id: impl Display,
    placeholder: String,
    options: impl IntoIterator<Item = CreateSelectMenuOption>,
) -> CreateActionRow {
    let kind = CreateSelectMenuKind::String { options: options.into_iter().collect() };
    CreateActionRow::SelectMenu(
        CreateSelectMenu::new(id.to_string(), kind).placeholder(placeholder),
    )
}

pub fn people_menu(id: impl Display, placeholder: String) -> CreateActionRow {
    let kind = CreateSelectMenuKind::User { default_users: None };
    CreateActionRow::SelectMenu(
        CreateSelectMenu::new(id.to_string(), kind).placeholder(placeholder),
    )
}

pub fn role_menu(id: impl Display, placeholder: String) -> CreateActionRow {
    let kind = CreateSelectMenuKind::Role { default_roles: None };
    CreateActionRow::SelectMenu(
        CreateSelectMenu::new(id.to_string(), kind).placeholder(placeholder),
    )
}
