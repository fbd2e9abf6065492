//! Ctrl-C, SIGTERM and a terminal that closes.

use std::io::Result;

#[cfg(unix)]
use tokio::signal::unix::{self, SignalKind};
#[cfg(windows)]
use tokio::signal::windows;
use tokio_util::sync::CancellationToken;

/// A macro, because on Windows each kind of signal has a type of its own.
macro_rules! stop_on {
    ($signal:expr, $stop:expr) => {{
        let mut signal = $signal;
        let stop = $stop.clone();
        tokio::spawn(async move { signal.recv().await.inspect(|()| stop.cancel()) });
    }};
}

/// A hang-up is left out, or the bot would stop under `nohup`.
pub fn stop_on_signal() -> Result<CancellationToken> {
    let stop = CancellationToken::new();
    #[cfg(unix)]
    for kind in [SignalKind::interrupt(), SignalKind::terminate()] {
        stop_on!(unix::signal(kind)?, stop);
    }
    #[cfg(windows)]
    {
        stop_on!(windows::ctrl_c()?, stop);
        stop_on!(windows::ctrl_break()?, stop);
        stop_on!(windows::ctrl_close()?, stop);
        stop_on!(windows::ctrl_shutdown()?, stop);
    }
    Ok(stop)
}

/// For a command that should end when its terminal closes.
pub fn stop_on_signal_or_hang_up() -> Result<CancellationToken> {
    let stop = stop_on_signal()?;
    #[cfg(unix)]
    stop_on!(unix::signal(SignalKind::hangup())?, stop);
    Ok(stop)
}
