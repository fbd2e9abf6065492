//! `tictactoe demo`: a transport whose other end is a chat page on this machine.

mod channel;
mod members;
mod preview;
mod roles;
mod routes;

use std::env;
use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use preview::Preview;
use tokio::net::TcpListener;

use crate::db::{DEFAULT_CONNECTIONS, Db, Location};
use crate::discord::HostDetails;
use crate::signals::stop_on_signal_or_hang_up;

/// Reads no setting, so it cannot reach the bot's own database.
pub async fn serve(port: Option<u16>) -> Result<()> {
    let stop = stop_on_signal_or_hang_up()?;
    let port = port.unwrap_or(0);
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.map_err(|why| {
        anyhow!("cannot listen on port {port}: {why}. Give another with --port, or leave that out.")
    })?;
    let address = listener.local_addr()?;
    let folder = tempfile::Builder::new().prefix("tictactoe-demo").tempdir();
    let folder =
        folder.context("cannot make a temporary folder. Set TMPDIR to one you may write")?;
    let db =
        Db::open(&Location::Sqlite(folder.path().join("demo.db")), DEFAULT_CONNECTIONS).await?;
    let preview = Arc::new(Preview::open(db, HostDetails::default()).await?);

    let url = format!("http://{address}/");
    writeln!(io::stdout(), "The preview is at {url}\nPress Ctrl-C to stop. Nothing is kept.")?;
    if has_browser() {
        // The address is printed, so a browser that fails to open needs no message.
        std::thread::spawn(move || webbrowser::open(&url));
    }
    let routes = routes::routes(Arc::clone(&preview), address.port());
    let served = stop.run_until_cancelled(axum::serve(listener, routes).into_future()).await;
    preview.close().await;
    Ok(served.unwrap_or(Ok(()))?)
}

/// Without a desktop, a text browser would take over the terminal.
fn has_browser() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER"].into_iter().any(is_set)
}
