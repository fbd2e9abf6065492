//! What the router decides to answer, before anything is sent.

use serenity::all::{CreateActionRow, CreateModal};

use super::names::Naming;
use crate::game::UserId;
use crate::i18n::Language;
use crate::text::Writer;
use crate::text::drawing::Drawing;

pub enum Reply {
    Message(Placement, Box<dyn Fn(Style) -> Screen + Send + Sync>),
    Form(Box<CreateModal>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    Public,
    Private,
    /// In place of the message that was clicked.
    InPlace,
}

/// A screen is drawn again in a plainer style if Discord rejects its names or its picture.
#[derive(Clone, Copy)]
pub struct Style {
    pub naming: Naming,
    pub pictures: bool,
}

impl Style {
    pub const fn writer(self, language: Language) -> Writer {
        Writer { language, name: self.naming }
    }
}

#[derive(Clone, Default)]
pub struct Screen {
    pub content: String,
    pub rows: Vec<CreateActionRow>,
    /// With its alt text.
    pub picture: Option<(Drawing, String)>,
    pub ping: Option<UserId>,
}

impl Reply {
    pub fn new(
        placement: Placement,
        draw: impl Fn(Style) -> Screen + Send + Sync + 'static,
    ) -> Self {
        Self::Message(placement, Box::new(draw))
    }

    pub fn fixed(placement: Placement, screen: Screen) -> Self {
        Self::new(placement, move |_| screen.clone())
    }

    pub fn note(placement: Placement, content: String) -> Self {
        Self::fixed(placement, Screen { content, ..Screen::default() })
    }
}
