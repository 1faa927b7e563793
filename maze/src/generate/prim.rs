//! Prim's algorithm on cells: join a random cell of the frontier to a random neighbour in the maze.

use super::lattice::{FREE, JOINED, Lattice, side};
use crate::Direction;
use crate::dice::Dice;

/// The state of a cell that is neither free nor joined yet.
const WAITING: u8 = 0;

pub(super) fn carve(lattice: &mut Lattice, dice: &mut Dice) {
    let mut frontier = vec![lattice.cell(dice.below(lattice.columns), dice.below(lattice.rows))];
    while let Some(cell) = dice.take(&mut frontier) {
        lattice.cells[cell] = JOINED | lattice.pick(cell, JOINED, dice).map_or(0, side);
        for direction in Direction::ALL {
            let next = lattice.next(cell, direction);
            if lattice.cells[next] == FREE {
                lattice.cells[next] = WAITING;
                frontier.push(next);
            }
        }
    }
}
