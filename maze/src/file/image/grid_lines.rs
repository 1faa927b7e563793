//! Pictures of a sheet of squares, with a thin line between every square and the next.

use std::ops::Range;

use super::edges::transposed;
use crate::{Grid, Point, Tile};

/// A square is at least this many times as wide as a line.
const MIN_SQUARE_TO_LINE: usize = 5;

/// A tile for each square, and the pixel at which each column and each row of them begins.
pub(super) fn squares(pixels: &Grid) -> Option<(Grid, [Vec<usize>; 2])> {
    let (down, line) = [Tile::Wall, Tile::Floor].into_iter().find_map(|line| Some((spans(pixels, line)?, line)))?;
    let across = spans(&transposed(pixels), line)?;
    let mut tiles = Grid::filled(across.len().try_into().ok()?, down.len().try_into().ok()?, Tile::Floor);
    let middle = |span: &Range<usize>| span.start.midpoint(span.end) as u16;
    for at in tiles.points() {
        tiles.set(at, pixels.get(Point::new(middle(&across[usize::from(at.x)]), middle(&down[usize::from(at.y)]))));
    }
    Some((tiles, [across, down].map(|spans| spans.iter().map(|span| span.start).collect())))
}

/// The rows of pixels that each row of squares takes. A row of squares that all look like the `line` shows no edge, and
/// follows from the spacing of the others.
fn spans(pixels: &Grid, line: Tile) -> Option<Vec<Range<usize>>> {
    let is_line = Vec::from_iter(pixels.tile_rows().map(|row| row.iter().all(|&pixel| pixel == line)));
    let (mut seen, mut y) = (Vec::new(), 0);
    for band in is_line.chunk_by(bool::eq) {
        seen.extend((!band[0]).then_some(y..y + band.len()));
        y += band.len();
    }
    let gap = seen.windows(2).map(|pair| pair[1].start - pair[0].end).min()?;
    let side = seen[0].len();
    if side < MIN_SQUARE_TO_LINE * gap || seen.iter().any(|span| span.len().abs_diff(side) > 1) {
        return None;
    }
    let distance = (seen[seen.len() - 1].start - seen[0].start) as f64;
    let pitch = distance / (distance / (side + gap) as f64).round();
    let starts = (0..).map(|index| (seen[0].start as f64 % pitch + f64::from(index) * pitch).round() as usize);
    Some(starts.map(|start| start..start + side).take_while(|span| span.end <= is_line.len() + gap).collect())
}
