//! What turns a program's lines into steps.

use mazerace_maze::Direction;

use crate::fault::Cause;
use crate::track::View;

/// One side of the conversation with a program, for one race. It does no I/O.
pub(crate) trait Interpreter {
    /// What is to happen next. Anything to tell the program is added to `input`.
    fn poll(&mut self, view: &mut View, input: &mut Vec<u8>) -> Action;

    /// Takes a line that the program printed. Returns whether it was an answer, rather than one to pass over.
    fn hear(&mut self, line: &[u8]) -> Result<bool, Cause>;
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Step(Direction),
    /// Return to the start, to which these steps lead.
    Reset(Vec<Direction>),
    /// Wait for the program's next answer.
    Listen,
}
