//! What one player knows of a maze.

use crate::sight::squares_in_sight;
use crate::step::{Portals, step};
use crate::{Direction, Grid, Maze, Point, Position, Step, Tile};

/// What one player knows of a maze: all of it, or under fog the tiles seen so far. The ends are always known.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Chart {
    grid: Grid,
    start: Point,
    goals: Vec<Point>,
    portals: Portals,
    revision: u64,
}

impl Chart {
    /// A chart of `grid`, which may have unseen tiles.
    pub fn new(grid: Grid, start: Point, mut goals: Vec<Point>) -> Self {
        goals.sort_unstable_by_key(reading_order);
        let mut portals = Portals::default();
        for (point, tile) in grid.special_tiles() {
            if let Tile::Portal(portal) = tile {
                portals.add(portal, point);
            }
        }
        Self { grid, start, goals, portals, revision: 0 }
    }

    /// A chart of `maze` on which no tile has been seen.
    pub fn unseen(maze: &Maze) -> Self {
        Self::new(Grid::filled(maze.width(), maze.height(), Tile::Unseen), maze.start(), maze.goals().to_vec())
    }

    /// The result of a move, by the same rule as [`Maze::step`].
    #[inline]
    pub fn step(&self, from: Position, direction: Direction) -> Step {
        step(&self.grid, self.start, &self.portals, from, direction)
    }

    /// Learns the tiles of `patch`. Its unseen tiles change nothing, and whatever lies outside the chart is ignored.
    pub fn reveal(&mut self, top_left: Point, patch: &Grid) {
        for offset in patch.points() {
            let point = Point::new(top_left.x.saturating_add(offset.x), top_left.y.saturating_add(offset.y));
            self.learn(point, patch.get(offset));
        }
    }

    /// Learns all that a racer at `from` sees of `maze`. That is the square of [`Chart::look`] and, for each portal
    /// in sight, a square around its twin with the sight that is left. So the next `sight` steps are always known.
    ///
    /// Returns a patch for each square that held something new.
    pub fn look_through_portals(&mut self, maze: &Maze, from: Point, sight: u16) -> Vec<(Point, Grid)> {
        let squares = squares_in_sight(maze.portals(), from, sight);
        squares.into_iter().filter_map(|(middle, reach)| self.look(maze, middle, reach)).collect()
    }

    /// Learns the tiles of `maze` up to `sight` tiles from `from` in each direction, through walls but not portals.
    ///
    /// Returns the smallest patch that holds what was new, and its top left. In it, all that was not new is unseen.
    pub fn look(&mut self, maze: &Maze, from: Point, sight: u16) -> Option<(Point, Grid)> {
        let mut new = Vec::new();
        self.learn_square(maze.grid(), from, sight, |point| new.push(point));
        let (top, bottom) = (new.first()?.y, new.last()?.y);
        let (left, right) = (new.iter().map(|point| point.x).min()?, new.iter().map(|point| point.x).max()?);
        let mut patch = Grid::filled(right - left + 1, bottom - top + 1, Tile::Unseen);
        for point in new {
            patch.set(Point::new(point.x - left, point.y - top), self.grid.get(point));
        }
        Some((Point::new(left, top), patch))
    }

    /// The tiles, [`Tile::Unseen`] where they are not known.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Where every racer begins.
    pub fn start(&self) -> Point {
        self.start
    }

    /// The goals, seen or not, in reading order.
    pub fn goals(&self) -> &[Point] {
        &self.goals
    }

    /// Whether standing on `point` finishes the race.
    pub fn is_goal(&self, point: Point) -> bool {
        self.goals.binary_search_by_key(&reading_order(&point), reading_order).is_ok()
    }

    /// A number that grows whenever a tile of this chart changes, so that a picture of it can be cached.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn portals(&self) -> &Portals {
        &self.portals
    }

    /// Copies the tiles of `source` within `sight` of `middle`. Tells `changed` of each new one, in reading order.
    pub(crate) fn learn_square(&mut self, source: &Grid, middle: Point, sight: u16, mut changed: impl FnMut(Point)) {
        let span = |middle: u16, side: u16| middle.saturating_sub(sight)..=middle.saturating_add(sight).min(side - 1);
        let (columns, rows) = (span(middle.x, self.grid.width()), span(middle.y, self.grid.height()));
        for y in rows {
            // Most rows hold nothing new, and comparing them whole is faster.
            if self.grid.row_part(y, &columns) != source.row_part(y, &columns) {
                let row = columns.clone().map(|x| Point::new(x, y));
                for point in row.filter(|&point| self.learn(point, source.get(point))) {
                    changed(point);
                }
            }
        }
    }

    /// Returns whether the chart changed.
    fn learn(&mut self, point: Point, tile: Tile) -> bool {
        let known = self.grid.get(point);
        if tile == known || tile == Tile::Unseen || !self.grid.contains(point) {
            return false;
        }
        if let Tile::Portal(portal) = known {
            self.portals.remove(portal, point);
        }
        if let Tile::Portal(portal) = tile {
            self.portals.add(portal, point);
        }
        self.grid.set(point, tile);
        self.revision += 1;
        true
    }
}

impl From<&Maze> for Chart {
    fn from(maze: &Maze) -> Self {
        Self::new(maze.grid().clone(), maze.start(), maze.goals().to_vec())
    }
}

fn reading_order(point: &Point) -> (u16, u16) {
    (point.y, point.x)
}
