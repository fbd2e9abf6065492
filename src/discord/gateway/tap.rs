//! Learns from serenity's log events what its runner has no other way of telling.
//!
//! The runner hides most close codes and every resume. After some closes it also loops without
//! ever yielding, which would freeze the bot. The gateway tests pin each of these.

use std::cell::Cell;
use std::fmt::Debug;
use std::future::poll_fn;
use std::pin::pin;

use serenity::all::ShardMessenger;
use tokio::sync::mpsc::UnboundedSender;
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::Layer;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::Context;
use tracing_subscriber::registry::LookupSpan;

use super::session::Sign;

/// Far more trace events than a healthy runner emits before tokio makes it yield.
const SPINNING: u32 = 10_000;

const CLOSES: [(&str, u16); 8] = [
    ("Sent no authentication", 4003),
    ("Sent invalid authentication", 4004),
    ("Sent invalid seq", 4007),
    ("Sent invalid shard data", 4010),
    ("Shard has too many guilds", 4011),
    ("Unknown unclean close 4012", 4012),
    ("Invalid gateway intents", 4013),
    ("Disallowed gateway intents", 4014),
];

struct Probe {
    signs: UnboundedSender<Sign>,
    messenger: ShardMessenger,
    traces_since_yield: Cell<u32>,
}

tokio::task_local! {
    static PROBE: Probe;
}

/// Runs a runner, and reports its signs.
pub async fn watch<T>(
    run: impl Future<Output = T>,
    messenger: ShardMessenger,
    signs: UnboundedSender<Sign>,
) -> T {
    let mut run = pin!(run);
    let counted = poll_fn(|context| {
        PROBE.with(|probe| probe.traces_since_yield.set(0));
        run.as_mut().poll(context)
    });
    PROBE.scope(Probe { signs, messenger, traces_since_yield: Cell::new(0) }, counted).await
}

pub fn tap<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> {
    Tap.with_filter(filter_fn(|metadata| {
        metadata.is_event() && metadata.target().starts_with("serenity::gateway")
    }))
}

struct Tap;

impl<S: Subscriber> Layer<S> for Tap {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        let _ = PROBE.try_with(|probe| match *event.metadata().level() {
            Level::TRACE => probe.count_trace(),
            _ => event
                .record(&mut |_: &Field, message: &dyn Debug| probe.read(&format!("{message:?}"))),
        });
    }
}

impl Probe {
    fn count_trace(&self) {
        self.traces_since_yield.update(|traces| traces.wrapping_add(1));
        if self.traces_since_yield.get().is_multiple_of(SPINNING) {
            // Sending on a closed socket fails, which ends the runner. On an open one it is harmless.
            self.messenger.set_activity(None);
        }
    }

    fn read(&self, message: &str) {
        // Each starts with the shard in brackets. Text further on may be a player's.
        let said =
            message.split_once("] ").filter(|_| message.starts_with('[')).unwrap_or_default().1;
        let closed = CLOSES.iter().find(|(words, _)| said.starts_with(words));
        let resuming = said.starts_with("Attempting to resume").then_some(Sign::Resuming);
        if let Some(sign) = closed.map(|&(_, code)| Sign::Closed(code)).or(resuming) {
            let _ = self.signs.send(sign);
        }
    }
}
