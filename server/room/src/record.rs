//! What rooms ask to have stored.
//!
//! In JSON these are also the spool's format, so files written by any release must still load.

use std::sync::Arc;

use jiff::{Timestamp, civil::Date};
use mazerace_maze::Maze;
use mazerace_protocol::{Board, ClockStart, KeyTag, PlayerId, PlayerTag, RaceId, RaceMs, Text, TimedStep};
use serde::{Deserialize, Serialize};

/// One change to the database. Making it twice is the same as making it once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the variants explain their fields")]
pub enum Save {
    /// A racer reached a goal.
    Finish(Finish),
    /// A race with a finisher has closed, so its replay may be shown.
    RaceOver { race: RaceId, unfinished: Vec<RunRecord> },
    /// This key has used its try at that day's maze, unless it had already. Only that race and player count.
    DailyTry { day: Date, race: RaceId, key: KeyTag, player: PlayerTag },
    /// A try as released spools hold it, from when it belonged to a key and a name together. No room makes one.
    DailyStart { day: Date, race: RaceId, players: Vec<PlayerTag> },
    /// An upload has been raced, so it no longer expires.
    UploadRaced { id: String },
    /// A player is now shown under another name, also beside these runs. `name` is for the boards, if it changes there.
    Rename { name: Option<Text>, runs: Vec<RenamedRun> },
}

/// A run that is stored, unless its race had no finisher.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RenamedRun {
    /// Its race.
    pub race: RaceId,
    /// Its racer's id in the room.
    pub id: PlayerId,
    /// Their new name in the room.
    pub shown_name: Text,
}

/// A time, with all that its replay needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    /// The race.
    pub race: Arc<RaceRecord>,
    /// Who, and how.
    pub run: RunRecord,
    /// Their time.
    pub time: RaceMs,
    /// When it was set.
    pub finished_at: Timestamp,
}

/// What is fixed about a race from its start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaceRecord {
    /// The race's id.
    pub id: RaceId,
    /// The board of this maze under these rules.
    pub course: Board,
    /// The other board that its settings make it count on.
    pub shared_board: Option<Board>,
    /// The maze.
    pub maze: Maze,
    /// The `step_ms` setting.
    pub step_ms: u32,
    /// The `fog` setting.
    pub fog: u32,
    /// The `clock` setting.
    pub clock: ClockStart,
    /// When the countdown began.
    pub started_at: Timestamp,
}

/// What one racer did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunRecord {
    /// Their id in the room.
    pub id: PlayerId,
    /// Who they are on the boards.
    pub player: PlayerTag,
    /// Their name on the boards.
    pub name: Text,
    /// Their name in the room.
    pub shown_name: Text,
    /// Whether they belong on the bots' boards.
    pub bot: bool,
    /// Their steps.
    pub moves: Vec<TimedStep>,
}

impl RaceRecord {
    /// Every board that it counts on.
    pub(crate) fn boards(&self) -> Vec<Board> {
        [&self.course].into_iter().chain(&self.shared_board).cloned().collect()
    }

    /// How far racers see, under fog.
    pub(crate) fn sight(&self) -> Option<u16> {
        u16::try_from(self.fog).ok().filter(|&tiles| tiles > 0)
    }
}
