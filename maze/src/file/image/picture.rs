//! Pictures whose tiles are not all the same size: walls drawn as thin lines, or a screenshot's uneven squares.

use std::ops::Range;

use super::edges::{edges, narrowest, rows_with_walls, transposed};
use super::spacing::{Spacing, Style};
use crate::{Direction, Grid, Point, Tile};

/// The middle of a tile may have one stray pixel in this many.
const NOISE: usize = 16;

pub(super) struct Picture {
    pub(super) tiles: Grid,
    pub(super) style: Style,
    pub(super) has_margin: bool,
    /// Where each column of tiles begins and the last ends, and the same for rows.
    pub(super) bounds: [Vec<usize>; 2],
}

impl Picture {
    /// `None` unless every tile found is plainly wall or plainly not. `corridor` is the width of one along the rows.
    pub(super) fn find(pixels: &Grid, corridor: usize) -> Option<Self> {
        let columns = transposed(pixels);
        let sides = [&columns, pixels];
        let corridor = corridor.min(narrowest(&columns, false)?);
        let wall = sides.iter().filter_map(|side| narrowest(side, true)).min().unwrap_or(corridor);
        let is_even = wall.abs_diff(corridor) <= (corridor / 5).max(1);
        let styles = if is_even { [Style::Squares, Style::Lines] } else { [Style::Lines, Style::Squares] };

        // Longer than the end of a line, and shorter than a wall with rounded corners.
        let min_length = (3 * corridor).div_ceil(4);
        let whole = sides.map(|side| 0..usize::from(side.height()));
        let mut areas = vec![sides.map(|side| rows_with_walls(side, min_length)), whole.clone()];
        areas.dedup();
        areas.into_iter().find_map(|area| {
            let [across, down] =
                [0, 1].map(|it| edges(sides[it], area[it].clone(), min_length, wall.min(corridor) / 4));
            styles.into_iter().flat_map(|style| fits(&across, &down, style)).find_map(|(style, bounds)| {
                let (tiles, has_margin) = (sample(pixels, &bounds, style)?, area != whole);
                // One cell is a room, and the floor round an open field is no margin.
                let is_maze = tiles.width().max(tiles.height()) > 3
                    && (tiles.is_framed() || (style == Style::Squares && !has_margin));
                is_maze.then_some(Self { tiles, style, has_margin, bounds })
            })
        })
    }
}

/// The ways to cut a picture in one style. Each side may have a spacing of its own, if the picture was stretched, or
/// the finer of the two, if no wall happens to show its own.
fn fits(across: &[usize], down: &[usize], style: Style) -> Vec<(Style, [Vec<usize>; 2])> {
    let (Some(one), Some(other)) = (Spacing::of(across, style), Spacing::of(down, style)) else { return Vec::new() };
    let finer = if one.pitch < other.pitch { one } else { other };
    let fit = |[x, y]: [Spacing; 2]| Some((style, [x.bounds(across)?, y.bounds(down)?]));
    [[one, other], [finer; 2]].into_iter().filter_map(fit).collect()
}

fn sample(pixels: &Grid, bounds: &[Vec<usize>; 2], style: Style) -> Option<Grid> {
    let [width, height] = bounds.each_ref().map(|bounds| u16::try_from(bounds.len() - 1).ok());
    let mut tiles = Grid::filled(width?, height?, Tile::Floor);
    let span = |side: usize, at: u16| bounds[side][usize::from(at)]..bounds[side][usize::from(at) + 1];
    // Without the rim, where the ends of lines stick out and edges are smoothed.
    let middle = |span: Range<usize>| span.start + span.len() / 6..span.end - span.len() / 6;
    let count = |wanted: Tile, xs: Range<usize>, ys: Range<usize>| -> usize {
        let row = |y: usize| &pixels.tiles()[y * usize::from(pixels.width())..][xs.clone()];
        ys.map(|y| row(y).iter().filter(|&&pixel| pixel == wanted).count()).sum()
    };

    for point in tiles.points() {
        let (xs, ys) = (middle(span(0, point.x)), middle(span(1, point.y)));
        let (area, dark) = (xs.len() * ys.len(), count(Tile::Wall, xs, ys));
        let is_on_lines = [point.x, point.y].map(|at| at % 2 == 0);
        let tile = match (style, is_on_lines) {
            // A post, whether or not it is drawn.
            (Style::Lines, [true, true]) => Tile::Wall,
            _ if dark * NOISE <= area => Tile::Floor,
            (Style::Lines, [false, false]) => return None,
            _ if (area - dark) * NOISE <= area => Tile::Wall,
            _ => return None,
        };
        tiles.set(point, tile);
    }
    // An opening between two walls in a line is a door, not a post that was left undrawn.
    let is_door = |point: Point| {
        let is_wall =
            |direction| point.neighbour(direction).is_some_and(|it| tiles.contains(it) && tiles.get(it) == Tile::Wall);
        let is_between = |(one, other)| is_wall(one) && is_wall(other);
        tiles.get(point) == Tile::Wall
            && [(Direction::Left, Direction::Right), (Direction::Up, Direction::Down)].into_iter().any(is_between)
            && count(Tile::Wall, middle(span(0, point.x)), middle(span(1, point.y))) == 0
    };
    if tiles.points().any(is_door) {
        return None;
    }
    // A dot may spill into the tiles beside its own.
    for mark in [Tile::Start, Tile::Goal].into_iter().filter(|mark| pixels.tiles().contains(mark)) {
        let marked = |point: Point| count(mark, span(0, point.x), span(1, point.y));
        let most = tiles.points().map(marked).max().unwrap_or(0);
        for point in tiles.points().filter(|&point| 2 * marked(point) > most) {
            if tiles.get(point) != Tile::Floor {
                return None;
            }
            tiles.set(point, mark);
        }
    }
    Some(tiles)
}
