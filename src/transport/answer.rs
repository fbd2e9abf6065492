//! Gives each interaction exactly one answer, whatever goes wrong: admit, reply, deliver.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use serde_json::Value;
use tokio::task::JoinHandle;
use tokio::time::{Instant, timeout_at};
use tracing::{Instrument, debug, error, error_span, field, warn};

use super::admission::{Load, Rejection, Ticket};
use super::delivery::Delivery;
use super::error::ApiError;
use super::uptime::Ingress;
use super::{Intake, Service};
use crate::bot;
use crate::discord::{Interaction, Message, Reply, ReplyTo, Response, Sequel, Status, Style};
use crate::posts::PostId;
use crate::time::Timestamp;

/// Half of the three seconds that Discord allows. After it, the answer is promised and sent later.
const DEFER_AFTER: Duration = Duration::from_millis(1500);

struct Answer {
    service: Arc<Service>,
    reply_to: ReplyTo,
    /// The interaction, or why it was turned away, which picks the apology.
    admitted: Result<Interaction, Status>,
    ticket: Option<Ticket>,
    received: Instant,
}

impl Service {
    /// Starts on the answer to an interaction, unless it is to get none.
    pub(super) fn answer(self: &Arc<Self>, json: &Value, via: Ingress) -> Option<JoinHandle<()>> {
        let received = Instant::now();
        let reply_to = ReplyTo::parse(json)
            .inspect_err(|why| error!("an interaction cannot be answered: {why}"))
            .ok()??;
        // At the error level, so that its ids are on every line that is printed.
        let span = error_span!("interaction", id = reply_to.id.get(), game = field::Empty);
        let admitted = span.in_scope(|| self.admit(json, &reply_to, via));
        if let Err(status @ (Status::Duplicate | Status::Unanswered)) = admitted {
            span.in_scope(|| count(status));
            return None;
        }
        let (admitted, ticket) = match admitted {
            Ok((interaction, ticket)) => (Ok(interaction), Some(ticket)),
            Err(status) => (Err(status), None),
        };
        let answer = Answer { service: Arc::clone(self), reply_to, admitted, ticket, received };
        Some(self.answers.spawn_on(answer.run().instrument(span), &self.runtime))
    }

    fn admit(
        &self,
        json: &Value,
        reply_to: &ReplyTo,
        via: Ingress,
    ) -> Result<(Interaction, Ticket), Status> {
        let clock = self.uptime.clock(via, reply_to.moment());
        let parsed = Interaction::parse(json, reply_to);
        let user = parsed.as_ref().ok().map(|interaction| interaction.caller.user);
        let load =
            Load { answers: self.answers.len(), is_database_behind: self.bot.db.is_overloaded() };
        let ticket = self.admission.admit(reply_to.id, user, reply_to.scope, load);
        if let (Err(Rejection::Busy | Rejection::Overwhelmed), Some(user)) = (&ticket, user) {
            self.bot.turned_away.note(user, clock.now);
        }
        let ticket = ticket.map_err(|rejection| match rejection {
            Rejection::Duplicate => Status::Duplicate,
            Rejection::Overwhelmed => Status::Unanswered,
            Rejection::TooFast | Rejection::Busy => Status::Busy,
        })?;
        let mut interaction = parsed
            .inspect_err(|why| error!("Discord sent an interaction that cannot be parsed: {why}"))
            .or(Err(Status::Fault))?;
        interaction.caller.clock = clock;
        // Anyone who has seen a signed request can post it again, to any replica.
        interaction.may_be_replayed = matches!(self.intake, Intake::Endpoint(_));
        Ok((interaction, ticket))
    }
}

impl Answer {
    async fn run(self) {
        let mut delivery = Delivery::new(&self.service, &self.reply_to, self.received);
        let is_private = self.admitted.as_ref().is_ok_and(bot::answers_privately);
        let mut replying = Box::pin(self.reply());
        let ((reply, message), deferred) =
            match timeout_at(self.received + DEFER_AFTER, &mut replying).await {
                Ok(replied) => (replied, Ok(())),
                Err(_) => tokio::join!(&mut replying, Box::pin(delivery.defer(is_private))),
            };
        drop(replying);
        let status = reply.status;
        let delivered = match deferred {
            Ok(()) if status != Status::Duplicate => {
                Box::pin(self.deliver(delivery, reply, message)).await
            }
            nothing_to_send => nothing_to_send,
        };
        self.report(status, delivered);
        drop(self.ticket);
    }

