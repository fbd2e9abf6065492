//! What a handler has to work with.

use std::sync::Arc;

use tokio::time::Instant;

use super::caller::Caller;
use super::host::HostDetails;
use super::refusal::Failure;
use super::reply::{Placement, Reply};
use super::screen::Screen;
use super::servers::Servers;
use super::turned_away::TurnedAway;
use super::writer::Writer;
use crate::db::Db;
use crate::i18n::MessageId;
use crate::ids::UserId;

pub type Handled = Result<Reply, Failure>;

#[derive(Clone)]
pub struct Context {
    pub db: Db,
    pub caller: Caller,
    pub host: Arc<HostDetails>,
    /// The bot's own account, which a player may name as their opponent.
    pub bot_user: Option<UserId>,
    pub turned_away: Arc<TurnedAway>,
    pub arrived: Instant,
    /// `None` in the terminal.
    pub discord: Option<Arc<dyn Servers>>,
}

impl Context {
    /// A screen in the caller's language.
    pub fn reply(
        &self,
        placement: Placement,
        draw: impl Fn(Writer) -> Screen + Send + Sync + 'static,
    ) -> Reply {
        Reply::new(placement, self.caller.language, draw)
    }

    /// The same, with the clock by which that player can be late.
    pub fn waiting_for(&self, player: Option<UserId>) -> Self {
        let clock = self.turned_away.clock_of(player, self.caller.clock);
        Self { caller: Caller { clock, ..self.caller.clone() }, ..self.clone() }
    }

    pub fn note(&self, placement: Placement, id: MessageId) -> Reply {
        Reply::note(placement, self.caller.language, id)
    }

    /// A private message is replaced, and a public one is left for the others.
    pub const fn own_placement(&self) -> Placement {
        if self.caller.is_on_public_message { Placement::Private } else { Placement::InPlace }
    }
}
