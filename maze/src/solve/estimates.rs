//! How far a position is from a goal, as far as a chart can tell.

use crate::{Chart, Distances, Maze, Position, Tile};

/// The steps to a goal from any position, by what has been seen.
#[derive(Debug, Clone)]
pub struct Estimates {
    /// As if all that is unseen were floor.
    likely: Option<Distances>,
    /// Only if some tiles are unseen.
    limits: Option<Limits>,
}

#[derive(Debug, Clone)]
struct Limits {
    /// By tiles that have been seen.
    at_most: Option<Distances>,
    /// Only where items may be hidden, and any unseen tile may be a portal to the goal.
    to_the_unseen: Option<Distances>,
}

/// The steps from one position. `u32::MAX` stands for no known way. Sorts from the likely leader to the likely last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Estimate {
    /// The best guess.
    pub likely: u32,
    /// No way is shorter.
    pub at_least: u32,
    /// There is a way this short.
    pub at_most: u32,
}

impl Estimates {
    /// Measures `chart`, up to three times.
    pub fn new(chart: &Chart, may_hide_items: bool) -> Self {
        let limits = chart.grid().tiles().contains(&Tile::Unseen).then(|| Limits {
            at_most: distances(chart, Tile::Wall),
            to_the_unseen: may_hide_items.then(|| distances(chart, Tile::Goal)).flatten(),
        });
        Self { likely: distances(chart, Tile::Floor), limits }
    }

    /// The steps from `position`.
    pub fn of(&self, position: Position) -> Estimate {
        let steps = |distances: &Distances| distances.steps_to_goal(position).unwrap_or(u32::MAX);
        let likely = self.likely.as_ref().map_or(u32::MAX, steps);
        let Some(limits) = &self.limits else { return Estimate { likely, at_least: likely, at_most: likely } };
        Estimate {
            likely,
            at_least: limits.to_the_unseen.as_ref().map_or(likely, steps),
            at_most: limits.at_most.as_ref().map_or(u32::MAX, steps),
        }
    }
}

/// With `unknown` in place of each unseen tile, and of each portal whose twin is unseen.
fn distances(chart: &Chart, unknown: Tile) -> Option<Distances> {
    let mut grid = chart.grid().clone();
    for at in grid.points() {
        match grid.get(at) {
            Tile::Unseen => grid.set(at, unknown),
            Tile::Portal(portal) if chart.portals().twin(portal, at).is_none() => grid.set(at, unknown),
            _ => {}
        }
    }
    for &goal in chart.goals() {
        grid.set(goal, Tile::Goal);
    }
    grid.set(chart.start(), Tile::Start);
    Maze::new(grid).ok().map(|maze| Distances::new(&maze))
}
