//! The daily maze, and the one try at it that each key has.

use jiff::civil::Date;
use mazerace_maze::{Difficulty, Maze, Seed};

/// The maze of one UTC day.
#[derive(Clone, Debug)]
pub struct DailyMaze {
    /// The day.
    pub day: Date,
    /// Its maze.
    pub maze: Maze,
}

impl DailyMaze {
    /// `seed` gives the maze away, so it is not kept.
    pub fn new(day: Date, seed: Seed) -> Self {
        Self { day, maze: Difficulty::Medium.generate(seed) }
    }
}
