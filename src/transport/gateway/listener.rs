//! What serenity tells us: interactions, and each shard's stage of connecting.

use std::collections::BTreeMap;
use std::sync::Arc;

use serenity::all::{
    ConnectionStage, Context, Event, EventHandler, Interaction, RawEventHandler,
    ShardStageUpdateEvent,
};
use serenity::async_trait;
use tokio::sync::watch;
use tracing::{error, info};

use crate::transport::Service;
use crate::transport::uptime::Ingress;

#[derive(Clone)]
pub struct Listener {
    pub service: Arc<Service>,
    /// How many times the client's shards have logged in.
    pub logins: watch::Sender<usize>,
    /// Where each shard has been asked to resume.
    pub resume_urls: watch::Sender<BTreeMap<u32, String>>,
}

#[async_trait]
impl EventHandler for Listener {
    async fn shard_stage_update(&self, _: Context, event: ShardStageUpdateEvent) {
        let shard = event.shard_id.0;
        if event.old == ConnectionStage::Identifying && event.new == ConnectionStage::Connected {
            self.service.uptime.connect(Ingress(shard));
            self.logins.send_modify(|logins| *logins += 1);
            info!(shard, "connected to Discord");
        }
        self.service.uptime.set_up(Ingress(shard), event.new == ConnectionStage::Connected);
    }
}

// Only a raw handler is also given the interactions that serenity's own models refuse.
#[async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, context: Context, event: Event) {
        let json = match event {
            Event::InteractionCreate(event) => to_json(event.interaction),
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => Ok(event.value),
            Event::Ready(event) => {
                let url = event.ready.resume_gateway_url;
                return self
                    .resume_urls
                    .send_modify(|urls| _ = urls.insert(context.shard_id.0, url));
            }
            _ => return,
        };
        match json {
            Ok(json) => drop(self.service.answer(&json, Ingress(context.shard_id.0))),
            Err(_) => error!("serenity cannot write an interaction back as JSON"),
        }
    }
}

/// Back to JSON, so that every transport ends in the same parser.
fn to_json(mut interaction: Interaction) -> serde_json::Result<serde_json::Value> {
    // Our own board is the largest part of a click, and tells us nothing.
    if let Interaction::Component(click) = &mut interaction {
        click.message.components.clear();
    }
    let mut json = serde_json::to_value(&interaction)?;
    json["type"] = u8::from(interaction.kind()).into();
    Ok(json)
}
