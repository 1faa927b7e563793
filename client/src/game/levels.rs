//! Levels: the built-in run of growing mazes, and folders of maze files played the same way.

use std::path::{Path, PathBuf};
use std::{fs, io};

use mazerace_maze::file::{self, ReadOptions};
use mazerace_maze::{Algorithm, Maze, Recipe, Seed, Tile};
use mazerace_protocol::limits::{MAX_RACE_SIDE_TILES, MAX_STEPS, MAX_UPLOAD_BYTES};
use mazerace_protocol::{Board, ClockStart, RaceMs, Settings, Text};

use super::Medal;
use crate::text::Describe;

const BUILT_IN_LEVELS: u16 = 20;
/// A level is the one with the longest way of this many mazes, so that none is a straight run along the edge.
const DRAWS: u64 = 6;
const MAX_PACK_FILES: usize = 200;
/// Added to every limit, so that a short level allows a mistake too.
const GRACE: RaceMs = RaceMs(5000);
/// The server counts from GO and a level from the first step, so the game keeps the limit and the server must not.
const SERVER_TIME_LIMIT_S: u32 = 21_600;

pub(crate) struct Pack {
    pub(crate) levels: Vec<Level>,
    /// The files that are not levels, each with the reason.
    pub(crate) skipped: Vec<Text>,
}

pub(crate) struct Level {
    /// Built-in levels have only their number.
    pub(crate) name: Option<Text>,
    pub(crate) maze: Maze,
    pub(crate) fog: u32,
    pub(crate) par: RaceMs,
    pub(crate) limit: RaceMs,
    /// What progress is kept under, so that it survives renaming or reordering files.
    pub(crate) course: Board,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot list {}: {cause}", folder.display())]
pub(crate) struct PackError {
    pub(crate) folder: PathBuf,
    pub(crate) cause: io::Error,
}

impl Pack {
    pub(crate) fn built_in() -> Self {
        Self { levels: (1..=BUILT_IN_LEVELS).map(built_in).collect(), skipped: Vec::new() }
    }

    /// Each maze file in `folder`, in the order of their names, with `2` before `10`.
    pub(crate) fn read(folder: &Path) -> Result<Self, PackError> {
        let entries = fs::read_dir(folder).map_err(|cause| PackError { folder: folder.into(), cause })?;
        let mut files: Vec<PathBuf> =
            entries.flatten().map(|entry| entry.path()).filter(|path| path.is_file()).collect();
        files.sort_by_cached_key(|path| natural_order(&path.to_string_lossy()));
        let mut pack = Self { levels: Vec::new(), skipped: Vec::new() };
        for (index, path) in files.iter().enumerate() {
            let level =
                if index < MAX_PACK_FILES { from_file(path) } else { Err(t!("pack-full", most = MAX_PACK_FILES)) };
            match level {
                Ok(level) => pack.levels.push(level),
                Err(reason) => {
                    pack.skipped.push(format!("{}: {reason}", path.file_name().unwrap_or_default().display()).into())
                }
            }
        }
        Ok(pack)
    }
}

impl Level {
    /// None if the maze cannot be raced. The limit allows `slack_percent` of par.
    fn new(name: Option<Text>, maze: Maze, fog: u32, slack_percent: usize) -> Option<Self> {
        let pace = RaceMs::from(Settings::STANDARD_STEP_MS);
        let par = pace.times(maze.shortest_path().filter(|path| path.len() <= MAX_STEPS as usize)?.len());
        // Under fog, no skill saves a racer from looking into a good part of the maze.
        let floor = maze.grid().tiles().iter().filter(|&&tile| tile != Tile::Wall).count();
        let search = pace.times(if fog > 0 { floor / 2 } else { 0 });
        let limit = RaceMs((par.times(slack_percent).0 / 100 + search.0 + GRACE.0) / 1000 * 1000);
        let course = Board::course(&maze, Settings::STANDARD_STEP_MS, fog, ClockStart::FirstMove);
        Some(Self { name, maze, fog, par, limit, course })
    }

    /// The rules that it is raced under, but for the maze.
    pub(crate) fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        (settings.fog, settings.clock) = (self.fog, ClockStart::FirstMove);
        (settings.countdown_ms, settings.time_limit_s) = (0, SERVER_TIME_LIMIT_S);
        settings
    }

