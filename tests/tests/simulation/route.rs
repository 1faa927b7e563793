//! The way that a simulated person means to go.

use std::collections::HashMap;

use mazerace_maze::{Direction, Distances, Maze, Position};
use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

const WRONG_TURNING_TILES: usize = 8;

/// The shortest way from anywhere, except for wrong turnings that are each taken once.
pub(crate) struct Route {
    pub(crate) maze: Maze,
    distances: Distances,
    mistakes: HashMap<Position, Direction>,
}

impl Route {
    pub(crate) fn new(maze: Maze, wrong_turnings: f64, rng: &mut ChaCha8Rng) -> Self {
        let mut route = Self { distances: Distances::new(&maze), maze, mistakes: HashMap::new() };
        let (mut at, mut heading) = (Position::new(route.maze.start()), None);
        for right_way in route.maze.shortest_path().unwrap() {
            let wrong_way = route.exits(at, heading).into_iter().find(|&exit| exit != right_way);
            let (mut lost, mut way) = (at, wrong_way.filter(|_| rng.random_bool(wrong_turnings)));
            for _ in 0..WRONG_TURNING_TILES {
                let Some(direction) = way.filter(|&way| route.is_plain_step(lost, way)) else { break };
                route.mistakes.insert(lost, direction);
                lost = route.maze.step(lost, direction).unwrap();
                way = route.exits(lost, way).choose(rng).copied();
            }
            at = route.maze.step(at, right_way).unwrap();
            heading = Some(right_way);
        }
        route
    }

    pub(crate) fn next(&self, from: Position) -> Direction {
        let steps_left = |way| self.distances.steps_to_goal(self.maze.step(from, way)?).map(|steps| (steps, way));
        let best = || Direction::ALL.into_iter().filter_map(steps_left).min().unwrap().1;
        self.mistakes.get(&from).copied().unwrap_or_else(best)
    }

    /// A wrong turning from here is not taken again.
    pub(crate) fn leave(&mut self, from: Position) {
        self.mistakes.remove(&from);
    }

    pub(crate) fn exits(&self, from: Position, heading: Option<Direction>) -> Vec<Direction> {
        let leads_on = |&way: &Direction| Some(way.opposite()) != heading && self.maze.step(from, way).is_some();
        Direction::ALL.into_iter().filter(leads_on).collect()
    }

    /// Open, and neither a trap nor a portal.
    pub(crate) fn is_plain_step(&self, from: Position, way: Direction) -> bool {
        self.maze.step(from, way).map(|to| to.at) == from.at.neighbour(way)
    }
}
