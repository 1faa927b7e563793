//! One player's side of Mazerace: their view of a room, steering, prediction, pacing and reconnecting.
//!
//! A [`Session`] has no socket and no clock. Its driver tells it what happened and when (`handle_*`), does what it asks
//! ([`Session::poll_action`]) and wakes it in time ([`Session::poll_timeout`]). The window, the terminal, the web page,
//! the bots and the tests all play through it. Its `Instant` is `web_time`'s, which outside a browser is `std`'s.

mod connection;
mod entry;
mod event;
mod known_room;
mod outbox;
mod placing;
mod race;
mod session;
mod steering;
#[cfg(test)]
mod tests;

pub use entry::{Entry, Identity};
pub use event::{Action, Ending, Event, SaveState, Status};
pub use placing::Placing;
pub use race::{Outcome, Race, Racer};
pub use session::Session;
pub use steering::{ParseSteeringError, Steering};
