//! Replays: the saved ones, and watching any.

mod shelf;
mod viewer;

pub(super) use self::shelf::Shelf;
pub(super) use self::viewer::Viewer;
