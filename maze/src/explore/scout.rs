//! The explorers that plan on a map and know where the goal lies.

use super::plan::{Plan, tile_ahead};
use crate::solve::Estimate;
use crate::{Chart, Direction, Point, Position, Step, Tile};

/// The positions that hopeful searches may look at for each step taken, on average. One such search can cover the whole
/// maze, and under fog the next step may call for another.
const SEARCH_ALLOWANCE_PER_STEP: usize = 500;

#[derive(Debug, Clone)]
pub(super) struct Frontier {
    plan: Plan,
    temperament: u64,
}

impl Frontier {
    pub(super) fn new(chart: &Chart, temperament: u64) -> Self {
        Self { plan: Plan::new(chart), temperament }
    }

    pub(super) fn next_step(&mut self, chart: &Chart, position: Position) -> Option<Direction> {
        toward_the_unknown(&mut self.plan, chart, position, self.temperament)
    }
}

#[derive(Debug, Clone)]
pub(super) struct Perfect {
    plan: Plan,
    /// Positions looked at and not yet paid for by steps.
    search_debt: usize,
}

impl Perfect {
    pub(super) fn new(chart: &Chart) -> Self {
        Self { plan: Plan::new(chart), search_debt: 0 }
    }

    pub(super) fn next_step(&mut self, chart: &Chart, position: Position) -> Option<Direction> {
        self.search_debt = self.search_debt.saturating_sub(SEARCH_ALLOWANCE_PER_STEP);
        let step = |from, direction| hopeful_step(chart, from, direction);
        let has_plan = match self.plan.end_from(position, step) {
            Some(end) if is_worth_reaching(chart, end) => true,
            _ if self.search_debt > 0 => false,
            _ => {
                let estimate = estimate(chart);
                let is_goal = |to: Position| chart.is_goal(to.at);
                self.search_debt = self.plan.make_toward(position, step, |at| estimate.steps_from(at), is_goal);
                self.plan.leads_anywhere()
            }
        };
        // Hope fails where the only way on is a key or a portal's twin that has not been seen.
        if has_plan {
            self.plan.take_step(chart, position)
        } else {
            toward_the_unknown(&mut self.plan, chart, position, 0)
        }
    }
}

/// Heads for a goal or the edge of the known, whichever promises the shortest way, fetching a seen key if need be.
fn toward_the_unknown(plan: &mut Plan, chart: &Chart, position: Position, temperament: u64) -> Option<Direction> {
    let step = |from, direction| chart.step(from, direction).moved();
    let wanted = |to| is_worth_reaching(chart, to);
    if !plan.end_from(position, step).is_some_and(wanted) {
        let estimate = estimate(chart);
        plan.make_toward(position, step, |at| estimate.steps_from(at) + whim(temperament, at), wanted);
    }
    plan.take_step(chart, position)
}

fn is_worth_reaching(chart: &Chart, to: Position) -> bool {
    let borders_unknown = || Direction::ALL.into_iter().any(|direction| chart.step(to, direction) == Step::Unknown);
    chart.is_goal(to.at) || borders_unknown()
}

/// The step rule, with unseen tiles taken for floor.
fn hopeful_step(chart: &Chart, from: Position, direction: Direction) -> Option<Position> {
    match chart.step(from, direction) {
        Step::Unknown if tile_ahead(chart, from, direction) == Tile::Unseen => {
            Some(Position { at: from.at.neighbour(direction)?, ..from })
        }
        step => step.moved(),
    }
}

fn estimate(chart: &Chart) -> Estimate {
    Estimate::new(chart.goals(), chart.portals(), Some(chart.start()))
}

/// Up to three steps of dislike for a tile, so that two bots do not walk in single file. Temperament 0 has none.
fn whim(temperament: u64, at: Point) -> u32 {
    (temperament.wrapping_mul(u64::from(at.x) << 16 | u64::from(at.y)) >> 62) as u32
}
