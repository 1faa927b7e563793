//! Measuring the walls in a picture: how thick they are, how far apart, and where their straight edges lie.

use std::ops::Range;

use crate::{Grid, Point, Tile};

/// The widths of walls or of corridors along the rows are mostly at least this. `None` if no row crosses one.
///
/// The narrowest tenth is left out, since smoothing rounds the corners.
pub(super) fn narrowest(pixels: &Grid, of_walls: bool) -> Option<usize> {
    let mut counts = vec![0_usize; usize::from(pixels.width())];
    for row in pixels.tile_rows() {
        let mut runs = row.chunk_by(|one, next| is_wall(one) == is_wall(next));
        // The picture's sides cut the outer ones off.
        runs.next();
        runs.next_back();
        for run in runs.filter(|run| is_wall(&run[0]) == of_walls) {
            counts[run.len()] += 1;
        }
    }
    let (all, mut seen) = (counts.iter().sum::<usize>(), 0);
    counts.iter().position(|count| {
        seen += count;
        10 * seen > all
    })
}

/// The rows from the first with `min_length` pixels of wall to the last. The tips of lines may stick out of them.
pub(super) fn rows_with_walls(pixels: &Grid, min_length: usize) -> Range<usize> {
    let has_wall = |row: &[Tile]| row.split(|pixel| !is_wall(pixel)).any(|wall| wall.len() >= min_length);
    let mut rows = pixels.tile_rows().enumerate().filter(|(_, row)| has_wall(row)).map(|(y, _)| y);
    rows.next().map_or(0..0, |first| first..rows.last().unwrap_or(first) + 1)
}

/// The ends of `rows`, and each row between them along whose top a wall's edge runs for `min_length` pixels.
/// Edges no more than `blur` apart are one.
pub(super) fn edges(pixels: &Grid, rows: Range<usize>, min_length: usize, blur: usize) -> Vec<usize> {
    let mut edges = vec![rows.start];
    let pairs = pixels.tile_rows().zip(pixels.tile_rows().skip(1));
    for (y, (above, row)) in (1..rows.end.saturating_sub(blur)).zip(pairs) {
        let mut length = 0;
        let is_long = |(one, other)| {
            length = if is_wall(one) == is_wall(other) { 0 } else { length + 1 };
            length >= min_length
        };
        if y > edges[edges.len() - 1] + blur && above.iter().zip(row).any(is_long) {
            edges.push(y);
        }
    }
    edges.push(rows.end);
    edges
}

/// With rows for columns, so that what is measured along rows can be measured down columns.
pub(super) fn transposed(pixels: &Grid) -> Grid {
    let mut transposed = Grid::filled(pixels.height(), pixels.width(), Tile::Floor);
    for point in pixels.points() {
        transposed.set(Point::new(point.y, point.x), pixels.get(point));
    }
    transposed
}

fn is_wall(tile: &Tile) -> bool {
    *tile == Tile::Wall
}
