//! Stands between the bot and PostgreSQL, to take the server away, or put it far off and count the trips.

use std::io;
use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, split};
use tokio::net::{TcpListener, TcpStream, UnixListener};
use tokio::runtime::Runtime;
use tokio::sync::watch;
use url::Url;

use super::Database;

pub struct Relay {
    /// The database's URL by way of TCP, and by way of a Unix socket.
    pub urls: [String; 2],
    link: Arc<Link>,
    _runtime: Runtime,
}

struct Link {
    server: SocketAddr,
    round_trip: Duration,
    is_up: watch::Sender<bool>,
    trips: AtomicUsize,
}

impl Relay {
    pub fn start(
        database: &Database,
        socket_folder: &Path,
        round_trip: Duration,
    ) -> io::Result<Self> {
        let mut url: Url = database.url().parse().expect("a URL");
        let server = url.socket_addrs(|| Some(5432))?[0];
        let runtime = Runtime::new()?;
        let tcp = runtime.block_on(TcpListener::bind("127.0.0.1:0"))?;
        url.set_port(Some(tcp.local_addr()?.port())).expect("a host");
        let socket = socket_folder.join(format!(".s.PGSQL.{}", tcp.local_addr()?.port()));
        let unix = runtime.block_on(async { UnixListener::bind(socket) })?;
        let link =
            Arc::new(Link { server, round_trip, is_up: watch::Sender::new(true), trips: 0.into() });
        let shared = Arc::clone(&link);
        runtime.spawn(async move {
            loop {
                let link = Arc::clone(&shared);
                tokio::select! {
                    Ok((client, _)) = tcp.accept() => {
                        client.set_nodelay(true).ok();
                        tokio::spawn(link.pass_on(client))
                    }
                    Ok((client, _)) = unix.accept() => tokio::spawn(link.pass_on(client)),
                };
            }
        });
        let by_tcp = url.to_string();
        url.set_query(Some(&format!("host={}", socket_folder.display())));
        Ok(Self { urls: [by_tcp, url.into()], link, _runtime: runtime })
    }

    pub fn set_up(&self, is_up: bool) {
        self.link.is_up.send_replace(is_up);
    }

    pub fn trips(&self) -> usize {
        self.link.trips.load(Relaxed)
    }
}

impl Link {
    async fn pass_on(self: Arc<Self>, client: impl AsyncRead + AsyncWrite) -> io::Result<()> {
        let server = TcpStream::connect(self.server).await?;
        server.set_nodelay(true)?;
        let ((from_client, to_client), (from_server, to_server)) = (split(client), split(server));
        let (mut is_up, is_asking) = (self.is_up.subscribe(), AtomicBool::new(false));
        let ask = || async {
            if !is_asking.swap(true, Relaxed) {
                self.trips.fetch_add(1, Relaxed);
                tokio::time::sleep(self.round_trip).await;
            }
        };
        tokio::select! {
            biased;
            _ = is_up.wait_for(|is_up| !is_up) => Ok(()),
            ended = pipe(from_client, to_server, ask) => ended,
            ended = pipe(from_server, to_client, || async { is_asking.store(false, Relaxed) }) => ended,
        }
    }
}

async fn pipe<F: Future>(
    mut from: impl AsyncRead + Unpin,
    mut to: impl AsyncWrite + Unpin,
    before_each: impl Fn() -> F,
) -> io::Result<()> {
    let mut bytes = vec![0; 1 << 16];
    while let length @ 1.. = from.read(&mut bytes).await? {
        before_each().await;
        to.write_all(&bytes[..length]).await?;
    }
    Ok(())
}
