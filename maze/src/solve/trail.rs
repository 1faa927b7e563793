//! How a search got to each position, in half a byte.

use std::collections::{HashMap, VecDeque};

use crate::{Direction, Grid, Position};

const UNREACHED: u8 = 0;
const ORIGIN: u8 = 1;
/// Reached by a step that cannot be undone by stepping back: through a portal or trap, or onto the first key.
const JUMPED: u8 = 2;
/// Reached from the next tile; the direction's number is added.
const WALKED: u8 = 4;

#[derive(Debug, Clone)]
pub(crate) struct Trail {
    width: usize,
    /// One byte a tile: the low half without a key, the high half with one.
    marks: Vec<u8>,
    jumps: HashMap<Position, (Position, Direction)>,
}

impl Trail {
    pub(crate) fn new(grid: &Grid) -> Self {
        Self { width: grid.width().into(), marks: vec![UNREACHED; grid.tiles().len()], jumps: HashMap::new() }
    }

    /// Searches breadth first, and returns the nearest position that is `wanted`.
    pub(crate) fn spread(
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

    pub(crate) fn begin(&mut self, origin: Position) {
        self.set_mark(origin, ORIGIN);
    }

    /// Records a step, unless its end was reached before. Returns whether it did.
    #[inline]
    pub(crate) fn reach(&mut self, from: Position, direction: Direction, to: Position) -> bool {
        if self.mark(to) != UNREACHED {
            return false;
        }
        if from.has_key == to.has_key && from.at.neighbour(direction) == Some(to.at) {
            self.set_mark(to, WALKED + direction as u8);
        } else {
            self.set_mark(to, JUMPED);
            self.jumps.insert(to, (from, direction));
        }
        true
    }

    /// The moves from the origin to a position that was reached.
    pub(crate) fn path_to(&self, end: Position) -> Vec<Direction> {
        let steps_back = std::iter::successors(self.step_to(end), |&(from, _)| self.step_to(from));
        let mut path: Vec<Direction> = steps_back.map(|(_, direction)| direction).collect();
        path.reverse();
        path
    }

    fn step_to(&self, to: Position) -> Option<(Position, Direction)> {
        match self.mark(to) {
            UNREACHED | ORIGIN => None,
            JUMPED => self.jumps.get(&to).copied(),
            walked => {
                let direction = Direction::ALL[usize::from(walked - WALKED)];
                Some((Position { at: to.at.neighbour(direction.opposite())?, ..to }, direction))
            }
        }
    }

    #[inline]
    fn mark(&self, position: Position) -> u8 {
        let (index, shift) = self.slot(position);
        (self.marks[index] >> shift) & 0xf
    }

    #[inline]
    fn set_mark(&mut self, position: Position, mark: u8) {
        let (index, shift) = self.slot(position);
        self.marks[index] = (self.marks[index] & !(0xf << shift)) | (mark << shift);
    }

    #[inline]
    fn slot(&self, Position { at, has_key }: Position) -> (usize, u8) {
        (usize::from(at.y) * self.width + usize::from(at.x), 4 * u8::from(has_key))
    }
}
