//! A maze with its name, its history and its file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use mazerace_maze::Maze;

use super::history::History;

pub(crate) struct Document {
    pub(crate) name: String,
    history: History,
    /// Grows whenever the maze may have changed.
    revision: u64,
    /// What can be had again without this document: from a file, or by asking for a blank.
    safe: Option<Snapshot>,
    /// The native file that Save writes.
    home: Option<PathBuf>,
}

/// All that a native file holds.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Snapshot {
    pub(crate) name: String,
    pub(crate) maze: Arc<Maze>,
}

impl Document {
    /// A maze that exists nowhere else.
    pub(crate) fn unsaved(maze: Maze) -> Self {
        Self { name: String::new(), history: History::new(maze), revision: 0, safe: None, home: None }
    }

    /// A maze that is no loss until it is changed.
    pub(crate) fn opened(name: String, maze: Maze, home: Option<PathBuf>) -> Self {
        let document = Self { name, home, ..Self::unsaved(maze) };
        Self { safe: Some(document.snapshot()), ..document }
    }

    pub(crate) fn maze(&self) -> &Arc<Maze> {
        self.history.present()
    }

    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn home(&self) -> Option<&Path> {
        self.home.as_deref()
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot { name: self.name.trim().to_owned(), maze: Arc::clone(self.maze()) }
    }

    pub(crate) fn has_unsaved_work(&self) -> bool {
        self.safe != Some(self.snapshot())
    }

    /// Saving takes time, so what was saved may not be what is here by now.
    pub(crate) fn mark_saved(&mut self, saved: Snapshot, home: PathBuf) {
        (self.safe, self.home) = (Some(saved), Some(home));
    }

    pub(crate) fn mark_file_deleted(&mut self) {
        (self.safe, self.home) = (None, None);
    }

    /// One step of undo.
    pub(crate) fn replace(&mut self, maze: Maze) {
        self.end_stroke();
        self.continue_stroke(maze);
        self.end_stroke();
    }

    pub(super) fn continue_stroke(&mut self, maze: Maze) {
        self.revise(|history| history.change(maze));
    }

    pub(super) fn end_stroke(&mut self) {
        self.history.close_step();
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub(crate) fn undo(&mut self) {
        self.revise(History::undo);
    }

    pub(crate) fn redo(&mut self) {
        self.revise(History::redo);
    }

    fn revise(&mut self, change: impl FnOnce(&mut History)) {
        change(&mut self.history);
        self.revision += 1;
    }
}
