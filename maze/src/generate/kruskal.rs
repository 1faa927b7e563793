//! Kruskal's algorithm: take the walls in random order, and open each that parts two regions.

use super::lattice::{Lattice, side};
use crate::Direction;
use crate::dice::Dice;

/// A wall is its cell's number, doubled, plus an index into this.
const WALL_SIDES: [Direction; 2] = [Direction::Right, Direction::Down];

pub(super) fn carve(lattice: &mut Lattice, dice: &mut Dice) {
    let mut walls = Vec::with_capacity(2 * lattice.columns * lattice.rows);
    for row in 0..lattice.rows {
        let cells = lattice.cell(0, row) as u32..lattice.cell(lattice.columns, row) as u32;
        walls.extend((cells.start..cells.end - 1).map(|cell| 2 * cell));
        if row + 1 < lattice.rows {
            walls.extend(cells.map(|cell| 2 * cell + 1));
        }
    }
    dice.shuffle(&mut walls);

    let mut regions = Regions(vec![-1; lattice.cells.len()]);
    for wall in walls {
        let (cell, direction) = (wall as usize / 2, WALL_SIDES[wall as usize % 2]);
        if regions.join(cell, lattice.next(cell, direction)) {
            lattice.cells[cell] |= side(direction);
        }
    }
}

/// Disjoint sets. Each entry is a cell's parent, or for a root minus the size of its set.
struct Regions(Vec<i32>);

impl Regions {
    /// Returns whether the two were apart.
    fn join(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        if one != other {
            let (larger, smaller) = if self.0[one] <= self.0[other] { (one, other) } else { (other, one) };
            self.0[larger] += self.0[smaller];
            self.0[smaller] = larger as i32;
        }
        one != other
    }

    fn root(&mut self, cell: usize) -> usize {
        let mut root = cell;
        while let Ok(parent) = usize::try_from(self.0[root]) {
            root = parent;
            self.0[cell] = root as i32;
        }
        root
    }
}
