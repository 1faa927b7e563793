//! Wilson's algorithm: loop-erased random walks, which make every perfect maze equally likely.

use super::lattice::{FREE, JOINED, Lattice, OUTSIDE, side};
use crate::Direction;
use crate::dice::Dice;

pub(super) fn carve(lattice: &mut Lattice, dice: &mut Dice) {
    // Any root gives the same distribution, and walks find the middle soonest.
    let root = lattice.cell(lattice.columns / 2, lattice.rows / 2);
    lattice.cells[root] = JOINED;
    for first in 0..lattice.cells.len() {
        wander(lattice, first, dice);
        let mut cell = first;
        while lattice.cells[cell] & FREE != 0 {
            lattice.cells[cell] ^= FREE | JOINED;
            cell = lattice.follow(cell);
        }
    }
}

/// Walks until it meets the maze. A cell keeps only the side that it was last left by, which erases the loops.
fn wander(lattice: &mut Lattice, mut cell: usize, dice: &mut Dice) {
    while lattice.cells[cell] & FREE != 0 {
        let direction = Direction::ALL[dice.bits(2)];
        let next = lattice.next(cell, direction);
        if lattice.cells[next] != OUTSIDE {
            lattice.cells[cell] = FREE | side(direction);
            cell = next;
        }
    }
}
