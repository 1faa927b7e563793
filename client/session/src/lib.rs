//! One player's side of Mazerace: their view of a room, prediction, pacing and reconnecting.
//!
//! A [`Session`] has no socket and no clock. Its driver tells it what happened and when (`handle_*`), does what it asks
//! ([`Session::poll_action`]) and wakes it in time ([`Session::poll_timeout`]). The window, the terminal, the bots and
//! the tests all play through it.

mod event;
mod keys;
mod link;
mod pilot;
mod race;
mod session;
mod ticket;

pub use event::{Action, Ending, Event, SaveState, Status};
pub use race::{Outcome, Race, Racer};
pub use session::Session;
pub use ticket::{Entry, Identity};
