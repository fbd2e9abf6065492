//! What one message shows, and the parts that it is made of.

use std::fmt::Display;
use std::sync::Arc;

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption,
};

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
    Strong(String),
    /// A strong start, and plain details after it.
    Headed(String, Vec<String>),
    Plain(String),
    Aside(String),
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
        let marked_up = lines.iter().map(|line| match line {
            Line::Strong(text) => format!("**{text}**"),
            Line::Headed(text, details) => {
                [&[format!("**{text}**")], &details[..]].concat().join(" · ")
            }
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

    /// A position in text, for where files cannot be sent.
    pub fn with_diagram(mut self, drawing: &Drawing) -> Self {
        self.content += &format!("\n```\n{}\n```", drawing.text());
        self
    }
}

pub fn button(id: impl Display, label: String) -> CreateButton {
    CreateButton::new(id.to_string()).label(label).style(ButtonStyle::Secondary)
}

/// A switch is two buttons, of which the one for its present state is disabled. So a double tap
/// cannot switch it back.
pub fn switch<Id: Display>(
    is_on: bool,
    [on, off]: [String; 2],
    id_of: impl Fn(bool) -> Id,
) -> [CreateButton; 2] {
    [button(id_of(true), on).disabled(is_on), button(id_of(false), off).disabled(!is_on)]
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
