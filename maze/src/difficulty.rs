//! Mazes matched so closely that their times can share a board.

use crate::dice::{Dice, Purpose};
use crate::generate::wilson_maze;
use crate::names::named_enum;
use crate::{Maze, Position, Seed, Tile};

/// A branch off the shortest path is a wrong turning if it has more tiles than this.
const GLANCE_TILES: usize = 10;

/// More than one draw in 200 matches, so the chance of reaching this many is below 10^-200.
const MAX_DRAWS: usize = 100_000;

named_enum! {
    /// A family of mazes with one size, one par, and real decisions on the way.
    #[derive(Default)]
    pub enum Difficulty {
        /// 21 tiles a side, 60 steps.
        Easy = "easy",
        /// 31 tiles a side, 112 steps.
        #[default]
        Medium = "medium",
        /// 41 tiles a side, 160 steps.
        Hard = "hard",
    }
}

impl Difficulty {
    /// The width and height, in tiles.
    pub const fn side(self) -> u16 {
        match self {
            Self::Easy => 21,
            Self::Medium => 31,
            Self::Hard => 41,
        }
    }

    /// The length of the shortest path.
    pub const fn par_steps(self) -> u32 {
        match self {
            Self::Easy => 60,
            Self::Medium => 112,
            Self::Hard => 160,
        }
    }

    const fn min_wrong_turnings(self) -> usize {
        match self {
            Self::Easy => 4,
            Self::Medium => 7,
            Self::Hard => 10,
        }
    }

    /// Draws mazes by Wilson's algorithm until one has this difficulty's par and enough wrong turnings.
    pub fn generate(self, seed: Seed) -> Maze {
        let mut dice = Dice::new(seed, Purpose::Maze);
        let mut draw = || wilson_maze(self.side(), &mut dice);
        (1..MAX_DRAWS).map(|_| draw()).find(|maze| self.admits(maze)).unwrap_or_else(draw)
    }

    fn admits(self, maze: &Maze) -> bool {
        maze.shortest_path().is_some_and(|path| {
            path.len() == self.par_steps() as usize
                && wrong_turnings(maze, &maze.route(&path)) >= self.min_wrong_turnings()
        })
    }
}

/// Counts the large branches off `route`. Those behind the goal tempt nobody, so they are left out.
fn wrong_turnings(maze: &Maze, route: &[Position]) -> usize {
    let mut rest = maze.grid().clone();
    for position in route {
        rest.set(position.at, Tile::Wall);
    }
    let mut fill_branch = |entrance| {
        let (mut pending, mut tiles) = (vec![entrance], 0);
        while let Some(point) = pending.pop() {
            if rest.get(point) == Tile::Floor {
                rest.set(point, Tile::Wall);
                pending.extend(point.neighbours());
                tiles += 1;
            }
        }
        tiles
    };
    let forks = route.iter().filter(|position| !maze.is_goal(position.at));
    forks.flat_map(|position| position.at.neighbours()).filter(|&entrance| fill_branch(entrance) > GLANCE_TILES).count()
}
