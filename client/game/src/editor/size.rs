//! Blank mazes, and mazes at another size.

use std::ops::RangeInclusive;

use mazerace_maze::{Grid, Maze, Point, Portal, Recipe, Tile};
use mazerace_protocol::limits::MAX_RACE_SIDE_TILES;

use super::edits::remove_all;

/// The widths and heights that the editor allows, in tiles.
pub(super) const SIDES: RangeInclusive<u16> = *Recipe::SIDES.start()..=MAX_RACE_SIDE_TILES;

/// Floor inside an outer wall, with the start and the goal in opposite corners.
pub fn blank(width: u16, height: u16) -> Maze {
    let mut grid = empty(width, height, true);
    grid.set(Point::new(1, 1), Tile::Start);
    grid.set(far_corner(&grid), Tile::Goal);
    Maze::new(grid).expect("the smallest maze has two corners")
}

/// Keeps the top left. An outer wall moves with the edge, and a start or last goal that is cut off is brought inside.
pub(super) fn resized(maze: &Maze, width: u16, height: u16) -> Maze {
    let old = maze.grid();
    let edge: Vec<Tile> = old.points().filter(|&at| is_on_edge(old, at)).map(|at| old.get(at)).collect();
    let walled = 2 * edge.iter().filter(|&&tile| tile == Tile::Wall).count() > edge.len();
    let mut grid = empty(width, height, walled);
    for at in grid.points().filter(|&at| old.contains(at)) {
        let edge_has_moved = walled && is_on_edge(old, at) != is_on_edge(&grid, at);
        if !(edge_has_moved && matches!(old.get(at), Tile::Wall | Tile::Floor)) {
            grid.set(at, old.get(at));
        }
    }

    let corner = far_corner(&grid);
    let inside = |at: Point| Point::new(at.x.min(corner.x), at.y.min(corner.y));
    let start = if grid.contains(maze.start()) { maze.start() } else { inside(maze.start()) };
    grid.set(start, Tile::Start);
    if !grid.tiles().contains(&Tile::Goal) {
        let places = [inside(maze.goals()[0]), corner, Point::new(1, 1)];
        grid.set(places.into_iter().find(|&at| at != start).unwrap_or(corner), Tile::Goal);
    }
    let portals: Vec<Tile> = grid.tiles().iter().copied().filter(|tile| matches!(tile, Tile::Portal(_))).collect();
    for portal in Portal::ALL.map(Tile::Portal) {
        if portals.iter().filter(|&&tile| tile == portal).count() == 1 {
            remove_all(&mut grid, portal);
        }
    }
    Maze::new(grid).expect("there is one start, a goal, and no portal without its twin")
}

fn empty(width: u16, height: u16, walled: bool) -> Grid {
    let side = |wanted: u16| wanted.clamp(*SIDES.start(), *SIDES.end());
    let mut grid = Grid::filled(side(width), side(height), Tile::Floor);
    for at in grid.points() {
        if walled && is_on_edge(&grid, at) {
            grid.set(at, Tile::Wall);
        }
    }
    grid
}

fn is_on_edge(grid: &Grid, at: Point) -> bool {
    at.x == 0 || at.y == 0 || at.x == grid.width() - 1 || at.y == grid.height() - 1
}

fn far_corner(grid: &Grid) -> Point {
    Point::new(grid.width() - 2, grid.height() - 2)
}
