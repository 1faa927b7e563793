//! Mazes and routes as SVG. A unit is a tile, and whole coordinates are the middles of tiles.

use std::collections::HashSet;

use maud::{Markup, html};
use mazerace_maze::{Direction, Grid, Maze, Point, Tile};

/// The maze and its shortest path, with empty places for a route.
pub(super) fn maze(maze: &Maze) -> Markup {
    let grid = maze.grid();
    let items = grid.points().filter(|&point| grid.get(point).is_item());
    html! {
        svg.maze viewBox={ "-.5 -.5 " (maze.width()) " " (maze.height()) } role="img" aria-label="The maze and the route" {
            path.walls d=(walls(grid)) {}
            path.shortest d=(Route::new(maze, &maze.shortest_path().unwrap_or_default()).path) {}
            path.route {}
            path.start d=(dot(maze.start())) {}
            path.goal d=(String::from_iter(maze.goals().iter().copied().map(dot))) {}
            @for item in items { text x=(item.x) y=(item.y) { (grid.get(item).to_char()) } }
            path.end {}
        }
    }
}

/// Path data for a racer's moves.
pub(super) struct Route {
    /// Each step is drawn once however often it was taken, so the longest run is no larger than its maze.
    pub(super) path: String,
    pub(super) end: String,
}

impl Route {
    pub(super) fn new(maze: &Maze, moves: &[Direction]) -> Self {
        let (route, mut drawn) = (maze.route(moves), HashSet::new());
        // A step onto a portal or a trap is drawn up to that tile.
        let steps = route.iter().zip(moves).filter_map(|(from, &way)| Some((from.at, from.at.neighbour(way)?)));
        let path = lines(steps.filter(|&(from, to)| drawn.insert((from.min(to), from.max(to)))));
        Self { path, end: dot(route.last().map_or(maze.start(), |end| end.at)) }
    }
}

/// A line between each two neighbouring walls, and a dot for a wall that stands alone.
fn walls(grid: &Grid) -> String {
    let is_wall = |&point: &Point| grid.contains(point) && grid.get(point) == Tile::Wall;
    let link = |from: Point, direction| Some((from, from.neighbour(direction).filter(is_wall)?));
    let by_rows = grid.points().filter(is_wall);
    let by_columns = (0..grid.width()).flat_map(|x| (0..grid.height()).map(move |y| Point::new(x, y))).filter(is_wall);
    let across = by_rows.filter_map(|wall| link(wall, Direction::Right));
    let down = by_columns.filter_map(|wall| link(wall, Direction::Down));
    let is_alone = |&wall: &Point| Direction::ALL.into_iter().all(|direction| link(wall, direction).is_none());
    lines(across.chain(down)) + &String::from_iter(grid.points().filter(is_wall).filter(is_alone).map(dot))
}

/// Joins each pair of neighbouring tiles, with one command for a straight stretch. No pair may retrace another.
fn lines(pairs: impl Iterator<Item = (Point, Point)>) -> String {
    let (mut path, mut pen, mut pairs) = (String::new(), None, pairs.peekable());
    while let Some((from, mut to)) = pairs.next() {
        let is_in_line = |end: Point| end.x == from.x || end.y == from.y;
        while let Some((_, further)) = pairs.next_if(|&(start, end)| start == to && is_in_line(end)) {
            to = further;
        }
        if pen != Some(from) {
            path += &format!("M{} {}", from.x, from.y);
        }
        path += &if from.x == to.x { format!("V{}", to.y) } else { format!("H{}", to.x) };
        pen = Some(to);
    }
    path
}

fn dot(Point { x, y }: Point) -> String {
    format!("M{x} {y}h0")
}

#[cfg(test)]
mod tests {
    use mazerace_maze::Direction::{Down, Left, Right};

    use super::*;

    #[test]
    fn a_route_draws_each_step_once_and_lifts_the_pen_at_a_portal() {
        let maze = Maze::from_rows(&["S..#1.G", "#.1####"]).unwrap();
        let route = Route::new(&maze, &[Right, Right, Left, Right, Left, Down, Right, Right, Right]);
        assert_eq!((&*route.path, &*route.end), ("M0 0H2M1 0V1H2M4 0H6", "M6 0h0"));
        assert_eq!(walls(maze.grid()), "M3 1H6M3 0V1M0 1h0");
    }
}
