//! Everything that knows about Discord, and the only place that names serenity.

mod board;
mod commands;
mod interaction;
pub mod transport;

use std::sync::OnceLock;

use board::Painter;
use commands::{Context, Handled};
pub use interaction::{Address, Interaction, Message, Placement, Response, Style};
use interaction::{Receipt, Reply, Request, Screen, Status};
use tracing::error;

use crate::app::{App, Caller, Failure};
use crate::config::HostDetails;
use crate::game::{Action, UserId};
use crate::i18n::t;

pub struct Bot {
    pub app: App,
    user: OnceLock<UserId>,
    host: HostDetails,
    painter: Painter,
}

/// The commands as they are registered in one server.
pub fn definitions() -> serde_json::Result<serde_json::Value> {
    serde_json::to_value(commands::definitions(None))
}

impl Bot {
    pub fn new(app: App, host: HostDetails) -> Self {
        Self { app, host, user: OnceLock::new(), painter: Painter::default() }
    }

    /// Tells the bot of its own account, which a player may name as their opponent.
    pub fn set_user(&self, user: UserId) {
        self.user.get_or_init(|| user);
    }

    /// The one way in, whatever transport brought the interaction.
    pub async fn reply(&self, interaction: &Interaction) -> Reply {
        let mut caller = interaction.caller.clone();
        let handled = self.handle(interaction, &mut caller).await;
        let language = caller.language;
        match handled {
            Ok(reply) => reply,
            Err(Failure::Refused(refusal)) => {
                let draw = move |style: Style| {
                    Screen::text(style.writer(language).refusal(refusal))
                        .with_buttons(board::rename::retry_button(refusal, language))
                };
                Reply::new(Placement::Private, draw).with_status(Status::Refused(refusal))
            }
            Err(Failure::Fault(fault)) => {
                error!("the database failed: {fault}");
                Reply::text(Placement::Private, t!(language, "fault")).with_status(Status::Fault)
            }
        }
    }

    /// Also gives the caller the server's fixed language, if it has one.
    async fn handle(&self, interaction: &Interaction, caller: &mut Caller) -> Handled {
        // A board comes with the settings, so a move reads them apart only to word a refusal.
        let shows_board = commands::shows_board(&interaction.request);
        if !shows_board {
            *caller = caller.clone().under(self.app.settings(caller).await?);
        }
        let context = Context {
            app: &self.app,
            host: &self.host,
            bot_user: self.user.get().copied(),
            caller,
            interaction,
        };
        let handled = commands::dispatch(&context).await;
        if shows_board && matches!(handled, Err(Failure::Refused(_))) {
            *caller = caller.clone().under(self.app.settings(caller).await?);
        }
        handled
    }

    /// Whether the reply is sure to be private, which a deferral has to say in advance.
    pub fn answers_privately(interaction: &Interaction) -> bool {
        commands::is_private(&interaction.request)
    }

    /// Whether a second copy of it would change nothing, because it names the step that it is for.
    pub fn acts_only_once(interaction: &Interaction) -> bool {
        matches!(&interaction.request, Request::Press(press) if press.id.name() == board::ids::PLAY)
    }

    /// Discord took the reply that had this receipt, at the caller's time.
    pub async fn confirm(&self, caller: &Caller, Receipt { game, step }: Receipt) {
        let noted = self.app.click(caller, game, step, Action::WarningShown).await;
        if let Err(Failure::Fault(fault)) = noted {
            error!("cannot store that a warning was shown, so the next claim repeats it: {fault}");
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
