//! Gives each interaction exactly one answer, whatever goes wrong on the way.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use serde_json::Value;
use tokio::task::JoinHandle;
use tokio::time::{Instant, timeout_at};
use tracing::{Instrument, debug, error, error_span, field, warn};

use super::admission::Entry;
use super::api::ApiError;
use super::delivery::Delivery;
use super::uptime::Link;
use super::{Mode, Service};
use crate::app::Fault;
use crate::discord::Bot;
use crate::discord::interaction::{
    Address, Interaction, Message, Placement, Reply, Response, Status, Style, Unreadable,
};
use crate::game::Refusal;
use crate::i18n::{MessageId, msg};

/// Half of the three seconds that Discord allows. After it, the answer is promised and sent later.
const DEFER_AFTER: Duration = Duration::from_millis(1500);

impl Service {
    /// Starts on the answer to an interaction that came in by that link.
    pub(super) fn answer(self: &Arc<Self>, json: &Value, link: Link) -> Option<JoinHandle<()>> {
        let received = Instant::now();
        let address = Address::parse(json)
            .inspect_err(|why| error!("an interaction cannot be answered: {why}"));
        let address = address.ok()??;
        let mut interaction = Interaction::parse(json, &address);
        if let Ok(interaction) = &mut interaction {
            interaction.caller.clock = self.uptime.clock(link, address.time());
        }
        // At the error level, so that its ids are on every line that is printed.
        let span = error_span!("interaction", id = address.id.get(), game = field::Empty);
        let user = interaction.as_ref().ok().map(|interaction| interaction.caller.user);
        let entry = self.admission.decide(address.id, user, self.answers.len());
        if entry == Entry::Overwhelmed {
            self.uptime.note_outage();
        }
        match entry {
            Entry::Duplicate => span.in_scope(|| count(Status::Duplicate)),
            Entry::Overwhelmed => span.in_scope(|| count(Status::Unanswered)),
            entry => {
                let answer =
                    Answer { service: Arc::clone(self), address, interaction, entry, received };
                return Some(self.answers.spawn_on(answer.give().instrument(span), &self.runtime));
            }
        }
        None
    }
}

struct Answer {
    service: Arc<Service>,
    address: Address,
    interaction: Result<Interaction, Unreadable>,
    entry: Entry,
    received: Instant,
}

impl Answer {
    async fn give(self) {
        let mut delivery = Delivery::new(&self.service, &self.address, self.received);
        let mut work = Box::pin(self.prepare_or_apologise());
        let is_private = self.interaction.as_ref().is_ok_and(Bot::answers_privately);
        let ((reply, first), deferred) =
            match timeout_at(self.received + DEFER_AFTER, &mut work).await {
                Ok(prepared) => (prepared, Ok(())),
                Err(_) => tokio::join!(&mut work, Box::pin(delivery.defer(is_private))),
            };
        drop(work);
        let status = reply.status;
        let delivered = match deferred {
            Ok(()) if status == Status::Duplicate => Ok(()),
            Ok(()) => Box::pin(self.deliver(delivery, reply, first)).await,
            Err(error) => Err(error),
        };
        count(match delivered {
            Ok(()) | Err(ApiError::AnsweredMeanwhile) => status,
            // Another process had the same event, and the answer is now its business.
            Err(error) if error.was_answered_before() => {
                self.service.suspicions.note_answered_elsewhere();
                Status::Duplicate
            }
            Err(error) => {
                warn!("cannot deliver the answer: {error}");
                Status::Unanswered
            }
        });
        metrics::histogram!("tictactoe_answer_seconds").record(self.received.elapsed());
    }

    async fn deliver(
        &self,
        mut delivery: Delivery<'_>,
        reply: Reply,
        first: Option<Message>,
    ) -> Result<(), ApiError> {
        let sent = delivery.deliver(reply.response, self.style(), first).await;
        if let (Ok(()), Some(receipt), Ok(interaction)) = (&sent, reply.receipt, &self.interaction)
        {
            let mut caller = interaction.caller.clone();
            caller.clock.now = caller.clock.now + self.received.elapsed();
            self.service.bot.confirm(&caller, receipt).await;
        }
        // The move is stored even if another process has shown it, and only this one knows to ping.
        let may_be_answered =
            |error: &ApiError| error.is_uncertain() || error.was_answered_before();
        if let Some(draw) =
            reply.follow_up.filter(|_| sent.as_ref().err().is_none_or(may_be_answered))
            && let Err(error) = delivery.follow_up(&draw, self.style()).await
        {
            warn!("cannot deliver a ping: {error}");
        }
        sent
    }

    async fn prepare_or_apologise(&self) -> (Reply, Option<Message>) {
        let work = pin!(AssertUnwindSafe(self.prepare()).catch_unwind());
        match self.service.out_of_time.run_until_cancelled(work).await {
            Some(Ok(prepared)) => return prepared,
            Some(Err(_)) => error!("the handler panicked"),
            None => warn!("stopping before this was finished"),
        }
        (self.note(Status::Fault, msg!("fault")), None)
    }

    /// The reply with its message drawn, since a picture may have to wait its turn.
    async fn prepare(&self) -> (Reply, Option<Message>) {
        let reply = self.decide().await;
        match reply.status {
            Status::Fault if self.interaction.is_err() => {}
            Status::Busy if self.entry == Entry::TooFast => {}
            Status::Fault | Status::Busy => self.service.uptime.note_outage(),
            Status::Refused(Refusal::GameGone) => self.service.suspicions.note_lost_game(),
            _ => {}
        }
        let first = match &reply.response {
            Response::Message(_, draw) => Some(self.service.bot.render(draw(self.style())).await),
            Response::Form(_) => None,
        };
        (reply, first)
    }

    async fn decide(&self) -> Reply {
        match &self.interaction {
            _ if self.entry != Entry::Admitted => self.note(Status::Busy, msg!("busy")),
            _ if self.service.bot.app.is_overloaded() => self.note(Status::Busy, msg!("busy")),
            Ok(interaction) => match self.is_replay(interaction).await {
                Ok(false) => self.service.bot.reply(interaction).await,
                Ok(true) => self.note(Status::Duplicate, msg!("busy")),
                Err(fault) => {
                    error!("the database failed: {fault}");
                    self.note(Status::Fault, msg!("fault"))
                }
            },
            Err(why) => {
                error!("Discord sent an interaction that cannot be parsed: {why}");
                self.note(Status::Fault, msg!("fault"))
            }
        }
    }

    /// Anyone who has seen a signed request can post it again, to any replica.
    async fn is_replay(&self, interaction: &Interaction) -> Result<bool, Fault> {
        if !matches!(self.service.mode, Mode::Endpoint(_)) || Bot::acts_only_once(interaction) {
            return Ok(false);
        }
        let claim =
            self.service.bot.app.claim(self.address.id.get().cast_signed(), self.address.time());
        Ok(!claim.await?)
    }

    fn style(&self) -> Style {
        Style::best(self.interaction.as_ref().map_or(0, |interaction| interaction.file_limit))
    }

    fn note(&self, status: Status, id: MessageId) -> Reply {
        Reply::text(Placement::Private, self.address.language.text(id)).with_status(status)
    }
}

fn count(status: Status) {
    let outcome: &str = status.into();
    debug!(outcome, "done");
    metrics::counter!("tictactoe_interactions_total", "outcome" => outcome).increment(1);
}
