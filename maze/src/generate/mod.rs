//! Mazes from seeds.
//!
//! A recipe and a seed give the same maze on every platform and in every release, so nothing here may change what it
//! draws from the dice, or in which order. The golden tests hold it to that.

mod backtracker;
mod braid;
mod division;
mod flood;
mod items;
mod kruskal;
mod lattice;
mod prim;
mod scatter;
mod wilson;

use std::ops::RangeInclusive;

use self::flood::Flood;
use self::lattice::Lattice;
use crate::dice::{Dice, Purpose};
use crate::names::named_enum;
use crate::{Grid, Maze, Point, Seed, Tile};

named_enum! {
    /// A way to lay out walls. All but `Scatter` give perfect mazes: one way between any two tiles.
    #[derive(Default)]
    pub enum Algorithm {
        /// Long winding corridors with few forks.
        #[default]
        Backtracker = "backtracker",
        /// Many short dead ends, spreading from one spot.
        Prim = "prim",
        /// An even texture with many short dead ends.
        Kruskal = "kruskal",
        /// Every perfect maze is equally likely.
        Wilson = "wilson",
        /// Rooms within rooms, with long straight walls.
        Division = "division",
        /// Loose walls on open ground.
        Scatter = "scatter",
    }
}

named_enum! {
    /// Where the start and the goal go.
    #[derive(Default)]
    pub enum Ends {
        /// Top left and bottom right.
        #[default]
        Corners = "corners",
        /// As many steps apart as can be found.
        Farthest = "farthest",
    }
}

/// All that decides a maze, but for the seed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Recipe {
    /// How the walls are laid out.
    pub algorithm: Algorithm,
    /// In tiles. An even width is rounded up to odd, except for [`Algorithm::Scatter`].
    pub width: u16,
    /// In tiles, rounded like the width.
    pub height: u16,
    /// The percentage of dead ends that are opened into loops.
    pub braid: u8,
    /// Where the start and the goal go.
    pub ends: Ends,
    /// Whether to add a key and doors, traps and portals.
    pub items: bool,
}

/// Why a recipe cannot be made.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecipeError {
    /// A width or height outside [`Recipe::SIDES`].
    #[error("a side must be {min} to {max} tiles, not {0}", min = Recipe::SIDES.start(), max = Recipe::SIDES.end())]
    Side(u16),
    /// A braid over [`Recipe::MAX_BRAID`].
    #[error("braid is a percentage, 0 to {max}, not {0}", max = Recipe::MAX_BRAID)]
    Braid(u8),
}

impl Recipe {
    /// The widths and heights that can be generated, in tiles.
    pub const SIDES: RangeInclusive<u16> = 5..=Grid::MAX_SIDE;
    /// The braid that opens every dead end, in percent.
    pub const MAX_BRAID: u8 = 100;

    /// The maze of `seed`, which can always be solved.
    pub fn generate(&self, seed: Seed) -> Result<Maze, RecipeError> {
        self.check()?;
        let dice = &mut Dice::new(seed, Purpose::Maze);
        let mut grid = self.walls(dice);
        braid::open_dead_ends(&mut grid, self.braid, dice);
        let (start, goal) = match self.ends {
            Ends::Corners => corners(&grid),
            Ends::Farthest => farthest_apart(&grid),
        };
        grid.set(start, Tile::Start);
        grid.set(goal, Tile::Goal);
        if self.items {
            items::place(&mut grid, start, goal, dice);
        }
        Ok(checked(grid))
    }

    /// Whether [`Self::generate`] would succeed, without the work.
    pub fn check(&self) -> Result<(), RecipeError> {
        match [self.width, self.height].into_iter().find(|side| !Self::SIDES.contains(side)) {
            Some(side) => Err(RecipeError::Side(side)),
            None if self.braid > Self::MAX_BRAID => Err(RecipeError::Braid(self.braid)),
            None => Ok(()),
        }
    }

    fn walls(&self, dice: &mut Dice) -> Grid {
        let carve = match self.algorithm {
            Algorithm::Backtracker => backtracker::carve,
            Algorithm::Prim => prim::carve,
            Algorithm::Kruskal => kruskal::carve,
            Algorithm::Wilson => wilson::carve,
            Algorithm::Division => division::carve,
            Algorithm::Scatter => return scatter::walls(self.width, self.height, dice),
        };
        let mut lattice = Lattice::new(self.width, self.height);
        carve(&mut lattice, dice);
        lattice.to_grid()
    }
}

impl Default for Recipe {
    fn default() -> Self {
        Self { algorithm: Algorithm::default(), width: 31, height: 31, braid: 0, ends: Ends::default(), items: false }
    }
}

/// A square maze by Wilson's algorithm, corner to corner.
pub(crate) fn wilson_maze(side: u16, dice: &mut Dice) -> Maze {
    let mut grid = Recipe { algorithm: Algorithm::Wilson, width: side, height: side, ..Recipe::default() }.walls(dice);
    let (start, goal) = corners(&grid);
    grid.set(start, Tile::Start);
    grid.set(goal, Tile::Goal);
    checked(grid)
}

fn corners(grid: &Grid) -> (Point, Point) {
    (Point::new(1, 1), Point::new(grid.width() - 2, grid.height() - 2))
}

/// Two sweeps find the longest path of a perfect maze exactly, and a long one where there are loops.
fn farthest_apart(grid: &Grid) -> (Point, Point) {
    let one = Flood::new(grid, [corners(grid).0]).farthest();
    let other = Flood::new(grid, [one]).farthest();
    (one.min(other), one.max(other))
}

fn checked(grid: Grid) -> Maze {
    Maze::new(grid).expect("generators place one start, one goal and portals in pairs")
}
