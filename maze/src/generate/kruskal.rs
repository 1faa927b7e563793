//! Kruskal's algorithm: take the walls in random order, and open each that parts two regions.

use std::hint::black_box;

use super::lattice::{Lattice, side};
use crate::Direction;
use crate::dice::Dice;

/// A wall is its cell's number, doubled, plus an index into this.
const WALL_SIDES: [Direction; 2] = [Direction::Right, Direction::Down];

const WALLS_AT_ONCE: usize = 256;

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
    for batch in walls.chunks(WALLS_AT_ONCE) {
        regions.warm_up(batch.iter().map(|&wall| parted_by(wall, lattice)));
        for &wall in batch {
            let [cell, beyond] = parted_by(wall, lattice);
            lattice.cells[cell] |= side(WALL_SIDES[wall as usize % 2]) * u8::from(regions.join(cell, beyond));
        }
    }
}

fn parted_by(wall: u32, lattice: &Lattice) -> [usize; 2] {
    let cell = wall as usize / 2;
    [cell, lattice.next(cell, WALL_SIDES[wall as usize % 2])]
}

/// Disjoint sets. Each entry is a cell's parent, or for a root minus the size of its set.
struct Regions(Vec<i32>);

impl Regions {
    /// In a huge maze each cell is a cache miss. Here they overlap, where in [`Self::join`] each would wait for the last.
    fn warm_up(&self, cells: impl Iterator<Item = [usize; 2]>) {
        let parent_of = |cell: usize| self.0[cell].max(0) as usize;
        black_box(cells.flatten().fold(0, |seen, cell| seen ^ self.0[parent_of(cell)]));
    }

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
