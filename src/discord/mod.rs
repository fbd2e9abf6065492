//! Everything that knows about Discord, and the only place that names serenity.

mod board;
mod commands;
mod interaction;
pub mod transport;

use std::sync::OnceLock;

use board::Painter;
use commands::Context;
use interaction::{Interaction, Message, Placement, Reply, Screen, Status};
use tracing::error;

use crate::app::{App, Failure};
use crate::game::UserId;
use crate::i18n::msg;

pub struct Bot {
    pub app: App,
    /// The bot's own account, known before the first interaction.
    user: OnceLock<UserId>,
    painter: Painter,
}

impl Bot {
    pub const fn new(app: App) -> Self {
        Self { app, user: OnceLock::new(), painter: Painter::new() }
    }

    /// The one way in, whatever transport brought the interaction.
    pub async fn reply(&self, interaction: &Interaction) -> Reply {
        let caller = &interaction.caller;
        let context =
            Context { app: &self.app, bot_user: self.user.get().copied(), caller, interaction };
        match commands::dispatch(&context).await {
            Ok(reply) => reply,
            Err(Failure::Refused(refusal)) => {
                let reply = context.reply(Placement::Private, move |writer| {
                    Screen::text(writer.refusal(refusal))
                        .with_buttons(board::rename::retry_button(refusal, writer.language))
                });
                reply.with_status(Status::Refused)
            }
            Err(Failure::Fault(fault)) => {
                error!("the database failed: {fault}");
                context.note(Placement::Private, msg!("fault")).with_status(Status::Fault)
            }
        }
    }

    /// A screen as Discord takes it, with its picture painted.
    pub async fn render(&self, screen: Screen) -> Message {
        let png = match screen.picture {
            Some((drawing, _)) => self.painter.paint(drawing).await,
            None => None,
        };
        Message::new(screen, png)
    }
}
