//! The gateway.

use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::extract::State as Shared;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::http::Uri;
use axum::routing::any;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{APPLICATION, State, TOKEN, lock};

/// How one connection behaves.
#[derive(Clone, Copy, PartialEq)]
pub enum Conduct {
    Usual,
    NeverSpeaks,
    IgnoresHeartbeats,
    RefusesResume,
    /// Says Hello and answers heartbeats, but never the login.
    NeverReady,
    /// With this code, as soon as the bot identifies or resumes.
    Closes(u16),
}

#[derive(Clone)]
pub enum Order {
    Dispatch(&'static str, String),
    Send(Value),
    Close(Option<u16>),
    /// Without a close frame.
    Drop,
}

pub struct Connection {
    shard: [u64; 2],
    orders: UnboundedSender<Order>,
}

impl Connection {
    pub const fn holds(&self, guild: u64) -> bool {
        (guild >> 22) % self.shard[1] == self.shard[0]
    }

    pub fn order(&self, order: Order) {
        let _ = self.orders.send(order);
    }
}

pub fn routes() -> Router<Arc<State>> {
    let accept = async |Shared(state): Shared<Arc<State>>, uri: Uri, upgrade: WebSocketUpgrade| {
        lock(&state.seen).sockets.push(uri.path().to_owned());
        upgrade.on_upgrade(async move |socket| {
            serve(&state, socket).await;
            lock(&state.connections).retain(|connection| !connection.orders.is_closed());
        })
    };
    Router::new().route("/", any(accept)).route("/resume", any(accept))
}

async fn serve(state: &State, mut socket: WebSocket) -> Option<()> {
    let conduct = lock(&state.set_up).conduct.pop_front().unwrap_or(Conduct::Usual);
    let (orders, mut queue) = unbounded_channel();
    if conduct != Conduct::NeverSpeaks {
        let hello =
            json!({"op": 10, "d": {"heartbeat_interval": lock(&state.set_up).heartbeat_ms}});
        orders.send(Order::Send(hello)).ok()?;
    }
    let mut sequence = 0;
    loop {
        let order = tokio::select! {
            // Hello comes first, even if a resume is waiting already.
            biased;
            order = queue.recv() => order?,
            frame = socket.recv() => {
                let Message::Text(text) = frame?.ok()? else { continue };
                let payload = serde_json::from_str(&text).expect("JSON");
                match respond(state, conduct, &payload, &orders) {
                    Some(order) => order,
                    None => continue,
                }
            }
        };
        let frame = match order {
            Order::Dispatch(name, data) => {
                sequence += 1;
                Message::text(format!(r#"{{"t":"{name}","s":{sequence},"op":0,"d":{data}}}"#))
            }
            Order::Send(payload) => Message::text(payload.to_string()),
            Order::Close(code) => {
                Message::Close(code.map(|code| CloseFrame { code, reason: "".into() }))
            }
            Order::Drop => return None,
        };
        let is_last = matches!(frame, Message::Close(_));
        socket.send(frame).await.ok().filter(|()| !is_last)?;
    }
}

fn respond(
    state: &State,
    conduct: Conduct,
    payload: &Value,
    orders: &UnboundedSender<Order>,
) -> Option<Order> {
    let data = &payload["d"];
    let join = |shard| lock(&state.connections).push(Connection { shard, orders: orders.clone() });
    let token = data["token"].as_str().unwrap_or_default();
    Some(match (payload["op"].as_u64()?, conduct) {
        (1, Conduct::IgnoresHeartbeats) | (_, Conduct::NeverSpeaks) => return None,
        (1, _) => Order::Send(json!({"op": 11})),
        (2 | 6, _) if token.trim_start_matches("Bot ") != TOKEN => Order::Close(Some(4004)),
        (2 | 6, Conduct::NeverReady) => return None,
        (2 | 6, Conduct::Closes(code)) => Order::Close(Some(code)),
        (2, _) => {
            join(serde_json::from_value(data["shard"].clone()).expect("a shard"));
            lock(&state.seen).identifies.push((Instant::now(), data.clone()));
            let ready = json!({
                "v": 10, "guilds": [], "user": lock(&state.set_up).users[&APPLICATION].0,
                // The shard is all that a resume needs to know.
                "session_id": data["shard"].to_string(),
                "resume_gateway_url": format!("ws://{}/resume", state.address),
                "application": {"id": APPLICATION.to_string(), "flags": 0},
            });
            Order::Dispatch("READY", ready.to_string())
        }
        (6, Conduct::RefusesResume) => Order::Send(json!({"op": 9, "d": false})),
        (6, _) => {
            join(serde_json::from_str(data["session_id"].as_str()?).expect("a session"));
            lock(&state.seen).resumes += 1;
            Order::Dispatch("RESUMED", "{}".to_owned())
        }
        _ => return None,
    })
}
