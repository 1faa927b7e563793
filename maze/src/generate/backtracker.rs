//! Depth-first search: walk to a random free cell, and back up when there is none.

use super::lattice::{FREE, JOINED, Lattice, side};
use crate::dice::Dice;

/// Each cell opens only the side that it was entered by, so the way back needs no stack.
pub(super) fn carve(lattice: &mut Lattice, dice: &mut Dice) {
    let root = lattice.cell(dice.below(lattice.columns), dice.below(lattice.rows));
    lattice.cells[root] = JOINED;
    let mut cell = root;
    let mut free_cells = lattice.columns * lattice.rows - 1;
    while free_cells > 0 {
        if let Some(direction) = lattice.pick(cell, FREE, dice) {
            cell = lattice.next(cell, direction);
            lattice.cells[cell] = JOINED | side(direction.opposite());
            free_cells -= 1;
        } else {
            cell = lattice.follow(cell);
        }
    }
}
