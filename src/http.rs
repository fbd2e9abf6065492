//! Serves HTTP to whoever connects, in bounded time and memory.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

use crate::config::ListenAddress;

const CONNECTIONS: usize = 2048;
const HEADER_TIME: Duration = Duration::from_secs(5);
const HEADER_BYTES: usize = 16 << 10;

/// `setting` is where the address came from.
pub async fn listen(address: &ListenAddress, setting: &str) -> Result<TcpListener> {
    TcpListener::bind((address.host(), address.port)).await.map_err(|why| {
        anyhow!(
            "cannot listen on port {}: {why}. Set {setting} to a free port of this machine.",
            address.port
        )
    })
}

/// Serves until the future is dropped. It is not `axum::serve`, which would wait for a slow client for ever.
pub async fn serve(mut listener: TcpListener, routes: Router) {
    let room = Arc::new(Semaphore::new(CONNECTIONS));
    let mut builder = http1::Builder::new();
    // A balancer might reuse an idle connection just as the timeout closed it, and lose a click.
    builder.keep_alive(false);
    builder.timer(TokioTimer::new()).header_read_timeout(HEADER_TIME).max_buf_size(HEADER_BYTES);
    while let Ok(permit) = Arc::clone(&room).acquire_owned().await {
        let (socket, _) = Listener::accept(&mut listener).await;
        let connection = builder
            .serve_connection(TokioIo::new(socket), TowerToHyperService::new(routes.clone()));
        tokio::spawn(async move {
            let _ = connection.await;
            drop(permit);
        });
    }
}
