//! The slow part of a start: drawing the maze, solving it and naming its board.

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use mazerace_maze::{Difficulty, Maze, Seed, daily_seed};
use mazerace_protocol::{Board, Failure, MazeChoice, RaceMs, Settings};

use crate::failures;

/// `[512,512],`
const BYTES_PER_GOAL: usize = 10;

/// Tells the answer that a room is waiting for from a stale one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(pub(super) u64);

/// A room's request for the maze of its next race.
#[derive(Clone, Debug)]
pub struct CourseRequest {
    /// To be given back with the answer.
    pub ticket: Ticket,
    /// The room's settings.
    pub settings: Settings,
    /// Used unless the settings fix the maze.
    pub(super) fresh_seed: Seed,
}

/// A maze that is ready to race.
#[derive(Clone, Debug)]
pub struct Course {
    pub(super) maze: Maze,
    pub(super) seed: Option<Seed>,
    pub(super) par: RaceMs,
    pub(super) board: Board,
    /// The room has no calendar, so its dates are reckoned from this.
    pub(super) drawn_at: Timestamp,
}

impl CourseRequest {
    /// Does the work. `upload` is the stored maze that the settings name, if they name one and it exists.
    pub fn draw(&self, now: Timestamp, upload: Option<Maze>) -> Result<Course, Failure> {
        let Settings { maze: choice, step_ms, fog, clock, .. } = &self.settings;
        let seed = choice.seed().unwrap_or(self.fresh_seed);
        let (maze, seed) = match choice {
            MazeChoice::Matched { difficulty, .. } => (difficulty.generate(seed), Some(seed)),
            MazeChoice::Generated { recipe, .. } => {
                (recipe.generate(seed).map_err(failures::bad_settings)?, Some(seed))
            }
            MazeChoice::Daily => {
                let day = utc_day(now);
                let seed = daily_seed(day.year(), day.month(), day.day());
                (Difficulty::Medium.generate(seed), Some(seed))
            }
            _ => (upload.ok_or_else(failures::no_such_maze)?, None),
        };
        let path = maze.shortest_path().ok_or_else(|| failures::bad_settings("the maze has no way through"))?;
        let (par, board) = (RaceMs::from(*step_ms).times(path.len()), Board::course(&maze, *step_ms, *fog, *clock));
        Ok(Course { maze, seed, par, board, drawn_at: now })
    }
}

impl Course {
    pub(super) fn day(&self) -> Date {
        utc_day(self.drawn_at)
    }

    /// About what `race` and `results` take together.
    pub(super) fn bytes_per_member(&self) -> usize {
        2 * self.maze.grid().tiles().len() + BYTES_PER_GOAL * self.maze.goals().len()
    }
}

fn utc_day(time: Timestamp) -> Date {
    TimeZone::UTC.to_datetime(time).date()
}
