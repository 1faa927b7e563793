//! Collects the tiles, ends and assumptions of a file in any format, and makes a maze of them.

use super::assumption::Assumption;
use super::end_marks::EndMarks;
use super::error::{Place, Problem, ReadError};
use super::options::ReadOptions;
use super::reading::Reading;
use crate::{Grid, Maze, MazeError, Point, Tile};

pub(super) struct MazeBuilder {
    /// With floor where the ends are marked.
    pub(super) grid: Grid,
    pub(super) ends: EndMarks,
    pub(super) name: Option<String>,
    pub(super) assumed: Vec<Assumption>,
}

impl MazeBuilder {
    pub(super) fn new(grid: Grid) -> Self {
        Self { grid, ends: EndMarks::default(), name: None, assumed: Vec::new() }
    }

    /// For a format with only one way to write a wall.
    pub(super) fn with_fixed_walls(grid: Grid, options: &ReadOptions) -> Self {
        let mut builder = Self::new(grid);
        if options.wall.is_some() {
            builder.assume(Assumption::WallNotUsed);
        }
        builder
    }

    #[inline]
    pub(super) fn put(&mut self, point: Point, tile: Tile) {
        match tile {
            Tile::Start => self.ends.starts.push(point),
            Tile::Goal => self.ends.goals.push(point),
            _ => self.grid.set(point, tile),
        }
    }

    pub(super) fn assume(&mut self, assumption: Assumption) {
        self.assumed.push(assumption);
    }

    pub(super) fn assume_padding(&mut self, mut short_lines: impl Iterator<Item = usize>) {
        let Some(first_line) = short_lines.next() else { return };
        self.assume(Assumption::ShortRows { first_line, more: short_lines.count() });
    }

    /// `locate` finds a tile in the file, for error messages.
    pub(super) fn finish(
        mut self,
        options: &ReadOptions,
        locate: impl Fn(Point) -> Option<Place>,
    ) -> Result<Reading, ReadError> {
        let conventions = self.ends.place(&mut self.grid, options, &locate)?;
        self.assumed.extend(conventions);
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
