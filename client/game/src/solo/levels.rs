//! Levels: the built-in run of growing mazes, and sets of maze files played the same way.

use mazerace_maze::{Algorithm, Maze, Recipe, Seed, Tile};
use mazerace_protocol::limits::MAX_STEPS;
use mazerace_protocol::{Board, ClockStart, RaceMs, Settings, Text};

use crate::Medal;

const BUILT_IN_LEVELS: u16 = 20;
/// A level is the one with the longest way of this many mazes, so that none is a straight run along the edge.
const CANDIDATES: u64 = 6;
/// Added to every limit, so that a short level allows a mistake too.
const GRACE: RaceMs = RaceMs(5000);
/// The server counts from GO and a level from the first step, so the game keeps the limit and the server must not.
const SERVER_TIME_LIMIT_S: u32 = 21_600;

pub struct Pack {
    pub levels: Vec<Level>,
    /// The files that are not levels, each with the reason.
    pub skipped: Vec<Text>,
}

pub struct Level {
    /// Built-in levels have only their number.
    pub name: Option<Text>,
    pub maze: Maze,
    pub fog: u32,
    pub par: RaceMs,
    pub limit: RaceMs,
    /// What progress is kept under, so that it survives renaming or reordering files.
    pub course: Board,
}

impl Pack {
    pub fn built_in() -> Self {
        Self { levels: (1..=BUILT_IN_LEVELS).map(built_in).collect(), skipped: Vec::new() }
    }
}

impl Level {
    /// A player's own maze as a level, or None if it cannot be raced.
    pub fn named(name: Text, maze: Maze) -> Option<Self> {
        Self::new(Some(name), maze, 0, 500)
    }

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
    pub fn settings(&self) -> Settings {
        Settings {
            fog: self.fog,
            clock: ClockStart::FirstMove,
            countdown_ms: 0,
            time_limit_s: SERVER_TIME_LIMIT_S,
            ..Settings::default()
        }
    }

    pub fn medal(&self, time: RaceMs) -> Option<Medal> {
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
    let candidate = |index| {
        recipe.generate(Seed::from_bits(u64::from(number) * CANDIDATES + index)).expect("the built-in sizes are valid")
    };
    let maze = (0..CANDIDATES)
        .map(candidate)
        .max_by_key(|maze| maze.shortest_path().map(|path| path.len()))
        .expect("there are candidates");
    Level::new(None, maze, fog, 600 - 17 * usize::from(number)).expect("generated mazes can be solved")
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
            Pack::built_in().levels.iter().map(|level| level.course.to_string().as_str()[7..11].into()).collect();
        assert_eq!(
            starts.join(" "),
            "5779 1a6a 5d83 2043 6061 19be c422 24cf 210a 5bd7 82de ba10 2bb4 98c1 a0a8 4e68 046b 6b7a b2f1 9ca3"
        );
    }
}