    pub(crate) fn medal(&self, time: RaceMs) -> Option<Medal> {
        Medal::earned(time, self.par, self.fog > 0)
    }
}

/// Players' progress is kept by course, so none of these may ever change.
fn built_in(number: u16) -> Level {
    let side = 11 + 2 * number;
    let algorithm = [Algorithm::Wilson, Algorithm::Backtracker, Algorithm::Kruskal][usize::from(number) % 3];
    let braid = if number >= 4 { 20 } else { 0 };
    let items = number >= 8 && !number.is_multiple_of(3);
    let fog = match number {
        6 | 9 => 5,
        12 | 15 | 18 | 20 => 4,
        _ => 0,
    };
    let recipe = Recipe { algorithm, width: side, height: side, braid, items, ..Recipe::default() };
    let draw = |index| {
        recipe.generate(Seed::from_bits(u64::from(number) * DRAWS + index)).expect("the built-in sizes are valid")
    };
    let maze =
        (0..DRAWS).map(draw).max_by_key(|maze| maze.shortest_path().map(|path| path.len())).expect("there are draws");
    Level::new(None, maze, fog, 600 - 17 * usize::from(number)).expect("generated mazes can be solved")
}

fn from_file(path: &Path) -> Result<Level, String> {
    if fs::metadata(path).is_ok_and(|file| file.len() > MAX_UPLOAD_BYTES as u64) {
        return Err(t!("pack-file-too-large"));
    }
    let options = ReadOptions { max_side: MAX_RACE_SIDE_TILES, ..ReadOptions::default() };
    let bytes = fs::read(path).map_err(|error| error.to_string())?;
    let reading = file::read(&bytes, &options).map_err(|error| error.describe())?;
    let name = reading.name.unwrap_or_else(|| path.file_stem().unwrap_or_default().to_string_lossy().into());
    Level::new(Some(name.into()), reading.maze, 0, 500).ok_or_else(|| t!("pack-unsolvable"))
}

/// Pads each number, so that text order is number order.
fn natural_order(name: &str) -> String {
    let letters: Vec<char> = name.to_lowercase().chars().collect();
    let stretches = letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
    stretches
        .map(|text| if text.starts_with(|c: char| c.is_ascii_digit()) { format!("{text:0>20}") } else { text })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_levels_grow_and_bring_in_fog_and_items() {
        let levels = Pack::built_in().levels;
        assert!((1..).zip(&levels).all(|(number, level)| level.maze.width() == 11 + 2 * number));
        assert_eq!(levels.iter().position(|level| level.fog > 0), Some(5));
        assert_eq!(levels.iter().position(|level| level.maze.has_items()), Some(7));
        let slack = |level: &Level| level.limit.0 as f32 / level.par.0 as f32;
        assert!(slack(&levels[0]) > 6.0 && slack(&levels[18]) < 3.5);
    }

    #[test]
    fn the_built_in_courses_never_change() {
        let starts: Vec<String> =
            Pack::built_in().levels.iter().map(|level| level.course.as_str()[7..11].into()).collect();
        assert_eq!(
            starts.join(" "),
            "5779 1a6a 5d83 2043 6061 19be c422 24cf 210a 5bd7 82de ba10 2bb4 98c1 a0a8 4e68 046b 6b7a b2f1 9ca3"
        );
    }

    #[test]
    fn a_folder_plays_in_number_order_and_says_what_it_left_out() {
        let folder = tempfile::tempdir().unwrap();
        let files = [("10.maze", "S..G"), ("2.maze", "S.G"), ("3.maze", "S#G")];
        for (name, row) in files {
            fs::write(folder.path().join(name), format!("mazerace 1\n{row}\n")).unwrap();
        }
        fs::write(folder.path().join("notes.txt"), "These are my levels.").unwrap();

        let pack = Pack::read(folder.path()).unwrap();
        let levels: Vec<_> = pack.levels.iter().map(|level| (level.name.as_deref().unwrap(), level.par.0)).collect();
        assert_eq!(levels, [("2", 200), ("10", 300)]);
        let skipped: Vec<_> = pack.skipped.iter().map(|reason| reason.split(':').next().unwrap()).collect();
        assert_eq!(skipped, ["3.maze", "notes.txt"]);
    }
}
