//! The maze being edited, with its grid, its path and what the pen is holding.

use emath::{Rect, pos2};
use mazerace_maze::Tile;

use super::{Editor, Solution, Tool};
use crate::picture::{Camera, MazeLayer, Picture, palette};

/// Below this many points a tile, grid lines would hide the maze.
const SMALLEST_RULED_TILE: f32 = 10.0;
const SMALLEST_MARK: f32 = 10.0;

/// It is of one document: the next gets another.
#[derive(Default)]
pub struct EditorPicture(MazeLayer);

impl EditorPicture {
    pub fn draw(
        &mut self,
        editor: &mut Editor,
        solution: Option<&Solution>,
        rect: Rect,
        pixels_per_point: f32,
    ) -> Picture {
        let maze = editor.document.maze();
        let camera = editor.zoom.update(maze.grid(), rect, pixels_per_point);
        let mut picture = Picture { shapes: vec![self.0.shape(&camera, maze.grid(), editor.document.revision(), 1.0)] };
        if camera.tile >= SMALLEST_RULED_TILE {
            grid_lines(&mut picture, &camera);
        }
        if let Some(solution) = solution.filter(|_| editor.shows_path()) {
            picture.path(&camera, &solution.path, 0.3, palette::GOOD.mixed(palette::FLOOR, 0.3));
        }
        let pending_portal = editor.pen.pending_portal().map(|(portal, at)| (Tile::Portal(portal), at));
        for (tile, at) in
            pending_portal.into_iter().chain(editor.pen.dragged_end(maze)).chain([(Tile::Start, maze.start())])
        {
            picture.item(tile, camera.centre(at), camera.tile.max(SMALLEST_MARK), true);
        }
        picture.disc(camera.centre(maze.start()), (camera.tile * 0.3).max(3.0), palette::ACCENT);
        if let Some(at) = editor.cursor().filter(|_| editor.tool() != Tool::Pan) {
            picture.outline(camera.square(at).expand(1.0), 4.0, 2.0, palette::ACCENT);
        }
        picture
    }
}

fn grid_lines(picture: &mut Picture, camera: &Camera) {
    let (bounds, colour) = (camera.bounds(), palette::TEXT.faded(0.07));
    let (columns, rows) = camera.visible();
    for x in (columns.start..=columns.end).map(|column| bounds.left() + f32::from(column) * camera.tile) {
        picture.line([pos2(x, bounds.top()), pos2(x, bounds.bottom())], 1.0, colour);
    }
    for y in (rows.start..=rows.end).map(|row| bounds.top() + f32::from(row) * camera.tile) {
        picture.line([pos2(bounds.left(), y), pos2(bounds.right(), y)], 1.0, colour);
    }
}
