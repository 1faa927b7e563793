//! Finding the way through a maze that is known in full.

mod trail;

pub(crate) use trail::Trail;

use crate::{Direction, Maze, Position};

pub(crate) fn shortest_path(maze: &Maze) -> Option<Vec<Direction>> {
    let mut trail = Trail::new(maze.grid());
    let step = |from, direction| maze.step(from, direction);
    let goal = trail.spread(Position::new(maze.start()), step, |position| maze.is_goal(position.at))?;
    Some(trail.path_to(goal))
}
