//! A screen as Discord takes it.

use std::sync::Arc;

use serde::Serialize;
use serenity::all::{CreateActionRow, CreateAllowedMentions, MessageFlags};

use super::screen::Screen;
use crate::ids::UserId;

/// From "Attachment Object" in Discord's reference.
const ALT_TEXT_LENGTH: usize = 1024;

/// A screen as Discord's JSON. Every field is always sent, because an update keeps whatever it
/// leaves out.
#[derive(Serialize)]
pub struct Message {
    content: String,
    components: Vec<CreateActionRow>,
    pub attachments: Vec<Attachment>,
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(skip)]
    pub pings: Vec<UserId>,
}

/// Serenity has one too, but numbers a message's files only inside its own HTTP client.
#[derive(Clone, Serialize)]
pub struct Attachment {
    pub id: usize,
    pub filename: String,
    description: Option<String>,
    #[serde(skip)]
    pub data: Arc<[u8]>,
}

impl Message {
    /// `painted` is the screen's picture as a file.
    pub fn new(screen: Screen, painted: Option<Vec<u8>>) -> Self {
        let picture = painted.zip(screen.picture).map(|(bytes, (picture, alt_text))| {
            let alt_text = alt_text.chars().take(ALT_TEXT_LENGTH).collect();
            (picture.file_name().to_owned(), Some(alt_text), bytes.into())
        });
        let files = screen.files.into_iter().map(|(name, bytes)| (name, None, bytes));
        let numbered =
            |(id, (filename, description, data))| Attachment { id, filename, description, data };
        Self {
            content: screen.content,
            components: screen.rows,
            attachments: picture.into_iter().chain(files).enumerate().map(numbered).collect(),
            allowed_mentions: CreateAllowedMentions::new()
                .users(screen.pings.iter().map(|user| user.0.cast_unsigned())),
            flags: None,
            pings: screen.pings,
        }
    }

    pub fn file_size(&self) -> usize {
        self.attachments.iter().map(|file| file.data.len()).sum()
    }

    /// Only a new message can be made private.
    pub fn private(self, is_private: bool) -> Self {
        Self { flags: is_private.then_some(MessageFlags::EPHEMERAL), ..self }
    }
}
