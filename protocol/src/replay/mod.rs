//! The record of a race, and the check that it obeys the rules.

#[cfg(test)]
mod tests;

use mazerace_maze::{Direction, Maze, Position};
use serde::{Deserialize, Serialize};

use crate::{Board, ClockStart, PlayerId, RaceId, RaceMs, Settings, Text, Timing};

/// A whole race: the body of `GET /api/v1/races/{race}`, and the contents of a replay file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    /// The format's version.
    pub version: u64,
    /// The race's id.
    pub race: RaceId,
    /// The board of this maze under these rules.
    pub course: Board,
    /// The maze.
    #[serde(rename = "rows")]
    pub maze: Maze,
    /// The time that one step took.
    pub step_ms: u32,
    /// When each racer's time started.
    pub clock: ClockStart,
    /// The `fog` setting, if the server recorded it.
    pub fog: Option<u32>,
    /// What each racer did.
    pub runs: Vec<Run>,
}

/// What one racer did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// Their id in the room, if the server recorded it.
    pub id: Option<PlayerId>,
    /// Their name in the room.
    pub name: Text,
    /// Their time, if they finished.
    pub time_ms: Option<RaceMs>,
    /// How many steps they took.
    pub steps: u32,
    /// Those steps. One that would have reached a goal after the close was not taken, and is not here.
    pub moves: Vec<TimedStep>,
}

/// When a step started, and which way it went.
pub type TimedStep = (RaceMs, Direction);

/// Why a replay cannot be read or believed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    /// It is not a replay.
    #[error("this is not a Mazerace replay: {0}")]
    Unreadable(Text),
    /// It is in a format that this version does not know.
    #[error("this replay is in format {0}, which needs a newer Mazerace")]
    Version(u64),
    /// No race has that pace.
    #[error("no race has a pace of {0} ms a step")]
    Pace(u32),
    /// The course does not follow from the maze and rules.
    #[error("the maze or its rules are not those of the course that the replay names")]
    Course,
    /// The named racer's run breaks a rule.
    #[error("{0}: {1}")]
    Run(Text, RunFault),
}

/// How a run breaks the rules. Steps are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RunFault {
    /// The step starts before GO, or before the last one ends.
    #[error("step {0} starts sooner than the pace allows")]
    TooSoon(usize),
    /// The step goes into a wall.
    #[error("step {0} goes into a wall")]
    Wall(usize),
    /// The step follows the finish.
    #[error("step {0} comes after the finish")]
    AfterFinish(usize),
    /// The run has this many moves, but claims another number.
    #[error("the step count does not match the {0} moves")]
    StepCount(usize),
    /// The run claims a time but does not reach a goal.
    #[error("the moves do not reach a goal")]
    NoFinish,
    /// The moves give this time, which is not the one claimed.
    #[error("the moves give a time of {0}, not the one claimed")]
    Time(RaceMs),
}

impl Replay {
    /// The format that this version writes.
    pub const VERSION: u64 = 1;

    /// Reads a replay, without checking its runs.
    pub fn decode(json: &[u8]) -> Result<Self, ReplayError> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        // As text, like every message, so that the pages' module has one copy of the parser.
        let json = str::from_utf8(json).map_err(|error| ReplayError::Unreadable(error.to_string().into()))?;
        let json = json.strip_prefix('\u{feff}').unwrap_or(json);
        let unreadable = |error: serde_json::Error| ReplayError::Unreadable(error.to_string().into());
        match serde_json::from_str::<Header>(json).map_err(unreadable)?.version {
            Self::VERSION => serde_json::from_str(json).map_err(unreadable),
            other => Err(ReplayError::Version(other)),
        }
    }

    /// Runs the race again under the rules, and checks that every time in it holds.
    pub fn verify(&self) -> Result<(), ReplayError> {
        if !Settings::STEP_MS.contains(&self.step_ms) {
            return Err(ReplayError::Pace(self.step_ms));
        }
        let names_the_course = |fog| Board::course(&self.maze, self.step_ms, fog, self.clock) == self.course;
        if !self.fog.map_or_else(|| (0..=*Settings::FOG_TILES.end()).any(names_the_course), names_the_course) {
            return Err(ReplayError::Course);
        }
        self.runs
            .iter()
            .try_for_each(|run| self.verify_run(run).map_err(|fault| ReplayError::Run(run.name.clone(), fault)))
    }

    fn verify_run(&self, run: &Run) -> Result<(), RunFault> {
        let mut position = Position::new(self.maze.start());
        let mut timing = Timing::default();
        for (number, &(at, direction)) in (1..).zip(&run.moves) {
            if self.maze.is_goal(position.at) {
                return Err(RunFault::AfterFinish(number));
            }
            if at < timing.free {
                return Err(RunFault::TooSoon(number));
            }
            position = self.maze.step(position, direction).ok_or(RunFault::Wall(number))?;
            timing.step(at, self.step_ms.into());
        }
        if run.steps as usize != run.moves.len() {
            return Err(RunFault::StepCount(run.moves.len()));
        }
        match self.maze.is_goal(position.at).then(|| timing.finish_time(self.clock)) {
            time if time == run.time_ms => Ok(()),
            Some(time) => Err(RunFault::Time(time)),
            None => Err(RunFault::NoFinish),
        }
    }
}
