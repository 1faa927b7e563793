//! Moves worked out ahead, so that most steps need no search.

use crate::solve::Trail;
use crate::{Chart, Direction, Position, Step, Tile};

/// How many of the coming steps are checked against the chart: enough to cross the widest sight.
const STEPS_CHECKED: usize = 32;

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

    /// Replaces the plan with the way to where `search` ends. Returns whether it ended anywhere.
    pub(super) fn make(&mut self, search: impl FnOnce(&mut Trail) -> Option<Position>) -> bool {
        self.end = search(&mut self.trail);
        self.steps.clear();
        self.steps.extend(self.end.into_iter().flat_map(|end| self.trail.steps_back(end)));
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
