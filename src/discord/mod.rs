//! Everything that knows about Discord, and the only place that names serenity.

mod board;
mod commands;
mod interaction;
pub mod transport;

use std::sync::OnceLock;

use commands::Context;
pub use commands::names as command_names;
use interaction::buttons::{Button, GameButton};
pub use interaction::{CommandIds, Interaction, Message, Placement, ReplyTo, Response, Style};
use interaction::{Draw, Receipt, Reply, Request, Screen, Status};
use tracing::error;

use crate::app::{App, Caller, Claimed, Failure, Fault};
use crate::config::HostDetails;
use crate::game::{Action, UserId};
use crate::i18n::{Language, t};
use crate::picture::Painter;

pub struct Bot {
    pub app: App,
    user: OnceLock<UserId>,
    command_ids: OnceLock<CommandIds>,
    host: HostDetails,
    painter: Painter,
}

/// The commands as they are registered in one server.
pub fn definitions() -> serde_json::Result<serde_json::Value> {
    serde_json::to_value(commands::definitions(None))
}

impl Bot {
    pub fn new(app: App, host: HostDetails) -> Self {
        Self {
            app,
            host,
            user: OnceLock::new(),
            command_ids: OnceLock::new(),
            painter: Painter::default(),
        }
    }

    /// Tells the bot of its own account, which a player may name as their opponent.
    pub fn set_user(&self, user: UserId) {
        self.user.get_or_init(|| user);
    }

    /// From then on, the commands that a message names can be tapped.
    pub fn set_command_ids(&self, ids: CommandIds) {
        self.command_ids.get_or_init(|| ids);
    }

    /// The one way in, whatever transport brought the interaction.
    pub async fn reply(&self, interaction: &Interaction) -> Reply {
        let mut context = Context {
            app: &self.app,
            host: &self.host,
            bot_user: self.user.get().copied(),
            caller: interaction.caller.clone(),
            interaction,
        };
        let answered = match self.is_replay(interaction).await {
            Ok(true) => return Reply::apology(Status::Duplicate, context.caller.language),
            Ok(false) => match commands::dispatch(&mut context).await {
                Ok(reply) => return reply,
                Err(Failure::Refused(refusal)) => context.refuse(refusal).await,
                Err(Failure::Fault(fault)) => Err(fault),
            },
            Err(fault) => Err(fault),
        };
        answered.unwrap_or_else(|fault| {
            error!("the database failed: {fault}");
            Self::apology(interaction, context.caller.language)
        })
    }

    /// For an interaction that failed. Deleting goes in slices, so some of it may have been done.
    pub fn apology(interaction: &Interaction, language: Language) -> Reply {
        match interaction.request {
            Request::Press(Button::ForgetMe(_) | Button::ScoreReset(_), _) => {
                let text = t!(language, "cut-short");
                Reply { status: Status::Fault, ..Reply::text(Placement::Private, text) }
            }
            _ => Reply::apology(Status::Fault, language),
        }
    }

    async fn is_replay(&self, interaction: &Interaction) -> Result<bool, Fault> {
        // A move names the step that it is for, so a second copy of it changes nothing.
        let is_move = matches!(
            interaction.request,
            Request::Press(Button::TicTacToe(GameButton::Play { .. }), _)
        );
        if !interaction.may_be_replayed || is_move {
            return Ok(false);
        }
        Ok(!self.app.claim(interaction.id, interaction.caller.clock.now).await?)
    }

    /// Whether the reply is sure to be private, which a deferral has to say in advance.
    pub fn answers_privately(interaction: &Interaction) -> bool {
        commands::is_private(&interaction.request)
    }

    /// Stores that Discord has taken a reply.
    pub async fn confirm(&self, caller: &Caller, receipt: Receipt) {
        let noted = match receipt {
            Receipt::Warning { game, step } => {
                self.app.click(caller, game, step, Action::WarningShown).await.map(drop)
            }
            Receipt::SharedGame(game) => self.app.note_shared(game).await.map_err(Failure::from),
            Receipt::SharedPuzzle(day) => {
                self.app.note_daily_shared(caller, day).await.map_err(Failure::from)
            }
        };
        if let Err(Failure::Fault(fault)) = noted {
            error!("cannot store that a reply was shown, so it may be shown again: {fault}");
        }
    }

    /// A post that nobody asked for. None has a file.
    pub fn draw_post(Claimed { news, language, .. }: &Claimed) -> Draw {
        let (news, language) = (news.clone(), *language);
        interaction::fitted(move |style| commands::news(&news, language, style))
    }

    /// A screen as Discord takes it, with its picture painted.
    pub async fn render(&self, mut screen: Screen) -> Message {
        if let Some(ids) = self.command_ids.get() {
            screen.content = ids.mention_in(&screen.content);
        }
        let painted = match &screen.picture {
            Some((picture, _)) => self.painter.paint(picture.clone()).await,
            None => None,
        };
        Message::new(screen, painted)
    }
}
