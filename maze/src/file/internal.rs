//! What the reader's sentences are made from, so that the game can say them in the player's language.
//!
//! Nothing here is promised: it may change in any release.

pub use super::assumption::{Convention, Decision};
pub use super::ends::End;
pub use super::error::Problem;
use super::{Assumption, ReadError};

pub fn decision(assumption: &Assumption) -> Decision {
    assumption.0
}

pub fn problem(error: &ReadError) -> &Problem {
    &error.problem
}
