//! Keeping addresses and room codes off the screen of a player who has hidden the invite.

use std::sync::atomic::{AtomicBool, Ordering};

use mazerace_protocol::{RoomCode, ServerUrl};

/// Global as the language is, since errors are put into words on other threads.
static IS_HIDING: AtomicBool = AtomicBool::new(false);

pub(crate) fn hide_invites(is_hiding: bool) {
    IS_HIDING.store(is_hiding, Ordering::Relaxed);
}

/// The only way in which a game names a server.
pub(crate) fn server_label(server: &ServerUrl) -> String {
    if IS_HIDING.load(Ordering::Relaxed) { t!("server-hidden") } else { server.label().into() }
}

/// The only way in which a game names a room, outside its invite.
pub(crate) fn code_label(code: RoomCode) -> String {
    let code = code.to_string();
    if IS_HIDING.load(Ordering::Relaxed) { "•".repeat(code.len()) } else { code }
}
