use crate::app::{App, Caller};
use crate::config::HostDetails;
use crate::discord::interaction::{Interaction, Person, Placement, Reply, Screen};
use crate::game::{Refusal, UserId};
use crate::i18n::MessageId;
use crate::text::Writer;

/// What a handler has to work with.
pub struct Context<'a> {
    pub app: &'a App,
    pub host: &'a HostDetails,
    pub bot_user: Option<UserId>,
    pub caller: &'a Caller,
    pub interaction: &'a Interaction,
}

impl Context<'_> {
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
