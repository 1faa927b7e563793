//! Between tiles and the screen.

use std::ops::Range;

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use mazerace_maze::{Direction, Grid, Point, Tile};

/// A tiny maze is not blown up past this many points a tile.
const LARGEST_TILE: f32 = 64.0;
/// Below this many points a tile, strokes blur together and there are too many of them.
const SMALLEST_DETAILED_TILE: f32 = 4.0;

/// A view of a grid. A place on the grid is measured in tiles, with whole numbers at their centres.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// The screen position of the grid's top left corner.
    pub origin: Pos2,
    /// The side of a tile, in points.
    pub tile: f32,
    pub viewport: Rect,
    pub(super) pixels_per_point: f32,
    size: Vec2,
}

impl Camera {
    /// The whole grid, as large as fits. Tiles are whole pixels where they can be, so that all walls are alike.
    pub fn fit(grid: &Grid, viewport: Rect, pixels_per_point: f32) -> Self {
        let pixels = (viewport.size() / size(grid)).min_elem().clamp(0.01, LARGEST_TILE) * pixels_per_point;
        let tile = if pixels >= 4.0 { pixels.floor() } else { pixels } / pixels_per_point;
        Self::around(grid, viewport, tile, Pos2::ZERO, pixels_per_point)
    }

    /// Tiles of the given size, with `place` as near the middle as the grid's edges allow.
    pub fn around(grid: &Grid, viewport: Rect, tile: f32, place: Pos2, pixels_per_point: f32) -> Self {
        let size = size(grid);
        let mut origin = viewport.center() - size * tile / 2.0;
        for axis in 0..2 {
            let overflow = size[axis] * tile - viewport.size()[axis];
            if overflow > 0.0 {
                let wanted = viewport.center()[axis] - (place[axis] + 0.5) * tile;
                origin[axis] = wanted.clamp(viewport.min[axis] - overflow, viewport.min[axis]);
            }
        }
        Self { origin: (origin * pixels_per_point).round() / pixels_per_point, tile, viewport, pixels_per_point, size }
    }

    /// The same view, elsewhere on the screen.
    pub(super) fn moved(self, by: Vec2) -> Self {
        Self { origin: self.origin + by, viewport: self.viewport.translate(by), ..self }
    }

    /// Whether tiles are large enough to be drawn one by one.
    pub(crate) fn is_detailed(&self) -> bool {
        self.tile >= SMALLEST_DETAILED_TILE
    }

    pub fn to_screen(self, place: Pos2) -> Pos2 {
        self.origin + (place.to_vec2() + Vec2::splat(0.5)) * self.tile
    }

    pub fn to_place(self, screen: Pos2) -> Pos2 {
        ((screen - self.origin) / self.tile - Vec2::splat(0.5)).to_pos2()
    }

    pub fn nearest_tile(&self, screen: Pos2) -> Point {
        let place = self.to_place(screen).round().clamp(Pos2::ZERO, (self.size - Vec2::splat(1.0)).to_pos2());
        Point::new(place.x as u16, place.y as u16)
    }

    /// The floor tile that a finger at `screen` is likely to mean, since tiles can be smaller than fingers.
    pub(crate) fn nearest_floor(&self, grid: &Grid, screen: Pos2) -> Point {
        let under = self.nearest_tile(screen);
        let around = [under].into_iter().chain(Direction::ALL.into_iter().filter_map(|way| under.neighbour(way)));
        let distance = |at: &Point| self.centre(*at).distance_sq(screen);
        around
            .filter(|&at| grid.get(at) == Tile::Floor)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .unwrap_or(under)
    }

    pub fn centre(&self, point: Point) -> Pos2 {
        self.to_screen(place(point))
    }

    pub fn square(&self, point: Point) -> Rect {
        Rect::from_center_size(self.centre(point), Vec2::splat(self.tile))
    }

    /// Where the whole grid is, in view or not.
    pub fn bounds(&self) -> Rect {
        Rect::from_min_size(self.origin, self.size * self.tile)
    }

    /// The columns and rows in view, and one more all round.
    pub fn visible(&self) -> (Range<u16>, Range<u16>) {
        let first = ((self.viewport.min - self.origin) / self.tile - Vec2::splat(1.0)).max(Vec2::ZERO);
        let end = ((self.viewport.max - self.origin) / self.tile + Vec2::splat(2.0)).min(self.size);
        (first.x as u16..end.x as u16, first.y as u16..end.y as u16)
    }
}

pub(super) fn place(point: Point) -> Pos2 {
    pos2(point.x.into(), point.y.into())
}

fn size(grid: &Grid) -> Vec2 {
    vec2(grid.width().into(), grid.height().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    const VIEWPORT: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(800.0, 600.0));

    #[test]
    fn a_fitted_maze_is_centred_on_whole_pixels() {
        let camera = Camera::fit(&Grid::filled(31, 31, Tile::Floor), VIEWPORT, 2.0);
        assert_eq!((camera.tile, camera.origin), (19.0, pos2(105.5, 5.5)));
    }

    #[test]
    fn a_tap_on_a_wall_goes_to_the_floor_on_that_side_of_it() {
        let grid = Grid::from_rows(&[".#."]).unwrap();
        let camera = Camera::fit(&grid, VIEWPORT, 1.0);
        assert_eq!([0.8, 1.2].map(|x| camera.nearest_floor(&grid, camera.to_screen(pos2(x, 0.0))).x), [0, 2]);
    }

    #[test]
    fn a_following_camera_stops_at_the_edges_and_sees_only_its_part() {
        let grid = Grid::filled(513, 513, Tile::Floor);
        assert_eq!(Camera::around(&grid, VIEWPORT, 20.0, pos2(1.0, 1.0), 1.0).origin, Pos2::ZERO);
        let camera = Camera::around(&grid, VIEWPORT, 20.0, pos2(100.0, 511.0), 1.0);
        assert_eq!(camera.centre(Point::new(100, 511)), pos2(400.0, 570.0));
        assert_eq!(camera.visible(), (79..122, 482..513));
    }
}
