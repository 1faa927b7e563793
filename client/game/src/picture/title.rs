//! The title screen's picture: a race, caught in the middle. It stands still, so that the menu costs nothing.

use emath::Rect;
use mazerace_maze::{Difficulty, Explorer, Maze, Point, Position, Seed, Strategy};
use mazerace_protocol::Look;

use super::{Camera, Colour, MazeLayer, Picture, palette};
use crate::Badge;

/// Each racer's way of finding the goal, and how many steps they have taken.
const FIELD: [(Strategy, usize); 4] =
    [(Strategy::Perfect, 50), (Strategy::Frontier, 39), (Strategy::Tremaux, 44), (Strategy::Wall, 30)];

pub struct TitlePicture {
    maze: Maze,
    routes: [Vec<Point>; FIELD.len()],
    layer: MazeLayer,
}

impl TitlePicture {
    pub fn new(seed: Seed) -> Self {
        let maze = Difficulty::Easy.generate(seed);
        let routes = FIELD.map(|(strategy, steps)| {
            let (mut explorer, chart) = (Explorer::new(strategy, seed), (&maze).into());
            let step = |&from: &Position| maze.step(from, explorer.next_step(&chart, from)?);
            std::iter::successors(Some(Position::new(maze.start())), step)
                .take(steps)
                .map(|position| position.at)
                .collect()
        });
        Self { maze, routes, layer: MazeLayer::default() }
    }

    pub fn draw(&mut self, rect: Rect, pixels_per_point: f32) -> Picture {
        let camera = Camera::fit(self.maze.grid(), rect, pixels_per_point);
        let mut picture = Picture { shapes: vec![self.layer.shape(&camera, self.maze.grid(), 0, 1.0)] };
        let racers = || self.routes.iter().enumerate().rev().map(|(index, points)| (index as u16, points));
        for (index, points) in racers() {
            let colour = Colour::from(Badge::from(Look(index))).mixed(palette::FLOOR, 0.25);
            picture.route(&camera, points, 0.2 * f32::from(index) - 0.3, 0.13, colour);
        }
        for (badge, &last) in racers().filter_map(|(index, points)| Some((Badge::from(Look(index)), points.last()?))) {
            picture.symbol(badge.symbol, camera.centre(last), camera.tile * 0.58, palette::GROUND);
            picture.symbol(badge.symbol, camera.centre(last), camera.tile * 0.48, badge.into());
        }
        picture
    }
}
