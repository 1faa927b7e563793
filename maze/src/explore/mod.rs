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
use crate::{Chart, Direction, Position, Seed, Tile};

named_enum! {
    /// How a bot finds its way, weakest first.
    #[derive(Default)]
    pub enum Strategy {
        /// Keeps one hand on the wall, and lets go when that leads in a circle.
        Wall = "wall",
        /// Marks where it has been, takes unmarked passages at random, and backs out of dead ends.
        Tremaux = "tremaux",
        /// Sees two tiles around it, and heads for the edge of what it knows that looks nearest to the goal.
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
    /// Made at the first step, for a chart of this width and height.
    mind: Option<((u16, u16), Mind)>,
}

#[derive(Debug, Clone)]
enum Mind {
    Walker(Box<Walker>),
    Frontier(Box<Frontier>),
    Perfect(Box<Perfect>),
}

impl Explorer {
    /// An explorer whose every choice follows from `seed` and from what it is shown.
    pub fn new(strategy: Strategy, seed: Seed) -> Self {
        Self { strategy, seed, mind: None }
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
        let size = (grid.width(), grid.height());
        self.mind.take_if(|(made_for, _)| *made_for != size);
        let (_, mind) = self.mind.get_or_insert_with(|| (size, Mind::new(self.strategy, self.seed, chart)));
        match mind {
            Mind::Walker(walker) => walker.next_step(chart, position),
            Mind::Frontier(frontier) => frontier.next_step(chart, position),
            Mind::Perfect(perfect) => perfect.next_step(chart, position),
        }
    }
}

impl Mind {
    fn new(strategy: Strategy, seed: Seed, chart: &Chart) -> Self {
        let mut dice = Dice::new(seed, Purpose::Explorer);
        match strategy {
            Strategy::Wall => Self::Walker(Box::new(Walker::along_walls(chart, dice))),
            Strategy::Tremaux => Self::Walker(Box::new(Walker::at_random(chart, dice))),
            Strategy::Frontier => Self::Frontier(Box::new(Frontier::new(chart, dice.word()))),
            Strategy::Perfect => Self::Perfect(Box::new(Perfect::new(chart))),
        }
    }
}
