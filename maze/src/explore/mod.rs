//! Bots' ways through a maze that they may not know.
//!
//! None can loop forever: each follows a plan to its end unless it learns something new, and every plan ends at a goal
//! or at something new, of which there is only so much.

mod plan;
mod scout;
mod walker;

use self::scout::{Frontier, Perfect};
use self::walker::Walker;
use crate::dice::{Dice, Purpose};
use crate::names::named_enum;
use crate::{Chart, Direction, Grid, Position, Seed, Tile};

/// How far an explorer sees for itself, in tiles: no farther than in the thickest fog.
const SIGHT: u16 = 2;

named_enum! {
    /// How a bot finds its way.
    #[derive(Default)]
    pub enum Strategy {
        /// Keeps one hand on the wall, and lets go when that leads in a circle.
        Wall = "wall",
        /// Marks where it has been, takes unmarked passages at random, and backs out of dead ends.
        Tremaux = "tremaux",
        /// Heads for the edge of what it knows that looks nearest to the goal.
        #[default]
        Frontier = "frontier",
        /// Takes a shortest path, hoping under fog that what it has not seen is open.
        Perfect = "perfect",
    }
}

/// One bot's memory of one race.
///
/// All but [`Strategy::Perfect`] use only the tiles near where they have walked, however much the chart shows.
#[derive(Debug, Clone)]
pub struct Explorer {
    strategy: Strategy,
    seed: Seed,
    /// Made at the first step, when the size of the maze is known.
    memory: Option<Box<Memory>>,
}

#[derive(Debug, Clone)]
struct Memory {
    size: (u16, u16),
    /// The part of the chart that has been within [`SIGHT`], for a strategy that may use no more.
    seen: Option<Chart>,
    mind: Mind,
}

#[derive(Debug, Clone)]
enum Mind {
    Walker(Box<Walker>),
    Frontier(Frontier),
    Perfect(Perfect),
}

impl Explorer {
    /// An explorer whose every choice follows from `seed` and from what it is shown.
    pub fn new(strategy: Strategy, seed: Seed) -> Self {
        Self { strategy, seed, memory: None }
    }

    /// The move to make from `position`, which need not be where the last move led.
    ///
    /// The move is never into a wall or an unseen tile, but may be onto a portal whose twin is unseen. There is none on
    /// a goal, when no goal can be reached, and for as long as a tile next to `position` is still unseen.
    pub fn next_step(&mut self, chart: &Chart, position: Position) -> Option<Direction> {
        let grid = chart.grid();
        let waits_for_sight = position.at.neighbours().any(|next| grid.get(next) == Tile::Unseen);
        if waits_for_sight || chart.is_goal(position.at) || !grid.contains(position.at) || !grid.contains(chart.start())
        {
            return None;
        }
        self.memory.take_if(|memory| memory.size != (grid.width(), grid.height()));
        let memory = self.memory.get_or_insert_with(|| Box::new(Memory::new(self.strategy, self.seed, chart)));
        if let Some(seen) = &mut memory.seen {
            seen.learn_square(grid, position.at, SIGHT);
        }
        let known = memory.seen.as_ref().unwrap_or(chart);
        match &mut memory.mind {
            Mind::Walker(walker) => walker.next_step(known, position),
            Mind::Frontier(frontier) => frontier.next_step(known, position),
            Mind::Perfect(perfect) => perfect.next_step(known, position),
        }
    }
}

impl Memory {
    fn new(strategy: Strategy, seed: Seed, chart: &Chart) -> Self {
        let mut dice = Dice::new(seed, Purpose::Explorer);
        let mind = match strategy {
            Strategy::Wall => Mind::Walker(Box::new(Walker::along_walls(chart, dice))),
            Strategy::Tremaux => Mind::Walker(Box::new(Walker::at_random(chart, dice))),
            Strategy::Frontier => Mind::Frontier(Frontier::new(chart, dice.word())),
            Strategy::Perfect => Mind::Perfect(Perfect::new(chart)),
        };
        let (width, height) = (chart.grid().width(), chart.grid().height());
        let blank = || Chart::new(Grid::filled(width, height, Tile::Unseen), chart.start(), chart.goals().to_vec());
        Self { size: (width, height), seen: (strategy != Strategy::Perfect).then(blank), mind }
    }
}
