//! Ctrl-C and SIGTERM.

use std::io::Result;

use tokio_util::sync::CancellationToken;

pub fn stop_on_signal() -> Result<CancellationToken> {
    let stop = CancellationToken::new();
    #[cfg(unix)]
    let signals = {
        use tokio::signal::unix::{SignalKind, signal};
        [signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]
    };
    #[cfg(windows)]
    let signals = [tokio::signal::windows::ctrl_c()?];
    for mut signal in signals {
        let stop = stop.clone();
        tokio::spawn(async move {
            signal.recv().await;
            stop.cancel();
        });
    }
    Ok(stop)
}
