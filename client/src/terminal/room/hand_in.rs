//! Asking for a maze to hand in, by its file or its link.

use std::env;

use mazerace_maze::Maze;
use mazerace_protocol::Destination;
use ratatui::text::Line;

use crate::files::{maze_file, paths};
use crate::net::Task;
use crate::terminal::text_field::TextField;

/// A maze, and what had to be assumed about its file.
type Reading = (Box<Maze>, Vec<String>);

#[derive(Default)]
pub(super) struct HandIn {
    pub(super) typed: TextField,
    reading: Task<Result<Reading, String>>,
    problem: String,
}

impl HandIn {
    pub(super) fn submit(&mut self) {
        let typed = self.typed.text().to_owned();
        self.reading = Task::blocking(move || {
            if let Ok(Destination::Maze(link)) = typed.parse() {
                return Ok((link.maze, Vec::new()));
            }
            let path = paths::resolve(&env::current_dir().unwrap_or_default(), &typed);
            maze_file::read(&path, &Default::default()).map(|read| (read.maze.into(), read.assumed))
        });
    }

    /// A failure is shown, and what was typed stays.
    pub(super) fn take(&mut self) -> Option<Reading> {
        self.reading.take()?.map_err(|problem| self.problem = problem).ok()
    }

    pub(super) fn line(&self) -> Line<'static> {
        self.typed.line(&t!("terminal-hand-in"), &self.problem)
    }
}
