//! What a message is about to cost, so that the driver can share the server among addresses.

/// The cost of a message that takes much more than a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// About this many bytes go to its sender.
    Reply(usize),
    /// It takes about as long as searching this many tiles.
    Work(usize),
}

pub(crate) const WORK_PER_SHEET_CELL: usize = 4;
/// Each takes two statements in the database.
pub(crate) const WORK_PER_RENAMED_RUN: usize = 6_000;
