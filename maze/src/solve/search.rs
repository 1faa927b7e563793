//! The three orders of search, for solvers and explorers alike.
//!
//! Each starts afresh at `origin`, asks `wanted` once about every position that it gets to, and returns the first that
//! is. The trail then holds the way there.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::Trail;
use crate::{Direction, Point, Position};

impl Trail {
    pub(crate) fn breadth_first(
        &mut self,
        origin: Position,
        step: impl Fn(Position, Direction) -> Option<Position>,
        mut wanted: impl FnMut(Position) -> bool,
    ) -> Option<Position> {
        self.begin(origin);
        let mut queue = VecDeque::from([origin]);
        while let Some(from) = queue.pop_front() {
            if wanted(from) {
                return Some(from);
            }
            for direction in Direction::ALL {
                if let Some(to) = step(from, direction)
                    && self.reach(from, direction, to)
                {
                    queue.push_back(to);
                }
            }
        }
        None
    }

    /// The trail is its own stack.
    pub(crate) fn depth_first(
        &mut self,
        origin: Position,
        step: impl Fn(Position, Direction) -> Option<Position>,
        mut wanted: impl FnMut(Position) -> bool,
    ) -> Option<Position> {
        self.begin(origin);
        let mut here = origin;
        while !wanted(here) {
            here = loop {
                let onward = |direction| step(here, direction).filter(|&to| self.reach(here, direction, to));
                match Direction::ALL.into_iter().find_map(onward) {
                    Some(next) => break next,
                    None => here = self.steps_back(here).next()?.0,
                }
            };
        }
        Some(here)
    }

    /// A*. The way is a shortest one if no step lowers `estimate` by more than one.
    pub(crate) fn best_first(
        &mut self,
        origin: Position,
        step: impl Fn(Position, Direction) -> Option<Position>,
        estimate: impl Fn(Point) -> u32,
        mut wanted: impl FnMut(Position) -> bool,
    ) -> Option<Position> {
        self.begin(origin);
        let mut leads = BinaryHeap::new();
        let (mut here, mut steps) = (origin, 0);
        while !wanted(here) {
            for direction in Direction::ALL {
                if let Some(to) = step(here, direction).filter(|&to| !self.has_reached(to)) {
                    let total = Reverse(steps + 1 + estimate(to.at));
                    leads.push(Lead { total, steps: steps + 1, to, from: here, direction });
                }
            }
            let lead =
                std::iter::from_fn(|| leads.pop()).find(|lead| self.reach(lead.from, lead.direction, lead.to))?;
            (here, steps) = (lead.to, lead.steps);
        }
        Some(here)
    }
}

/// A step not yet taken. The greatest has the lowest estimated total and, among equals, is the farthest along.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    total: Reverse<u32>,
    steps: u32,
    to: Position,
    from: Position,
    direction: Direction,
}
