//! A maze as far as a file has settled it. Every format ends up here.

use super::assumption::Decision;
use super::error::{Place, Problem, ReadError};
use super::{Assumption, ReadOptions, Reading};
use crate::{Grid, Maze, MazeError, Point, Tile};

pub(super) struct Draft {
    /// With floor where the ends are marked.
    pub(super) grid: Grid,
    pub(super) starts: Vec<Point>,
    pub(super) goals: Vec<Point>,
    /// The start and goal that a header gives, and its place.
    pub(super) header: Option<([Point; 2], Place)>,
    pub(super) is_micromouse: bool,
    pub(super) name: Option<String>,
    pub(super) assumed: Vec<Assumption>,
}

impl Draft {
    pub(super) fn new(grid: Grid) -> Self {
        let (starts, goals, assumed) = Default::default();
        Self { grid, starts, goals, header: None, is_micromouse: false, name: None, assumed }
    }

    /// For a format with only one way to write a wall.
    pub(super) fn with_fixed_walls(width: u16, height: u16, options: &ReadOptions) -> Self {
        let mut draft = Self::new(Grid::filled(width, height, Tile::Floor));
        if options.wall.is_some() {
            draft.assume(Decision::WallNotUsed);
        }
        draft
    }

    #[inline]
    pub(super) fn put(&mut self, point: Point, tile: Tile) {
        match tile {
            Tile::Start => self.starts.push(point),
            Tile::Goal => self.goals.push(point),
            _ => self.grid.set(point, tile),
        }
    }

    pub(super) fn assume(&mut self, decision: Decision) {
        self.assumed.push(Assumption(decision));
    }

    pub(super) fn assume_padding(&mut self, mut short_lines: impl Iterator<Item = usize>) {
        let Some(first_line) = short_lines.next() else { return };
        self.assume(Decision::ShortRows { first_line, more: short_lines.count() });
    }

    /// `locate` finds a tile in the file, for an error's sake.
    pub(super) fn finish(
        mut self,
        options: &ReadOptions,
        locate: impl Fn(Point) -> Option<Place>,
    ) -> Result<Reading, ReadError> {
        self.place_ends(options, &locate)?;
        let maze = Maze::new(self.grid).map_err(|error| {
            let place = match error {
                MazeError::LonePortal(_, point) | MazeError::ThirdPortal(_, point) => locate(point),
                _ => None,
            };
            Problem::Maze(error).at(place)
        })?;
        Ok(Reading { maze, name: self.name, assumed: self.assumed })
    }
}
