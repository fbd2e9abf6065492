use serenity::all::CreateButton;

use crate::app::{App, Caller, Fault, GameView};
use crate::config::HostDetails;
use crate::discord::board::{self, Focus};
use crate::discord::interaction::{
    Audience, Interaction, Person, Placement, Reply, Screen, Status,
};
use crate::game::{Refusal, ServerSettings, UserId};
use crate::i18n::{Language, MessageId};
use crate::text::Writer;

/// What a handler has to work with.
pub struct Context<'a> {
    pub app: &'a App,
    pub host: &'a HostDetails,
    pub bot_user: Option<UserId>,
    pub caller: Caller,
    pub interaction: &'a Interaction,
}

impl Context<'_> {
    /// Gives the caller the server's fixed language, if it has one.
    pub async fn apply_settings(&mut self) -> Result<ServerSettings, Fault> {
        let settings = self.app.settings(&self.caller).await?;
        if let Some(language) = settings.language {
            self.caller.language = language;
            self.caller.server_language = Some(language);
        }
        Ok(settings)
    }

    pub async fn channel_language(&self) -> Result<Language, Fault> {
        self.app.channel_language(self.caller.place.scope, self.caller.server_language).await
    }

    pub const fn check_manager(&self) -> Result<(), Refusal> {
        if self.interaction.manages_server { Ok(()) } else { Err(Refusal::NotAManager) }
    }

    /// For whatever the bot is to post here unasked.
    pub fn check_may_post(&self) -> Result<(), Refusal> {
        self.interaction.obstacle.map_or(Ok(()), |obstacle| Err(Refusal::CannotPost(obstacle)))
    }

    /// A private message is replaced, and a public one is left for the others.
    pub const fn own_placement(&self) -> Placement {
        if self.interaction.is_on_public_message { Placement::Private } else { Placement::InPlace }
    }

    /// For whatever others have to see.
    pub fn check_visible(&self) -> Result<(), Refusal> {
        let is_hidden = self.interaction.audience == Audience::Hidden;
        if is_hidden { Err(Refusal::HiddenBoard) } else { Ok(()) }
    }

    pub async fn refuse(&mut self, refusal: Refusal) -> Result<Reply, Fault> {
        self.apply_settings().await?;
        Ok(self.refusal(refusal, None))
    }

    pub fn refusal(&self, refusal: Refusal, way_on: Option<CreateButton>) -> Reply {
        let reply = self.reply(Placement::Private, move |writer| {
            Screen::text(writer.refusal(refusal)).with_buttons(way_on.clone())
        });
        Reply { status: Status::Refused(refusal), ..reply }
    }

    pub fn board(&self, placement: Placement, view: GameView) -> Reply {
        board::reply(placement, view, Focus::Board, self.caller.clock)
    }

    /// A screen in the caller's language.
    pub fn reply(
        &self,
        placement: Placement,
        draw: impl Fn(Writer) -> Screen + Send + Sync + 'static,
    ) -> Reply {
        let language = self.caller.language;
        Reply::new(placement, move |style| draw(style.writer(language)))
    }

    pub fn note(&self, placement: Placement, id: MessageId) -> Reply {
        Reply::text(placement, self.caller.language.text(id))
    }

    /// Whom an option or a menu names.
    pub fn person(&self, id: Option<UserId>) -> Result<Option<&Person>, Refusal> {
        let find = |id| self.interaction.people.iter().find(|person| person.id == id);
        id.map(|id| find(id).ok_or(Refusal::Unknown)).transpose()
    }
}
