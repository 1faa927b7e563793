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
    let mut hang_up = signal(if ignores_hang_up() { SignalKind::terminate() } else { SignalKind::hangup() })?;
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

/// As under `nohup`, which listening for the signal would undo. Only Linux says so without unsafe code.
#[cfg(unix)]
fn ignores_hang_up() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    ignored.is_some_and(|signals| signals & 1 == 1)
}
