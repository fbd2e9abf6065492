use std::sync::Arc;

use serde_json::Value;
use serenity::all::{Context, Event, Interaction, RawEventHandler};
use tokio::sync::mpsc::UnboundedSender;
use tracing::error;

use crate::discord::transport::Service;
use crate::discord::transport::uptime::Link;

pub enum Login {
    Ready { resume_url: String },
    Resumed,
}

pub struct Listener {
    pub service: Arc<Service>,
    pub logins: UnboundedSender<Login>,
}

// Raw, because only a raw handler is given the events that serenity's models refuse.
#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, context: Context, event: Event) {
        let answer = |json: &Value| _ = self.service.answer(json, Link(context.shard_id.0));
        let log_in = |login| _ = self.logins.send(login);
        match event {
            Event::InteractionCreate(event) => match to_json(event.interaction) {
                Ok(json) => answer(&json),
                Err(_) => error!("serenity cannot write an interaction back as JSON"),
            },
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => answer(&event.value),
            Event::Ready(event) => {
                log_in(Login::Ready { resume_url: event.ready.resume_gateway_url })
            }
            Event::Resumed(_) => log_in(Login::Resumed),
            _ => {}
        }
    }
}

/// So that every transport ends in the same parser.
fn to_json(mut interaction: Interaction) -> serde_json::Result<Value> {
    // The largest part of a click, and never read.
    if let Interaction::Component(click) = &mut interaction {
        click.message.components.clear();
    }
    let mut json = serde_json::to_value(&interaction)?;
    json["type"] = u8::from(interaction.kind()).into();
    Ok(json)
}
