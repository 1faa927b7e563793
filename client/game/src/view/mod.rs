//! The parts that the views of many screens are made of.

mod badge;
mod cue;
mod label;
mod qr;
pub mod standings;
pub(crate) mod team;

pub use self::badge::{Badge, Symbol};
pub use self::cue::{Cue, Note};
pub use self::label::{Label, Tone};
pub use self::qr::QrCode;
