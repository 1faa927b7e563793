//! Choosing how an image is cut into tiles: as pixels or equal squares, or else as a picture.

use super::edges::narrowest;
use super::grid_lines;
use super::picture::Picture;
use super::pixels::{scale_of, without_margin};
use super::spacing::Style;
use crate::file::assumption::Assumption;
use crate::file::end_marks::MAX_USUAL_GOALS;
use crate::file::error::Problem;
use crate::file::options::ReadOptions;
use crate::{Grid, Point, Tile};

/// With corridors or walls this wide, in an image this large, a pixel is not meant as a tile.
const MIN_DRAWN_WIDTH: usize = 4;
const MIN_DRAWN_SIDE: u16 = 33;

pub(super) struct Tiling {
    pub(super) tiles: Grid,
    pub(super) assumed: Vec<Assumption>,
    /// The pixel at which each column of tiles begins, and each row.
    bounds: [Vec<usize>; 2],
}

impl Tiling {
    pub(super) fn find(pixels: &Grid, options: &ReadOptions) -> Result<Self, Problem> {
        if let Some((tiles, bounds)) = grid_lines::squares(pixels) {
            return Ok(Self { tiles, assumed: vec![Assumption::GridLines], bounds });
        }
        let inside = without_margin(pixels);
        let (corner, cropped) = inside.as_ref().map_or((Point::default(), pixels), |(corner, it)| (*corner, it));
        let scale = scale_of(cropped);
        let squares = || Self::of_squares(cropped, corner, scale);

        // A start that fills one square, or a corridor one square wide, shows that the squares are the tiles.
        if count(cropped, Tile::Start) == usize::from(scale).pow(2) {
            return Ok(squares());
        }
        let Some(corridor) = narrowest(cropped, false).filter(|&it| it > scale.into()) else { return Ok(squares()) };
        let Some(picture) = Picture::find(pixels, corridor) else {
            let widest = corridor.max(narrowest(cropped, true).unwrap_or(0));
            let is_drawn = widest >= MIN_DRAWN_WIDTH * usize::from(scale)
                && cropped.width().max(cropped.height()) / scale >= MIN_DRAWN_SIDE;
            let has_ends = options.start.is_some() && options.goal.is_some();
            return if is_drawn && !has_ends { Err(Problem::NoGridInImage) } else { Ok(squares()) };
        };
        if picture.tiles.tiles().len() == cropped.tiles().len() / usize::from(scale).pow(2) {
            return Ok(squares());
        }
        let goals = count(&picture.tiles, Tile::Goal);
        if goals > MAX_USUAL_GOALS && options.goal.is_none() {
            return Err(Problem::ManyRedTiles(goals));
        }
        let kind = if picture.style == Style::Lines { Assumption::WallLines } else { Assumption::UnevenSquares };
        let assumed = picture.has_margin.then_some(Assumption::ImageMargin).into_iter().chain([kind]).collect();
        Ok(Self { tiles: picture.tiles, assumed, bounds: picture.bounds })
    }

    /// `corner` is where `pixels` lie in the whole image.
    fn of_squares(pixels: &Grid, corner: Point, scale: u16) -> Self {
        let mut tiles = Grid::filled(pixels.width() / scale, pixels.height() / scale, Tile::Floor);
        for point in tiles.points() {
            tiles.set(point, pixels.get(Point::new(point.x * scale, point.y * scale)));
        }
        let bounds = [(corner.x, tiles.width()), (corner.y, tiles.height())]
            .map(|(first, count)| (0..count).map(|tile| usize::from(first + tile * scale)).collect());
        let margin = (corner != Point::default()).then_some(Assumption::ImageMargin);
        let assumed = margin.into_iter().chain((scale > 1).then_some(Assumption::ScaledImage(scale))).collect();
        Self { tiles, assumed, bounds }
    }

    /// The top left pixel of a tile.
    pub(super) fn pixel(&self, tile: Point) -> Option<Point> {
        let bound = |side: usize, at: u16| u16::try_from(*self.bounds[side].get(usize::from(at))?).ok();
        Some(Point::new(bound(0, tile.x)?, bound(1, tile.y)?))
    }
}

fn count(grid: &Grid, wanted: Tile) -> usize {
    grid.tiles().iter().filter(|&&tile| tile == wanted).count()
}
