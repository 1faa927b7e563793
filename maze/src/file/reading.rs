//! The result of reading a file.

use super::assumption::Assumption;
use crate::Maze;

/// A file's maze, with its name and the reader's assumptions.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    /// The maze, which need not be solvable.
    pub maze: Maze,
    /// The name in a native file, without control characters.
    pub name: Option<String>,
    /// What the file left open and the reader decided.
    pub assumed: Vec<Assumption>,
}
