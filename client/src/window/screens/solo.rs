//! The kinds of race that a player runs alone.

use std::sync::Arc;

use mazerace_maze::Maze;
use mazerace_protocol::api::Entry;
use mazerace_protocol::{ClockStart, MazeChoice, RaceMs, Replay, Run, Settings};

use super::errand::Trouble;
use super::source::Source;
use crate::game::{Level, Pack, Track};

/// What to open a solo room with.
pub(super) struct Solo {
    pub(super) settings: Settings,
    /// Takes the place of the maze in `settings`.
    pub(super) maze: Option<Maze>,
    pub(super) challenge: Challenge,
}

pub(super) enum Challenge {
    /// Whatever the lobby is set to.
    Free,
    /// The same, but it waits in the lobby, since only the day's first start counts.
    Daily,
    Level(Rung),
    Ghost(Track),
    /// A test run from the editor, of the maze with this name.
    Trial(String),
}

/// One level of a pack.
#[derive(Clone)]
pub(super) struct Rung {
    pub(super) pack: Arc<Pack>,
    pub(super) index: usize,
}

impl Solo {
    pub(super) fn free(maze: MazeChoice) -> Self {
        let mut settings = Settings::default();
        let challenge = if maze == MazeChoice::Daily { Challenge::Daily } else { Challenge::Free };
        settings.maze = maze;
        Self { settings, maze: None, challenge }
    }

    pub(super) fn level(rung: Rung) -> Self {
        Self {
            settings: rung.level().settings(),
            maze: Some(rung.level().maze.clone()),
            challenge: Challenge::Level(rung),
        }
    }

    pub(super) fn trial(name: String, maze: Maze) -> Self {
        let mut settings = Settings::default();
        (settings.clock, settings.countdown_ms) = (ClockStart::FirstMove, 0);
        Self { settings, maze: Some(maze), challenge: Challenge::Trial(name) }
    }

    /// The replay's maze under the replay's rules, against one of its runs.
    pub(super) fn ghost(replay: &Replay, run: &Run) -> Self {
        let mut settings = Settings::default();
        (settings.step_ms, settings.fog, settings.clock) = (replay.step_ms, replay.fog.unwrap_or(0), replay.clock);
        if replay.clock == ClockStart::FirstMove {
            settings.countdown_ms = 0;
        }
        let mut ghost = Track::new(replay, run);
        ghost.name = t!("ghost-name", name = &*run.name).into();
        Self { settings, maze: Some(replay.maze.clone()), challenge: Challenge::Ghost(ghost) }
    }

    pub(super) async fn ghost_of_row(source: &Source, row: &Entry) -> Result<Self, Trouble> {
        let replay = source.replay(&row.race).await?;
        let run = run_of_row(&replay, row).ok_or_else(|| Trouble(t!("ghost-missing")))?;
        Ok(Self::ghost(&replay, &replay.runs[run]))
    }
}

/// Which of the replay's runs set this row of a board.
pub(super) fn run_of_row(replay: &Replay, row: &Entry) -> Option<usize> {
    replay.runs.iter().position(|run| run.time_ms == Some(row.time_ms) && row.run.is_none_or(|id| run.id == Some(id)))
}

impl Rung {
    pub(super) fn level(&self) -> &Level {
        &self.pack.levels[self.index]
    }

    pub(super) fn is_cleared_by(&self, time: Option<RaceMs>) -> bool {
        time.is_some_and(|time| time <= self.level().limit)
    }

    pub(super) fn next(&self) -> Option<Self> {
        Some(Self { index: self.index + 1, ..self.clone() }).filter(|next| next.index < self.pack.levels.len())
    }

    pub(super) fn title(&self) -> String {
        self.level().name.as_ref().map_or_else(|| t!("level-title", number = self.index + 1), ToString::to_string)
    }
}