    /// With its message drawn already, since a picture may have to wait its turn.
    async fn reply(&self) -> (Reply, Option<Message>) {
        let Service { bot, setup_warnings, out_of_time, .. } = &*self.service;
        let interaction = match &self.admitted {
            Ok(interaction) => interaction,
            Err(status) => return (Reply::apology(*status, self.reply_to.language), None),
        };
        let caller = &interaction.caller;
        let now = || caller.clock.now + self.received.elapsed();
        let work = async {
            let reply = bot.reply(interaction).await;
            match reply.status {
                Status::Fault => bot.turned_away.note(caller.user, now()),
                Status::GameGone => setup_warnings.note_lost_game(),
                _ => {}
            }
            let message = match &reply.response {
                Response::Message(_, draw) => {
                    Some(bot.renderer.render(draw(self.style()), caller.place.scope).await)
                }
                Response::Form(_) | Response::Nothing => None,
            };
            (reply, message)
        };
        match out_of_time.run_until_cancelled(pin!(AssertUnwindSafe(work).catch_unwind())).await {
            Some(Ok(replied)) => return replied,
            Some(Err(_)) => error!("the handler panicked"),
            None => warn!("stopping before this was finished"),
        }
        (bot::apology(interaction), None)
    }

    async fn deliver(
        &self,
        mut delivery: Delivery<'_>,
        reply: Reply,
        message: Option<Message>,
    ) -> Result<(), ApiError> {
        delivery.checks_visibility =
            reply.sequel.iter().any(|it| matches!(it, Sequel::CheckSeen { .. }));
        let sent = delivery.deliver(reply.response, self.style(), message).await;
        for sequel in reply.sequel {
            if let Err(error) = Box::pin(self.follow(sequel, &sent, &mut delivery)).await {
                warn!("cannot deliver what follows an answer: {error}");
            }
        }
        sent
    }

    /// `sent` is how the response itself fared.
    async fn follow(
        &self,
        sequel: Sequel,
        sent: &Result<(), ApiError>,
        delivery: &mut Delivery<'_>,
    ) -> Result<(), ApiError> {
        let language = self.reply_to.language;
        match sequel {
            Sequel::CheckSeen { .. } if sent.is_err() => {}
            Sequel::CheckSeen { if_hidden, .. } if delivery.was_private => {
                delivery.whisper(language.text(if_hidden)).await?
            }
            Sequel::CheckSeen { if_seen, .. } => {
                let now = Timestamp::from(self.reply_to.moment()) + self.received.elapsed();
                if let Err(fault) = self.service.bot.db.commit(if_seen.map(|note| note(now))).await
                {
                    error!(
                        "cannot store that a reply was shown, so it may be shown again: {fault}"
                    );
                }
            }
            // The move is stored even if another process has shown it, and only this one knows to ping.
            Sequel::FollowUp(_)
                if sent
                    .as_ref()
                    .is_err_and(|it| !it.is_uncertain() && !it.was_answered_before()) => {}
            Sequel::FollowUp(draw) => delivery.follow_up(&draw, self.style()).await?,
            Sequel::SendPost { id, if_refused } => {
                if let Some(obstacle) = self.service.send_post(PostId(id), true).await {
                    let why = obstacle.cannot_post(language);
                    delivery.whisper(format!("{why}\n{}", language.text(if_refused))).await?;
                }
            }
        }
        Ok(())
    }

    fn report(&self, status: Status, delivered: Result<(), ApiError>) {
        count(match delivered {
            Ok(()) | Err(ApiError::AnsweredMeanwhile) => status,
            // Another process had the same event, and has answered it.
            Err(error) if error.was_answered_before() => {
                self.service.setup_warnings.note_answered_elsewhere();
                Status::Duplicate
            }
            Err(error) => {
                warn!("cannot deliver the answer: {error}");
                Status::Unanswered
            }
        });
        metrics::histogram!("tictactoe_answer_seconds").record(self.received.elapsed());
    }

    fn style(&self) -> Style {
        Style::best(self.admitted.as_ref().map_or(0, |interaction| interaction.caller.file_limit))
    }
}

fn count(status: Status) {
    let outcome: &str = status.into();
    debug!(outcome, "done");
    metrics::counter!("tictactoe_interactions_total", "outcome" => outcome).increment(1);
}
