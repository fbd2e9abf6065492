use serde::Serialize;
use serenity::all::{CreateActionRow, CreateAllowedMentions, CreateAttachment, MessageFlags};

use super::Screen;
use crate::game::UserId;

/// A screen as Discord's JSON. Every field is always sent, because an update keeps whatever it
/// leaves out.
#[derive(Serialize)]
pub struct Message {
    content: String,
    components: Vec<CreateActionRow>,
    pub attachments: Vec<CreateAttachment>,
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(skip)]
    pub ping: Option<UserId>,
}

impl Message {
    pub fn new(screen: Screen, png: Option<Vec<u8>>) -> Self {
        let picture = png.zip(screen.picture).map(|(png, (_, alt_text))| {
            CreateAttachment::bytes(png, "board.png").description(alt_text)
        });
        let file = screen.file.map(|(name, bytes)| CreateAttachment::bytes(bytes.to_vec(), name));
        Self {
            content: screen.content,
            components: screen.rows,
            attachments: picture.or(file).into_iter().collect(),
            allowed_mentions: CreateAllowedMentions::new()
                .users(screen.ping.map(|user| user.0.cast_unsigned())),
            flags: None,
            ping: screen.ping,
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
