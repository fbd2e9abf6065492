//! Stands between the bot and PostgreSQL, to take the server away, or put it far off and count the trips.

use std::io;
use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, split};
use tokio::net::{TcpListener, TcpStream, UnixListener};
use tokio::runtime::Runtime;
use tokio::sync::watch;
use url::Url;

use super::Database;

/// A lone Sync message.
const PING: &[u8] = b"S\0\0\0\x04";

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
    /// Counts the failovers. Each leaves the connections from before it open, but silent.
    failovers: watch::Sender<usize>,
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
        let link = Arc::new(Link {
            server,
            round_trip,
            is_up: watch::Sender::new(true),
            failovers: watch::Sender::new(0),
            trips: 0.into(),
        });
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

    pub fn fail_over(&self) {
        self.link.failovers.send_modify(|count| *count += 1);
    }

    /// Without TLS, it leaves out the pings that sqlx's pool sends after a click has its rows.
    pub fn trips(&self) -> usize {
        self.link.trips.load(Relaxed)
    }
}

impl Link {
    async fn pass_on(self: Arc<Self>, client: impl AsyncRead + AsyncWrite) -> io::Result<()> {
        let server = TcpStream::connect(self.server).await?;
        server.set_nodelay(true)?;
        let (mut from_client, mut to_client) = split(client);
        let (mut from_server, mut to_server) = split(server);
        let mut is_up = self.is_up.subscribe();
        let mut failovers = self.failovers.subscribe();
        let is_asking = AtomicBool::new(false);
        let ask = |is_ping: bool| {
            let is_new = !is_asking.swap(true, Relaxed);
            self.trips.fetch_add(usize::from(is_new && !is_ping), Relaxed);
            if is_new { self.round_trip } else { Duration::ZERO }
        };
        let answer = |_| {
            is_asking.store(false, Relaxed);
            Duration::ZERO
        };
        tokio::select! {
            biased;
            () = async { drop(is_up.wait_for(|is_up| !is_up).await) } => Ok(()),
            _ = failovers.changed() => std::future::pending().await,
            ended = pipe(&mut from_client, &mut to_server, ask) => ended,
            ended = pipe(&mut from_server, &mut to_client, answer) => ended,
        }
    }
}

/// `delay` is told whether the bytes are a ping.
async fn pipe(
    mut from: impl AsyncRead + Unpin,
    mut to: impl AsyncWrite + Unpin,
    delay: impl Fn(bool) -> Duration,
) -> io::Result<()> {
    let mut bytes = vec![0; 1 << 16];
    while let length @ 1.. = from.read(&mut bytes).await? {
        let delay = delay(bytes[..length] == *PING);
        if !delay.is_zero() {
            tokio::time::sleep(delay).await;
        }
        to.write_all(&bytes[..length]).await?;
    }
    Ok(())
}
