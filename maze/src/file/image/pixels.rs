//! Finding the tiles among an image's pixels: where they begin, and how large each is.

use crate::{Grid, Point, Tile};

/// What a light margin encloses, and its top left corner. With the margin, a path could lead round the outside.
///
/// An image with one pixel a tile and both ends marked is never cropped, since that is how mazes are written.
pub(super) fn without_margin(pixels: &Grid) -> Option<(Point, Grid)> {
    let mut non_floor = pixels.points().filter(|&point| pixels.get(point) != Tile::Floor);
    let first = non_floor.next().filter(|&first| !pixels.on_border(first))?;
    let (corner, end) = non_floor.fold((first, first), |(corner, end), at| {
        (Point::new(corner.x.min(at.x), corner.y), Point::new(end.x.max(at.x), at.y))
    });
    if pixels.on_border(corner) || pixels.on_border(end) {
        return None;
    }
    let mut inside = Grid::filled(end.x - corner.x + 1, end.y - corner.y + 1, Tile::Floor);
    for point in inside.points() {
        inside.set(point, pixels.get(Point::new(corner.x + point.x, corner.y + point.y)));
    }
    let has = |tile| inside.tiles().contains(&tile);
    let is_as_written = has(Tile::Start) && has(Tile::Goal) && scale_of(&inside) == 1;
    (inside.is_framed() && has(Tile::Floor) && !is_as_written).then_some((corner, inside))
}

/// The side of the squares that an enlarged image is made of. It is 1 for any other, and for an image of one colour.
pub(super) fn scale_of(pixels: &Grid) -> u16 {
    let mut scale = gcd(pixels.width(), pixels.height());
    for point in pixels.points() {
        if scale == 1 {
            break;
        }
        let differs = |x, y| pixels.get(Point::new(x, y)) != pixels.get(point);
        if differs(point.x.saturating_sub(1), point.y) {
            scale = gcd(scale, point.x);
        }
        if differs(point.x, point.y.saturating_sub(1)) {
            scale = gcd(scale, point.y);
        }
    }
    if scale == pixels.width().min(pixels.height()) { 1 } else { scale }
}

fn gcd(mut one: u16, mut other: u16) -> u16 {
    while other != 0 {
        (one, other) = (other, one % other);
    }
    one
}
