//! Everyone's walls in one maze, which always keeps a way through, from the start and from every portal.

use std::{
    cell::LazyCell,
    collections::{BTreeMap, HashSet},
};

use mazerace_maze::{Distances, Maze, Point, Position, Tile};
use mazerace_protocol::{PlacedWall, PlayerId};

pub(crate) struct Walls {
    /// Without any of them.
    maze: Maze,
    by_owner: BTreeMap<PlayerId, Vec<Point>>,
    /// The tiles of a way through. Walls that avoid it need no search, and in a large maze most do.
    open_route: HashSet<Point>,
    /// The positions on portals that have a way to a goal. Elsewhere a racer can always walk back the way they came.
    portal_exits: Vec<Position>,
}

/// Why walls cannot go where they were asked for.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Misplaced {
    NotFloor(Point),
    NoWayThrough,
}

impl Walls {
    pub(super) fn new(maze: Maze) -> Self {
        let open_route = shortest_route(&maze).into_iter().flatten().collect();
        Self { portal_exits: portal_exits(&maze), maze, by_owner: BTreeMap::new(), open_route }
    }

    /// The most times that [`Walls::replace`] searches the maze.
    pub(super) fn searches_per_change(&self) -> usize {
        if self.portal_exits.is_empty() { 1 } else { 2 }
    }

    pub(crate) fn of(&self, owner: PlayerId) -> &[Point] {
        self.by_owner.get(&owner).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn list(&self) -> Vec<PlacedWall> {
        let wall = |id, at: &Point| PlacedWall { id, x: at.x, y: at.y };
        self.by_owner.iter().flat_map(|(&id, walls)| walls.iter().map(move |at| wall(id, at))).collect()
    }

    /// The maze as it was before anyone placed a wall.
    pub(crate) fn bare_maze(&self) -> &Maze {
        &self.maze
    }

    /// The maze as `owner` knows it.
    pub(crate) fn maze_of(&self, owner: PlayerId) -> Maze {
        self.maze_with(self.of(owner))
    }

    pub(crate) fn full_maze(&self) -> Maze {
        self.maze_with(self.by_owner.values().flatten())
    }

    /// Changes nothing if it fails.
    pub(super) fn replace(&mut self, owner: PlayerId, walls: Vec<Point>) -> Result<(), Misplaced> {
        if let Some(&at) = walls.iter().find(|&&at| self.maze.grid().get(at) != Tile::Floor) {
            return Err(Misplaced::NotFloor(at));
        }
        let others = self.by_owner.iter().filter(|&(&id, _)| id != owner).flat_map(|(_, walls)| walls);
        let walled = || self.maze_with(others.clone().chain(&walls));
        // Even a portal that nobody can reach now counts, since the wall before it may yet be lifted.
        if !self.portal_exits.is_empty() && portal_exits(&walled()) != self.portal_exits {
            return Err(Misplaced::NoWayThrough);
        }
        if walls.iter().any(|at| self.open_route.contains(at)) {
            let route = shortest_route(&walled()).ok_or(Misplaced::NoWayThrough)?;
            self.open_route = route.into_iter().collect();
        }
        self.by_owner.insert(owner, walls);
        Ok(())
    }

    pub(super) fn remove(&mut self, owner: PlayerId) {
        self.by_owner.remove(&owner);
    }

    fn maze_with<'a>(&self, walls: impl IntoIterator<Item = &'a Point>) -> Maze {
        let mut grid = self.maze.grid().clone();
        for &at in walls {
            grid.set(at, Tile::Wall);
        }
        Maze::new(grid).expect("walls replace only floor")
    }
}

fn portal_exits(maze: &Maze) -> Vec<Position> {
    let grid = maze.grid();
    let distances = LazyCell::new(|| Distances::new(maze));
    let portals = grid.points().filter(|&at| matches!(grid.get(at), Tile::Portal(_)));
    let positions = portals.flat_map(|at| [false, true].map(|has_key| Position { at, has_key }));
    positions.filter(|&position| distances.steps_to_goal(position).is_some()).collect()
}

/// The tiles on which a shortest run stands, in order.
pub(super) fn shortest_route(maze: &Maze) -> Option<Vec<Point>> {
    Some(maze.route(&maze.shortest_path()?).into_iter().map(|position| position.at).collect())
}
