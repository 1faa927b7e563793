//! What the program learns from the operating system, and tells it.

pub(crate) mod environment;
pub(crate) mod fatal_error;
pub(crate) mod signals;
