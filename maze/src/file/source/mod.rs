//! Mazes and their ends in program text or JSON.

pub(super) mod array;
pub(super) mod brackets;
pub(super) mod keyed_ends;
pub(super) mod keys;
pub(super) mod list_group;
