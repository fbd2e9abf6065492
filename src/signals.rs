//! Ctrl-C, SIGTERM and a terminal that closes.

use std::io::Result;

use tokio_util::sync::CancellationToken;

/// A hang-up is left out, or the bot would stop under `nohup`.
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

/// For what belongs to its terminal.
pub fn stop_on_signal_or_hang_up() -> Result<CancellationToken> {
    let stop = stop_on_signal()?;
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        let (mut hang_up, stop) = (signal(SignalKind::hangup())?, stop.clone());
        tokio::spawn(async move { hang_up.recv().await.inspect(|()| stop.cancel()) });
    }
    Ok(stop)
}
