//! A grid that can be played.

use serde::{Deserialize, Serialize, Serializer};

use crate::generate::open_dead_ends;
use crate::rng::{StableRng, Stream};
use crate::search::Search;
use crate::step::{Portals, step};
use crate::{Direction, Grid, GridError, Point, Portal, Position, Seed, Tile};

/// A grid with one start, one or more goals, portals in pairs and nothing unseen. It need not be solvable.
///
/// In JSON it is an array of strings, one a row.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Grid")]
pub struct Maze {
    grid: Grid,
    start: Point,
    goals: Vec<Point>,
    portals: Portals,
    has_items: bool,
}

/// Why a grid is not a maze.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum MazeError {
    /// The rows are not even a grid.
    #[error(transparent)]
    Grid(#[from] GridError),
    /// No tile is the start.
    #[error("there is no start")]
    NoStart,
    /// The first two starts.
    #[error("there are two starts, at {0} and {1}")]
    TwoStarts(Point, Point),
    /// No tile is a goal.
    #[error("there is no goal")]
    NoGoal,
    /// The only portal of its digit.
    #[error("portal {digit} at {1} has no twin", digit = .0.digit())]
    LonePortal(Portal, Point),
    /// The third portal of its digit.
    #[error("there is a third portal {digit} at {1}, but portals come in pairs", digit = .0.digit())]
    ThirdPortal(Portal, Point),
    /// A tile hidden by fog.
    #[error("the tile at {0} is unseen")]
    Unseen(Point),
}

impl Maze {
    /// Checks that `grid` can be played.
    pub fn new(grid: Grid) -> Result<Self, MazeError> {
        let (mut start, mut goals, mut portals, mut has_items) = (None, Vec::new(), Portals::default(), false);
        for (point, tile) in grid.special_tiles() {
            has_items |= tile.is_item();
            match (tile, start) {
                (Tile::Start, None) => start = Some(point),
                (Tile::Start, Some(first)) => return Err(MazeError::TwoStarts(first, point)),
                (Tile::Goal, _) => goals.push(point),
                (Tile::Portal(portal), _) if !portals.add(portal, point) => {
                    return Err(MazeError::ThirdPortal(portal, point));
                }
                (Tile::Unseen, _) => return Err(MazeError::Unseen(point)),
                _ => {}
            }
        }
        let start = start.ok_or(MazeError::NoStart)?;
        if goals.is_empty() {
            return Err(MazeError::NoGoal);
        }
        if let Some((portal, point)) = portals.unpaired() {
            return Err(MazeError::LonePortal(portal, point));
        }
        Ok(Self { grid, start, goals, portals, has_items })
    }

    /// Reads rows of tile characters, such as `"#S.G#"`.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, MazeError> {
        Self::new(Grid::from_rows(rows)?)
    }

    /// Where a move ends, or `None` if it is blocked.
    #[inline]
    pub fn step(&self, from: Position, direction: Direction) -> Option<Position> {
        step(&self.grid, self.start, &self.portals, from, direction).moved()
    }

    /// The moves of a shortest path from the start to a goal, if there is one.
    pub fn shortest_path(&self) -> Option<Vec<Direction>> {
        let mut search = Search::new(&self.grid);
        let step = |from, direction| self.step(from, direction);
        let goal = search.breadth_first(Position::new(self.start), step, |position| self.is_goal(position.at))?;
        Some(search.moves_to(goal))
    }

    /// Where `moves` take a racer: the start, then the position after each step. Blocked moves add nothing.
    pub fn route(&self, moves: &[Direction]) -> Vec<Position> {
        let mut route = vec![Position::new(self.start)];
        for &direction in moves {
            route.extend(self.step(route[route.len() - 1], direction));
        }
        route
    }

    /// The same maze with `percent` of its dead ends opened into loops. A seed opens the same ones in every release.
    pub fn with_loops(mut self, percent: u8, seed: Seed) -> Self {
        open_dead_ends(&mut self.grid, percent.min(100), &mut StableRng::new(seed, Stream::Loops));
        self
    }

    /// The tiles.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The tiles, to be changed.
    pub fn into_grid(self) -> Grid {
        self.grid
    }

    /// The number of columns.
    pub fn width(&self) -> u16 {
        self.grid.width()
    }

    /// The number of rows.
    pub fn height(&self) -> u16 {
        self.grid.height()
    }

    /// Where every racer begins.
    pub fn start(&self) -> Point {
        self.start
    }

    /// The goals, in reading order; never empty.
    pub fn goals(&self) -> &[Point] {
        &self.goals
    }

    /// Whether standing on `point` finishes the race.
    #[inline]
    pub fn is_goal(&self, point: Point) -> bool {
        self.grid.get(point) == Tile::Goal
    }

    /// Whether there is any key, door, trap or portal.
    pub fn has_items(&self) -> bool {
        self.has_items
    }

    pub(crate) fn portals(&self) -> &Portals {
        &self.portals
    }
}

impl TryFrom<Grid> for Maze {
    type Error = MazeError;

    fn try_from(grid: Grid) -> Result<Self, MazeError> {
        Self::new(grid)
    }
}

impl Serialize for Maze {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.grid.serialize(serializer)
    }
}
