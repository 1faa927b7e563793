//! A maze to print: black lines on white, with the ends told apart by shape as well as colour.

use crate::file::native::sanitize_name;
use crate::{Maze, Point, Tile};

/// SVG units to a tile. Even, so that a tile's middle is a whole number.
const TILE: u32 = 10;

/// The longer side on paper, in millimetres: within the margins of both A4 and Letter.
const PAGE_MM: f64 = 180.0;

pub(super) fn write(maze: &Maze, name: Option<&str>) -> Vec<u8> {
    let (width, height) = (u32::from(maze.width()) * TILE, u32::from(maze.height()) * TILE);
    let on_paper = |side: u32| f64::from(side) * PAGE_MM / f64::from(width.max(height));
    let title = escape(&name.and_then(sanitize_name).unwrap_or_else(|| "Maze".to_owned()));
    let (start_x, start_y) = middle(maze.start());
    let goals: String =
        maze.goals().iter().map(|&goal| middle(goal)).map(|(x, y)| format!("M{x} {y}m0-6l6 6-6 6-6-6z")).collect();
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{:.1}mm" height="{:.1}mm" viewBox="0 0 {width} {height}">
<title>{title}</title>
<rect width="{width}" height="{height}" fill="#fff"/>
<path fill="none" stroke="#000" stroke-width="{}" stroke-linecap="square" d="{}"/>
<circle cx="{start_x}" cy="{start_y}" r="4.5" fill="#1a9850"/>
<path fill="#d73027" d="{goals}"/>
</svg>
"##,
        on_paper(width),
        on_paper(height),
        if has_thin_walls(maze) { 3 } else { TILE },
        walls(maze),
    )
    .into_bytes()
}

/// Where walls only run between cells they are drawn as lines, which saves ink. Elsewhere a line would leave gaps
/// that look like passages.
fn has_thin_walls(maze: &Maze) -> bool {
    let grid = maze.grid();
    let mut corners_and_cells = grid.points().filter(|point| point.x % 2 == point.y % 2);
    corners_and_cells.all(|point| (grid.get(point) == Tile::Wall) == (point.x % 2 == 0))
}

/// A stroke for each straight stretch of wall.
fn walls(maze: &Maze) -> String {
    let grid = maze.grid();
    let is_wall = |x: u16, y: u16| x < grid.width() && y < grid.height() && grid.get(Point::new(x, y)) == Tile::Wall;
    let mut path = String::new();
    for Point { x, y } in grid.points().filter(|point| is_wall(point.x, point.y)) {
        let (from_left, from_above) = (is_wall(x.wrapping_sub(1), y), is_wall(x, y.wrapping_sub(1)));
        let across = if from_left { 0 } else { (x + 1..).take_while(|&x| is_wall(x, y)).count() as u32 };
        let down = if from_above { 0 } else { (y + 1..).take_while(|&y| is_wall(x, y)).count() as u32 };
        let is_alone = !from_left && !from_above && across + down == 0;
        let (left, top) = middle(Point::new(x, y));
        if across > 0 {
            path += &format!("M{left} {top}h{}", across * TILE);
        }
        if down > 0 {
            path += &format!("M{left} {top}v{}", down * TILE);
        }
        if is_alone {
            // Some programs draw nothing for a stroke of no length.
            path += &format!("M{left} {top}h.01");
        }
    }
    path
}

fn middle(point: Point) -> (u32, u32) {
    (u32::from(point.x) * TILE + TILE / 2, u32::from(point.y) * TILE + TILE / 2)
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
