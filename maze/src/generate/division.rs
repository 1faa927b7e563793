//! Recursive division: cut a chamber across its longer side, leave one gap, and do the same to both halves.

use super::lattice::{Lattice, side};
use crate::Direction;
use crate::dice::Dice;

/// A chamber's first cell and its size in cells, each as `[across, down]`.
struct Chamber {
    corner: [usize; 2],
    size: [usize; 2],
}

const ALONG_AXIS: [Direction; 2] = [Direction::Right, Direction::Down];

/// All walls are closed to begin with, so only the gaps and the finished corridors have to be opened.
pub(super) fn carve(lattice: &mut Lattice, dice: &mut Dice) {
    let mut chambers = vec![Chamber { corner: [0, 0], size: [lattice.columns, lattice.rows] }];
    while let Some(Chamber { corner, size }) = chambers.pop() {
        let long = if size[0] == size[1] { dice.bits(1) } else { usize::from(size[1] > size[0]) };
        let short = 1 - long;
        let mut open = |along: usize, across: usize| {
            let mut at = corner;
            at[long] += along;
            at[short] += across;
            let cell = lattice.cell(at[0], at[1]);
            lattice.cells[cell] |= side(ALONG_AXIS[long]);
        };
        if size[short] == 1 {
            (0..size[long] - 1).for_each(|along| open(along, 0));
            continue;
        }
        let cut = 1 + dice.below(size[long] - 1);
        open(cut - 1, dice.below(size[short]));

        let (mut near, mut far) = (Chamber { corner, size }, Chamber { corner, size });
        near.size[long] = cut;
        far.corner[long] += cut;
        far.size[long] -= cut;
        chambers.extend([far, near]);
    }
}
