//! An entrant's program: its command, and the process that runs it.

mod command;
mod lines;
mod log;
mod process;

pub use self::command::{Dialect, Program};
pub(super) use self::process::Process;
