//! Finds out why the gateway cannot be reached, which serenity does not say.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::StreamExt;
use serde_json::Value;
use serenity::constants::GATEWAY_VERSION;
use tokio::time::timeout;
use tokio_tungstenite::connect_async;
use url::Url;

const HELLO: u8 = 10;
const PATIENCE: Duration = Duration::from_secs(5);

pub const FIREWALL: &str = "Let the bot open websockets to that address. They do not go through HTTP_PROXY or HTTPS_PROXY.";

/// Opens the websocket and waits for Hello, without logging in.
pub async fn say_hello(address: &str) -> Result<()> {
    let greeting = async {
        let url = Url::parse(&format!("{address}?v={GATEWAY_VERSION}"))?;
        let (mut socket, _) = connect_async(url).await?;
        let first = socket.next().await.context("it hung up at once")??;
        let first: Value = serde_json::from_slice(&first.into_data()).unwrap_or_default();
        ensure!(first["op"] == HELLO, "what answers there is not Discord");
        socket.close(None).await.ok();
        Ok(())
    };
    let greeted = timeout(PATIENCE, greeting).await.context("no Hello came in five seconds");
    greeted.flatten().map_err(|why| anyhow::anyhow!("cannot reach {address}: {why}"))
}
