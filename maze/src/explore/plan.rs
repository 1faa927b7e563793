//! Moves worked out ahead, so that most steps need no search.

use crate::solve::Trail;
use crate::{Chart, Direction, Point, Position, Step, Tile};

/// How many of the coming steps are checked against the chart: enough to cross the widest sight.
const STEPS_CHECKED: usize = 32;

/// A* costs several times as much for each position as a plain search, and once it has spread this far its estimate is
/// plainly of little help.
const MAX_GUIDED_POSITIONS: usize = 4000;

#[derive(Debug, Clone)]
pub(super) struct Plan {
    /// Last first: where each step begins, and its direction.
    steps: Vec<(Position, Direction)>,
    end: Option<Position>,
    /// Kept from search to search to spare the allocation.
    trail: Trail,
}

impl Plan {
    pub(super) fn new(chart: &Chart) -> Self {
        Self { steps: Vec::new(), end: None, trail: Trail::new(chart.grid()) }
    }

    /// Replaces the plan with the way to where `search` ends.
    pub(super) fn make(&mut self, search: impl FnOnce(&mut Trail) -> Option<Position>) {
        self.end = search(&mut self.trail);
        self.steps.clear();
        self.steps.extend(self.end.into_iter().flat_map(|end| self.trail.steps_back(end)));
    }

    /// Plans a way to a position that is `wanted`: the one that `estimate` favours, or if that takes long to tell, the
    /// nearest. Returns how many positions were looked at.
    pub(super) fn make_toward(
        &mut self,
        origin: Position,
        step: impl Fn(Position, Direction) -> Option<Position>,
        estimate: impl Fn(Point) -> u32,
        wanted: impl Fn(Position) -> bool,
    ) -> usize {
        let mut looked_at = 0;
        self.make(|trail| {
            let end = trail.best_first(origin, &step, estimate, |to| {
                looked_at += 1;
                looked_at > MAX_GUIDED_POSITIONS || wanted(to)
            })?;
            if wanted(end) {
                return Some(end);
            }
            trail.breadth_first(origin, &step, |to| {
                looked_at += 1;
                wanted(to)
            })
        });
        looked_at
    }

    pub(super) fn leads_anywhere(&self) -> bool {
        self.end.is_some()
    }

    /// Where the plan leads, if it goes on from `position` and its coming steps still hold under `step`.
    pub(super) fn end_from(
        &self,
        position: Position,
        step: impl Fn(Position, Direction) -> Option<Position>,
    ) -> Option<Position> {
        let mut coming = self.steps.iter().rev().take(STEPS_CHECKED);
        let holds = coming.try_fold(position, |at, &(from, direction)| step(at, direction).filter(|_| at == from));
        self.end.filter(|_| holds.is_some() && !self.steps.is_empty())
    }

    /// The next move. A plan that ends where it begins was made for the portal there.
    pub(super) fn take_step(&mut self, chart: &Chart, position: Position) -> Option<Direction> {
        let planned = self.steps.pop().map(|(_, direction)| direction);
        planned.or_else(|| self.end.and(untried_portal(chart, position)))
    }
}

/// The way onto a portal next to `from` that leads nobody knows where.
pub(super) fn untried_portal(chart: &Chart, from: Position) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&direction| {
        matches!(tile_ahead(chart, from, direction), Tile::Portal(_)) && chart.step(from, direction) == Step::Unknown
    })
}

pub(super) fn tile_ahead(chart: &Chart, from: Position, direction: Direction) -> Tile {
    from.at.neighbour(direction).map_or(Tile::Wall, |ahead| chart.grid().get(ahead))
}
