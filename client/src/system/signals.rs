//! The system's requests to stop. Once one of these is made, its signals no longer end the process, and none is missed.

use std::io;

#[cfg(unix)]
use tokio::signal::unix::{SignalKind, signal};
#[cfg(windows)]
use tokio::signal::windows::{ctrl_break, ctrl_c};

/// Ctrl-C, or SIGTERM (on Windows, Ctrl-Break).
pub(crate) fn interruption() -> io::Result<impl Future<Output = ()> + use<>> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    #[cfg(windows)]
    let (mut interrupt, mut terminate) = (ctrl_c()?, ctrl_break()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// The same, or the loss of the terminal.
pub(crate) fn interruption_or_hang_up() -> io::Result<impl Future<Output = ()> + use<>> {
    #[cfg(unix)]
    let mut hang_up = signal(SignalKind::hangup())?;
    #[cfg(windows)]
    let mut hang_up = tokio::signal::windows::ctrl_close()?;
    let interruption = interruption()?;
    Ok(async move {
        tokio::select! {
            () = interruption => {}
            _ = hang_up.recv() => {}
        }
    })
}
