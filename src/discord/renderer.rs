//! Makes messages of screens.

use std::sync::OnceLock;

use super::mentions::CommandIds;
use super::message::Message;
use super::screen::Screen;
use crate::ids::Scope;
use crate::picture::Painter;

#[derive(Default)]
pub struct Renderer {
    /// Once these are known, the commands that a message names can be tapped.
    pub command_ids: OnceLock<CommandIds>,
    painter: Painter,
}

impl Renderer {
    /// A screen as Discord takes it, with its picture painted.
    pub async fn render(&self, mut screen: Screen, scope: Scope) -> Message {
        if let Some(ids) = self.command_ids.get() {
            screen.content = ids.mention_in(&screen.content);
        }
        let painted = match &screen.picture {
            Some((picture, _)) => self.painter.paint(picture.clone(), scope).await,
            None => None,
        };
        Message::new(screen, painted)
    }
}
