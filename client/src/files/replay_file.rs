//! Replays kept on this computer.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::text::Describe;
use jiff::ZonedDateTime;
use mazerace_protocol::{Replay, ReplayError};

use crate::files;
use crate::net::api::MAX_REPLY_BYTES;

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Replay(#[from] ReplayError),
}

pub(crate) fn folder(data_dir: &Path) -> PathBuf {
    data_dir.join("replays")
}

/// Returns where it went. Its name has the date and the winner, and never takes that of another race.
pub(crate) fn save(data_dir: &Path, replay: &Replay) -> io::Result<PathBuf> {
    let harmless = |text: &str| String::from_iter(text.chars().filter(|it| it.is_alphanumeric()).take(20));
    let best = replay.runs.iter().filter_map(|run| Some((run.time_ms?, harmless(&run.name)))).min();
    let winner = best.map(|(time, name)| format!("{name} {}.{:03}s", time.0 / 1000, time.0 % 1000)).unwrap_or_default();
    let now = ZonedDateTime::now();
    let name = format!("{} {winner} ({}).json", now.strftime("%Y-%m-%d %H.%M"), harmless(&replay.race.0));
    let path = folder(data_dir).join(name);
    fs::create_dir_all(folder(data_dir))?;
    files::replace(&path, &serde_json::to_vec(replay)?)?;
    Ok(path)
}

/// Only a replay whose times hold is opened.
pub(crate) fn open(path: &Path) -> Result<Replay, OpenError> {
    let mut json = Vec::new();
    File::open(path)?.take(MAX_REPLY_BYTES as u64).read_to_end(&mut json)?;
    let replay = Replay::decode(&json)?;
    replay.verify()?;
    Ok(replay)
}

/// The saved replays, the newest first.
pub(crate) fn list(data_dir: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(folder(data_dir)).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<PathBuf> = files.filter(|path| path.extension().is_some_and(|kind| kind == "json")).collect();
    files.sort_by(|a, b| b.cmp(a));
    files
}

impl Describe for OpenError {
    fn describe(&self) -> String {
        match self {
            Self::Io(cause) => t!("replay-not-read", cause = cause.to_string()),
            Self::Replay(error) => error.describe(),
        }
    }
}

#[cfg(test)]
mod tests {
    use mazerace_maze::{Direction, Maze};
    use mazerace_protocol::{Board, ClockStart, RaceId, RaceMs, Run};

    use super::*;

    /// Four steps in 400 ms, with this time claimed for them.
    fn replay(time: i64) -> Replay {
        let (maze, moves) =
            (Maze::from_rows(&["S...G"]).unwrap(), [0, 100, 200, 300].map(|at| (RaceMs(at), Direction::Right)));
        Replay {
            race: RaceId("r".into()),
            course: Board::course(&maze, 100, 0, ClockStart::Go),
            maze,
            step_ms: 100,
            clock: ClockStart::Go,
            fog: Some(0),
            runs: vec![Run {
                id: None,
                name: "Ann".into(),
                time_ms: Some(RaceMs(time)),
                steps: 4,
                moves: moves.into(),
            }],
            version: Replay::VERSION,
        }
    }

    #[test]
    fn a_saved_replay_opens_and_stays_in_its_folder_whatever_its_names() {
        let data = tempfile::tempdir().unwrap();
        let mut saved = replay(400);
        saved.race.0 = "../../x".into();
        saved.runs[0].name = "../Zoë?".into();
        let path = save(data.path(), &saved).unwrap();
        assert!(path.to_str().unwrap().ends_with(" Zoë 0.400s (x).json"), "{path:?}");
        assert_eq!(open(&path).unwrap(), saved);
        assert_eq!(list(data.path()), [path]);
    }

    #[test]
    fn a_replay_with_a_false_time_is_not_opened() {
        let data = tempfile::tempdir().unwrap();
        let path = save(data.path(), &replay(399)).unwrap();
        assert!(matches!(open(&path), Err(OpenError::Replay(ReplayError::Run(..)))));
    }
}
