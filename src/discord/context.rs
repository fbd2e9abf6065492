//! What a handler has to work with.

use std::sync::Arc;

use tokio::time::Instant;

use super::caller::{Caller, Obstacle};
use super::host::HostDetails;
use super::refusal::{Failure, Refusal};
use super::reply::{Placement, Reply};
use super::screen::Screen;
use super::servers::{ServerError, Servers};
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

    /// For whatever the bot is to post here unasked.
    pub async fn check_may_post(&self) -> Result<(), Refusal> {
        let mut obstacle = self.caller.obstacle;
        // No interaction says whether the bot is in a private thread, so it asks.
        if let Some(discord) = self.discord.as_deref().filter(|_| self.caller.is_in_private_thread)
            && discord
                .reaches(self.caller.place.channel)
                .await
                .is_err_and(|it| it != ServerError::NoAnswer)
        {
            obstacle = obstacle.or(Some(Obstacle::CannotView));
        }
        obstacle.map_or(Ok(()), |it| {
            Err(Refusal::saying(move |writer| it.cannot_post(writer.language)))
        })
    }

    pub fn note(&self, placement: Placement, id: MessageId) -> Reply {
        Reply::note(placement, self.caller.language, id)
    }

    /// A private message is replaced, and a public one is left for the others.
    pub const fn own_placement(&self) -> Placement {
        if self.caller.is_on_public_message { Placement::Private } else { Placement::InPlace }
    }
}
