//! Changes to tiles that keep the maze valid.

use std::iter;

use mazerace_maze::{Grid, Maze, Point, Portal, Tile};

/// A copy of a maze's tiles that is being changed.
pub(super) struct Edit {
    grid: Grid,
    goals: usize,
}

impl Edit {
    pub(super) fn of(maze: &Maze) -> Self {
        Self { grid: maze.grid().clone(), goals: maze.goals().len() }
    }

    /// Returns false on the start and the last goal, which cannot be covered. Covering a portal removes its twin too.
    pub(super) fn put(&mut self, at: Point, tile: Tile) -> bool {
        match self.grid.get(at) {
            _ if !self.grid.contains(at) => return false,
            Tile::Start => return false,
            Tile::Goal if self.goals == 1 => return false,
            Tile::Goal => self.goals -= 1,
            portal @ Tile::Portal(_) => remove_all(&mut self.grid, portal),
            _ => {}
        }
        self.goals += usize::from(tile == Tile::Goal);
        self.grid.set(at, tile);
        true
    }

    /// Moves the start or a goal. One that lands on the other swaps places with it.
    pub(super) fn move_end(&mut self, from: Point, to: Point) {
        let (end, covered) = (self.grid.get(from), self.grid.get(to));
        if matches!(covered, Tile::Start | Tile::Goal) {
            self.grid.set(from, covered);
            self.grid.set(to, end);
        } else if self.put(to, end) {
            self.grid.set(from, Tile::Floor);
        }
    }

    pub(super) fn finish(self) -> Option<Maze> {
        Maze::new(self.grid).ok()
    }
}

pub(super) fn remove_all(grid: &mut Grid, tile: Tile) {
    for point in grid.points() {
        if grid.get(point) == tile {
            grid.set(point, Tile::Floor);
        }
    }
}

/// The lowest pair of portals that `maze` does not use.
pub(super) fn free_portal(maze: &Maze) -> Option<Portal> {
    let mut free = Vec::from(Portal::ALL);
    for tile in maze.grid().tiles() {
        if let Tile::Portal(used) = tile {
            free.retain(|portal| portal != used);
        }
    }
    free.first().copied()
}

/// The tiles from one point to another, each beside the last: a wall along it has no gap, and a passage can be walked.
pub(super) fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let (across, down) = (u32::from(from.x.abs_diff(to.x)), u32::from(from.y.abs_diff(to.y)));
    let toward = |here: u16, there: u16| if there > here { here + 1 } else { here - 1 };
    iter::successors(Some(from), move |&at| {
        let (gone_across, gone_down) = (u32::from(at.x.abs_diff(from.x)), u32::from(at.y.abs_diff(from.y)));
        let lags_across = (2 * gone_across + 1) * down < (2 * gone_down + 1) * across;
        (at != to).then(|| match lags_across {
            true => Point::new(toward(at.x, to.x), at.y),
            false => Point::new(at.x, toward(at.y, to.y)),
        })
    })
}
