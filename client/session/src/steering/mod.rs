//! From keys and swipes to the direction of each step. Moves, stamps and rules are the same for every kind.

mod auto_run;
mod controller;
mod glide;
mod input;
mod kind;
mod step;

pub(crate) use self::controller::Controller;
pub(crate) use self::input::{InputTime, NextMove};
pub use self::kind::{ParseSteeringError, Steering};
