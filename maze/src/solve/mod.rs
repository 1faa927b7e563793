//! Finding a path through a maze, and how far a goal is.

mod distances;
mod estimates;

pub use distances::Distances;
pub use estimates::{Estimate, Estimates};

use crate::names::named_enum;
use crate::search::{Heuristic, Search};
use crate::{Direction, Maze, Position};

named_enum! {
    /// A way to search a maze. Each knows about keys, doors, traps and portals.
    #[derive(Default)]
    pub enum Solver {
        /// Breadth first: spreads evenly, and finds a shortest path.
        #[default]
        Bfs = "bfs",
        /// A*: leans toward the goal, and finds a shortest path.
        AStar = "astar",
        /// Depth first: follows one passage to its end, and finds some path.
        Dfs = "dfs",
    }
}

/// A search, recorded so that it can be shown.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Trace {
    /// What the solver looked at, in order. A tile comes twice if it was reached both without and with a key.
    pub looked_at: Vec<Position>,
    /// The moves that it found, if there is a way through. [`Maze::route`] turns them into positions.
    pub path: Option<Vec<Direction>>,
}

impl Solver {
    /// The moves from the start to a goal, if there is a way through.
    pub fn solve(self, maze: &Maze) -> Option<Vec<Direction>> {
        self.run(maze, |_| {})
    }

    /// Solves `maze` and keeps all that was looked at on the way.
    pub fn trace(self, maze: &Maze) -> Trace {
        let mut looked_at = Vec::new();
        let path = self.run(maze, |position| looked_at.push(position));
        Trace { looked_at, path }
    }

    fn run(self, maze: &Maze, mut visit: impl FnMut(Position)) -> Option<Vec<Direction>> {
        let mut search = Search::new(maze.grid());
        let origin = Position::new(maze.start());
        let step = |from, direction| maze.step(from, direction);
        let is_target = |position: Position| {
            visit(position);
            maze.is_goal(position.at)
        };
        let goal = match self {
            Self::Bfs => search.breadth_first(origin, step, is_target),
            Self::Dfs => search.depth_first(origin, step, is_target),
            Self::AStar => {
                let heuristic = Heuristic::new(maze.goals(), maze.portals(), maze.has_items().then_some(maze.start()));
                search.best_first(origin, step, |point| heuristic.steps_from(point), is_target)
            }
        }?;
        Some(search.moves_to(goal))
    }
}
