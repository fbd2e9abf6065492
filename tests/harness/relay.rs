//! Stands between the bot and PostgreSQL, so that a test can take the server away from one bot.

use std::path::Path;

use tokio::io::{AsyncRead, AsyncWrite, copy_bidirectional};
use tokio::net::{TcpListener, TcpStream, UnixListener};
use tokio::runtime::Runtime;
use tokio::sync::watch;
use url::Url;

use super::Database;

pub struct Relay {
    /// The database's URL by way of TCP, and by way of a Unix socket.
    pub urls: [String; 2],
    is_up: watch::Sender<bool>,
    _runtime: Runtime,
}

impl Relay {
    pub fn start(database: &Database, socket_folder: &Path) -> std::io::Result<Self> {
        let mut url: Url = database.url().parse().expect("a URL");
        let server = url.socket_addrs(|| Some(5432))?[0];
        let runtime = Runtime::new()?;
        let tcp = runtime.block_on(TcpListener::bind("127.0.0.1:0"))?;
        url.set_port(Some(tcp.local_addr()?.port())).expect("a host");
        let socket = socket_folder.join(format!(".s.PGSQL.{}", tcp.local_addr()?.port()));
        let unix = runtime.block_on(async { UnixListener::bind(socket) })?;
        let (is_up, state) = watch::channel(true);
        runtime.spawn(async move {
            loop {
                tokio::select! {
                    Ok((client, _)) = tcp.accept() => tokio::spawn(pass_on(client, server, state.clone())),
                    Ok((client, _)) = unix.accept() => tokio::spawn(pass_on(client, server, state.clone())),
                };
            }
        });
        let by_tcp = url.to_string();
        url.set_query(Some(&format!("host={}", socket_folder.display())));
        Ok(Self { urls: [by_tcp, url.into()], is_up, _runtime: runtime })
    }

    pub fn set_up(&self, is_up: bool) {
        self.is_up.send_replace(is_up);
    }
}

async fn pass_on(
    mut client: impl AsyncRead + AsyncWrite + Unpin,
    server: std::net::SocketAddr,
    mut is_up: watch::Receiver<bool>,
) -> std::io::Result<()> {
    let mut server = TcpStream::connect(server).await?;
    tokio::select! {
        biased;
        _ = is_up.wait_for(|is_up| !is_up) => Ok(()),
        copied = copy_bidirectional(&mut client, &mut server) => copied.map(drop),
    }
}
