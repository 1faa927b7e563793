//! A lower bound on the steps to a goal: the steps that it would take if there were no walls or doors.

use crate::Point;
use crate::step::Portals;

/// More goals than this are treated as one rectangle, so that an estimate stays cheap.
const MAX_SEPARATE_GOALS: usize = 16;

#[derive(Debug, Clone)]
pub(crate) struct Estimate {
    beacons: Vec<Beacon>,
    /// A trap may be one step away from anywhere, so no tile is much farther from a goal than the start is.
    ceiling: u32,
}

/// A rectangle from which a goal is at least `steps` away.
#[derive(Debug, Clone)]
struct Beacon {
    top_left: Point,
    bottom_right: Point,
    steps: u32,
}

impl Estimate {
    /// `traps_lead_to` is the start, unless the maze is known to have no traps.
    pub(crate) fn new(goals: &[Point], portals: &Portals, traps_lead_to: Option<Point>) -> Self {
        let group = if goals.len() <= MAX_SEPARATE_GOALS { 1 } else { goals.len() };
        let beacons = goals.chunks(group).map(|goals| Beacon::around(goals, 0)).collect();
        let mut estimate = Self { beacons, ceiling: 2 * u32::from(u16::MAX) };

        // Dijkstra's algorithm: the portal that lands nearest to a goal cannot gain from any that is left.
        let mut links: Vec<(Point, Point)> = portals.links().collect();
        while let Some(best) = (0..links.len()).min_by_key(|&link| estimate.steps_from(links[link].1)) {
            let (entrance, landing) = links.swap_remove(best);
            estimate.beacons.push(Beacon::around(&[entrance], estimate.steps_from(landing)));
        }
        if let Some(start) = traps_lead_to {
            estimate.ceiling = 1 + estimate.steps_from(start);
        }
        estimate
    }

    #[inline]
    pub(crate) fn steps_from(&self, point: Point) -> u32 {
        self.beacons.iter().map(|beacon| beacon.steps_from(point)).fold(self.ceiling, u32::min)
    }
}

impl Beacon {
    /// `points` must not be empty.
    fn around(points: &[Point], steps: u32) -> Self {
        let corner = |pick: fn(u16, u16) -> u16| {
            points.iter().fold(points[0], |corner, point| Point::new(pick(corner.x, point.x), pick(corner.y, point.y)))
        };
        Self { top_left: corner(u16::min), bottom_right: corner(u16::max), steps }
    }

    #[inline]
    fn steps_from(&self, point: Point) -> u32 {
        let x = point.x.max(self.top_left.x).min(self.bottom_right.x);
        let y = point.y.max(self.top_left.y).min(self.bottom_right.y);
        self.steps + point.distance(Point::new(x, y))
    }
}
