//! What every front end of Mazerace shows and decides.
//!
//! A front end turns input into [`room::Intent`]s, draws the views that a [`room::RoomModel`] gives, and supplies
//! sockets, storage, the time and the system's languages. Nothing here does I/O or reads a clock.

#![allow(missing_docs, reason = "only what a name leaves open is documented")]

#[macro_use]
pub mod text;

mod awards;
mod badge;
mod cue;
mod debrief;
mod label;
mod levels;
mod medal;
mod mode;
mod playback;
mod qr;
pub mod room;
mod routes;
pub mod settings;
mod solo;
#[cfg(test)]
#[path = "../../session/src/tests/sparse_message.rs"]
mod sparse_message;
pub mod stage;
pub mod standings;
mod team;
mod track;

pub use badge::{Badge, Shape};
pub use cue::{Cue, Note};
pub use debrief::Debrief;
pub use label::{Label, Tone};
pub use levels::{Level, Pack};
pub use medal::Medal;
pub use mode::{Mode, Size};
pub use playback::Playback;
pub use qr::QrCode;
pub use routes::{Route, Routes};
pub use solo::{Challenge, PackLevel, Solo, run_of_row};
pub use track::Track;

/// The day of the daily maze at this moment, which is the same all over the world.
pub fn day_of(now: jiff::Timestamp) -> jiff::civil::Date {
    jiff::tz::Offset::UTC.to_datetime(now).date()
}
