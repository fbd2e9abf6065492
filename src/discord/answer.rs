//! Gives each interaction exactly one answer, whatever goes wrong on the way.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use serenity::all::{Event, ShardId};
use tokio::time::{Instant, timeout_at};
use tracing::{Instrument, debug, error, error_span, warn};

use super::admission::Entry;
use super::delivery::{Delivery, Parcel};
use super::incoming::{self, Envelope, Incoming};
use super::reply::{Placement, Reply, Style};
use super::router::Router;
use super::{Bot, screens};
use crate::app::Failure;
use crate::i18n::t;
use crate::store::Fault;

/// Half of the three seconds that Discord allows. After it, the answer is promised and sent later.
const DEFER_AFTER: Duration = Duration::from_millis(1500);

/// The `outcome` label of `tictactoe_interactions_total`.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Outcome {
    Ok,
    Refused,
    Busy,
    Fault,
    Duplicate,
    Unanswered,
}

impl Outcome {
    fn count(self) {
        let outcome: &str = self.into();
        debug!(outcome, "done");
        metrics::counter!("tictactoe_interactions_total", "outcome" => outcome).increment(1);
    }
}

/// Starts on the answer, if the event is an interaction.
pub fn begin(bot: &Arc<Bot>, shard: ShardId, event: Event) {
    let received = Instant::now();
    let Some((envelope, incoming)) = incoming::read(event, |game| bot.uptime.since(shard, game))
    else {
        return;
    };
    let game = incoming.as_ref().and_then(|incoming| incoming.request.game());
    // At the error level, so that its ids are on every line that is printed.
    let span = error_span!("interaction", id = envelope.id.get(), game = game.map(|game| game.0));
    let user = incoming.as_ref().map(|incoming| incoming.visit.user);
    let entry = bot.admission.decide(envelope.id, user, bot.answers.len());
    if matches!(entry, Entry::Busy | Entry::Overwhelmed) {
        bot.uptime.note_outage();
    }
    match entry {
        Entry::Duplicate => span.in_scope(|| Outcome::Duplicate.count()),
        Entry::Overwhelmed => span.in_scope(|| Outcome::Unanswered.count()),
        entry => {
            let answer = Answer { bot: Arc::clone(bot), envelope, incoming, entry, received };
            bot.answers.spawn(answer.give().instrument(span));
        }
    }
}

struct Answer {
    bot: Arc<Bot>,
    envelope: Envelope,
    incoming: Option<Incoming>,
    entry: Entry,
    received: Instant,
}

impl Answer {
    async fn give(self) {
        let mut delivery = Delivery::new(&self.bot, &self.envelope, self.received);
        let mut work = Box::pin(self.prepare_or_apologise());
        let (outcome, parcel) = match timeout_at(self.received + DEFER_AFTER, &mut work).await {
            Ok(prepared) => prepared,
            Err(_) => tokio::join!(&mut work, delivery.defer()).0,
        };
        drop(work);
        match delivery.deliver(parcel).await {
            Ok(()) => outcome.count(),
            // Another process had the same event, and the answer is now its business.
            Err(error) if error.was_answered_before() => Outcome::Duplicate.count(),
            Err(error) => {
                warn!("cannot deliver the answer: {error}");
                if let Some(game) = self.incoming.as_ref().and_then(|it| it.request.game()) {
                    self.bot.uptime.note_undelivered(game);
                }
                Outcome::Unanswered.count();
            }
        }
        metrics::histogram!("tictactoe_answer_seconds").record(self.received.elapsed());
    }

    async fn prepare_or_apologise(&self) -> (Outcome, Parcel) {
        let work = pin!(AssertUnwindSafe(self.prepare()).catch_unwind());
        match self.bot.out_of_time.run_until_cancelled(work).await {
            Some(Ok(prepared)) => return prepared,
            Some(Err(_)) => error!("the handler panicked"),
            None => warn!("stopping before this was finished"),
        }
        (Outcome::Fault, self.pack(self.note("fault")).await)
    }

    async fn prepare(&self) -> (Outcome, Parcel) {
        let (outcome, reply) = self.decide().await;
        (outcome, self.pack(reply).await)
    }

    async fn decide(&self) -> (Outcome, Reply) {
        if self.entry != Entry::Admitted {
            return (Outcome::Busy, self.note("busy"));
        }
        let Some(incoming) = &self.incoming else {
            error!("Discord sent an interaction that cannot be parsed");
            return (Outcome::Fault, self.note("fault"));
        };
        let router =
            Router { app: &self.bot.app, bot_user: self.bot.user.get().copied(), incoming };
        match router.route().await {
            Ok(reply) => (Outcome::Ok, reply),
            Err(Failure::Refused(refusal)) => {
                let language = self.envelope.language;
                let draw = move |style: Style| screens::refusal(refusal, style.writer(language));
                (Outcome::Refused, Reply::new(Placement::Private, draw))
            }
            Err(Failure::Fault(fault)) => {
                error!("the database failed: {fault}");
                if matches!(fault, Fault::TimedOut | Fault::Database(_)) {
                    self.bot.uptime.note_outage();
                }
                (Outcome::Fault, self.note("fault"))
            }
        }
    }

    fn note(&self, id: &str) -> Reply {
        Reply::note(Placement::Private, t!(self.envelope.language, id))
    }

    async fn pack(&self, reply: Reply) -> Parcel {
        Parcel::new(reply, &self.envelope, &self.bot.painter).await
    }
}
