//! Everyone's way through the whole maze.

use egui::{Rect, Stroke, Ui, Vec2};
use mazerace_game::Routes;
use mazerace_game::picture::{PlacedWall, WallMark};
use mazerace_maze::{Maze, Point, Tile};
use mazerace_protocol::{PlayerId, Results};

use crate::window::draw::{Camera, Picture, badge_colour, item, placed_wall, route, tiles_visited};
use crate::window::theme;

pub(super) struct RoutePicture {
    pub(super) maze: Option<Maze>,
    pub(super) shows_best: bool,
    /// The one racer whose route is shown, if not all are.
    pub(super) singled_out: Option<PlayerId>,
    best: Option<Vec<Point>>,
    picture: Picture,
}

impl RoutePicture {
    pub(super) fn new(results: &Results) -> Self {
        let maze = Maze::new(results.rows.clone()).ok();
        Self { maze, shows_best: false, singled_out: None, best: None, picture: Picture::default() }
    }

    pub(super) fn paint(&mut self, ui: &Ui, rect: Rect, routes: Option<&Routes>, walls: &[PlacedWall]) {
        let Some(maze) = &self.maze else { return };
        let (painter, camera) = (ui.painter(), Camera::fit(maze.grid(), rect, ui.pixels_per_point()));
        self.picture.paint(painter, &camera, maze.grid(), 0);
        if self.shows_best {
            let best = self.best.get_or_insert_with(|| {
                tiles_visited(maze, &maze.shortest_path().unwrap_or_default()).into_iter().map(|step| step.at).collect()
            });
            route(painter, &camera, best, Vec2::ZERO, 1.0, theme::GOOD.lerp_to_gamma(theme::FLOOR, 0.6));
        }
        for line in routes.iter().flat_map(|routes| routes.shown(self.singled_out)) {
            route(painter, &camera, line.points, Vec2::splat(line.shift), line.width, badge_colour(line.badge));
        }
        for wall in walls {
            placed_wall(painter, &WallMark { square: camera.square(wall.at), owner: wall.owner, freshness: 0.0 });
        }
        let size = camera.tile.max(10.0);
        for &goal in maze.goals() {
            item(painter, Rect::from_center_size(camera.centre(goal), Vec2::splat(size)), Tile::Goal, true);
        }
        if let Some(setback) = routes.and_then(|routes| routes.debrief.as_ref()?.worst) {
            painter.circle_stroke(camera.centre(setback.at), size, Stroke::new(3.0, theme::BAD));
        }
    }
}
