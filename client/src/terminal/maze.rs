//! A maze in text, two columns a tile, scrolled to keep one racer in view.

use mazerace_game::picture::{Glyph, Ink, Role, Scene, glyph};
use mazerace_maze::{Grid, Point, Tile};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::symbols::Marker;
use ratatui::text::Span;
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Context, Points};

use super::style;

/// Follows the scene's cursor, its hero, or else its leader.
pub(super) fn draw(buffer: &mut Buffer, area: Rect, scene: &Scene) {
    let (chart, grid) = (scene.chart, scene.chart.grid());
    let centre = scene.cursor.or(scene.figures.first().map(|figure| figure.position.at)).unwrap_or(chart.start());
    let (columns, rows) =
        (window(centre.x, grid.width(), area.width / 2), window(centre.y, grid.height(), area.height));
    let mut put = |at: Point, span: Span| {
        if columns.contains(&at.x) && rows.contains(&at.y) {
            buffer.set_span(area.x + 2 * (at.x - columns.start), area.y + (at.y - rows.start), &span, 2);
        }
    };
    let sight = scene.follow.filter(|_| scene.sight > 0).map_or(u32::MAX, |_| scene.sight);
    for at in rows.clone().flat_map(|y| columns.clone().map(move |x| Point::new(x, y))) {
        let is_in_sight = u32::from(at.x.abs_diff(centre.x).max(at.y.abs_diff(centre.y))) <= sight;
        if !grid.is_outside(at) {
            put(at, tile(if chart.is_goal(at) { Tile::Goal } else { grid.get(at) }, is_in_sight));
        }
    }
    for wall in &scene.walls {
        put(wall.at, wall.owner.map_or("╳╳".fg(style::BAD).reversed(), |owner| style::badge(owner).content("▓▓")));
    }
    if let Some(at) = scene.cursor {
        let has_wall = scene.walls.iter().any(|wall| wall.at == at);
        put(at, if has_wall { "▓▓" } else { "[]" }.fg(style::ACCENT).reversed());
    }
    for figure in scene.figures.iter().rev() {
        let badge = style::badge(figure.badge());
        put(figure.position.at, if figure.role == Role::Hero { badge.content("@@").reversed() } else { badge });
    }
}

/// All of a maze, in half blocks if they fit and otherwise in dots.
pub(super) fn draw_whole(buffer: &mut Buffer, area: Rect, grid: &Grid) {
    let fits_blocks = grid.width() <= area.width && grid.height().div_ceil(2) <= area.height;
    let (marker, across, down) = if fits_blocks { (Marker::HalfBlock, 1.0, 2.0) } else { (Marker::Braille, 2.0, 4.0) };
    // A dot for each tile, unless even that is too large.
    let right = (f64::from(area.width) * across).max(grid.width().into()) - 1.0;
    let bottom = (f64::from(area.height) * down).max(grid.height().into()) - 1.0;
    let paint = |canvas: &mut Context| {
        for at in grid.points().filter(|&at| grid.get(at) != Tile::Floor && !grid.is_outside(at)) {
            let color = colour(glyph(grid.get(at), true).ink);
            canvas.draw(&Points { coords: &[(at.x.into(), -f64::from(at.y))], color });
        }
    };
    Canvas::default().marker(marker).x_bounds([0.0, right]).y_bounds([-bottom, 0.0]).paint(paint).render(area, buffer);
}

/// An arrow from the hero toward the nearest goal, which may be off the screen, and their key if they have one.
pub(super) fn bearings(scene: &Scene) -> Option<String> {
    let from = scene.figures.iter().find(|figure| figure.role == Role::Hero)?.position;
    let goal = scene.chart.goals().iter().min_by_key(|goal| goal.distance(from.at))?;
    let side = |to: u16, from: u16| (to.cmp(&from) as i8 + 1) as usize;
    let arrow = [['↖', '↑', '↗'], ['←', '·', '→'], ['↙', '↓', '↘']][side(goal.y, from.at.y)][side(goal.x, from.at.x)];
    Some(format!("{} {arrow}{}", t!("tool-goal"), if from.has_key { "  o╖" } else { "" }))
}

/// The `room` tiles around `centre`, kept within the `total`.
fn window(centre: u16, total: u16, room: u16) -> std::ops::Range<u16> {
    let first = centre.saturating_sub(room / 2).min(total.saturating_sub(room));
    first..total.min(first.saturating_add(room))
}

fn tile(tile: Tile, is_in_sight: bool) -> Span<'static> {
    let Glyph { text, ink, is_bold, is_reversed } = glyph(tile, is_in_sight);
    let span = text.fg(colour(ink));
    let span = if is_bold { span.bold() } else { span };
    if is_reversed { span.reversed() } else { span }
}

fn colour(ink: Ink) -> Color {
    match ink {
        Ink::Wall => style::WALL,
        Ink::Dim => style::REMEMBERED,
        Ink::Accent => style::ACCENT,
        Ink::Good => style::GOOD,
        Ink::Bad => style::BAD,
        Ink::Portal => Color::Magenta,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_view_follows_the_racer_and_stops_at_the_edges() {
        assert_eq!([1, 50, 100].map(|centre| window(centre, 101, 20)), [0..20, 40..60, 81..101]);
        assert_eq!((window(9, 11, 40), window(9, 11, 0)), (0..11, 9..9));
    }

    #[test]
    fn every_tile_of_a_whole_maze_is_shown_in_blocks_or_else_in_dots() {
        let maze = mazerace_maze::file::read(b"#####\n#S#G#\n#...#\n#####", &Default::default()).unwrap().maze;
        let drawn = |width, height| {
            let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
            draw_whole(&mut buffer, Rect::new(0, 0, width, height), maze.grid());
            String::from_iter(buffer.content.iter().map(|cell| cell.symbol()))
        };
        assert_eq!(drawn(6, 2), "█▀█▀█ █▄▄▄█ ");
        assert_eq!(drawn(4, 1), "⣟⣛⡇ ");
    }
}
