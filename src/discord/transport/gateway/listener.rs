use std::sync::Arc;

use serde_json::{Value, to_value};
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
            Event::InteractionCreate(event) => match to_json(&event.interaction) {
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
fn to_json(interaction: &Interaction) -> serde_json::Result<Value> {
    let mut json = match interaction {
        // Only what `payload.rs` reads, because the message is the largest part of a click.
        Interaction::Component(click) => Value::from_iter([
            ("id", to_value(click.id)?),
            ("application_id", to_value(click.application_id)?),
            ("token", to_value(&click.token)?),
            ("data", to_value(&click.data)?),
            ("guild_id", to_value(click.guild_id)?),
            ("channel_id", to_value(click.channel_id)?),
            ("channel", to_value(&click.channel)?),
            ("member", to_value(&click.member)?),
            ("user", to_value(&click.user)?),
            ("locale", to_value(&click.locale)?),
            ("guild_locale", to_value(&click.guild_locale)?),
            ("app_permissions", to_value(click.app_permissions)?),
            ("attachment_size_limit", to_value(click.attachment_size_limit)?),
            ("context", to_value(click.context)?),
            ("authorizing_integration_owners", to_value(&click.authorizing_integration_owners)?),
        ]),
        other => to_value(other)?,
    };
    json["type"] = u8::from(interaction.kind()).into();
    Ok(json)
}
