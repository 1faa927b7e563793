//! The refusals that more than one part of the server gives.

use std::{fmt::Display, time::Duration};

use mazerace_protocol::{ErrorCode, Failure, Refusal, ServerMessage};

pub(crate) fn wrong_phase(message: &str) -> Failure {
    Failure::new(ErrorCode::WrongPhase, message)
}

pub(crate) fn bad_settings(cause: impl Display) -> Failure {
    Failure::new(ErrorCode::BadSettings, format!("These settings cannot be used: {cause}."))
}

pub(crate) fn no_such_room() -> Failure {
    Failure::new(ErrorCode::NoSuchRoom, "No room has that code. Check it, or ask the host for a new invite.")
}

pub(crate) fn no_such_maze() -> Failure {
    Failure::new(ErrorCode::NoSuchMaze, "The server has no maze with that id. It may have expired; upload it again.")
}

pub(crate) fn draining() -> Failure {
    Failure::new(ErrorCode::Draining, "The server is stopping, and starts no more races. Try again shortly.")
}

pub(crate) fn unavailable() -> Failure {
    Failure::new(ErrorCode::Unavailable, "The server cannot reach its database just now. Try again shortly.")
}

pub(crate) fn rate_limited(what: &str, wait: Duration) -> Failure {
    let wait_ms = wait.as_micros().div_ceil(1000) as u64;
    let message = format!("Too many {what}. Try again in {} s.", wait_ms.div_ceil(1000));
    Failure::new(ErrorCode::RateLimited, message).retry_after_ms(wait_ms)
}

/// The refusal of a move that never reached the maze.
pub(crate) fn refused(seq: u64, reason: Refusal) -> ServerMessage {
    ServerMessage::Refused { seq, reason, x: None, y: None }
}
