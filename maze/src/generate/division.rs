//! Recursive division: cut a chamber across its longer side, leave one gap, and do the same to both halves.

use std::hint::select_unpredictable;

use super::cells::{CellGrid, Sides, side_bit};
use crate::Direction;
use crate::rng::StableRng;

const RIGHT: Sides = side_bit(Direction::Right);
const DOWN: Sides = side_bit(Direction::Down);

#[derive(Clone, Copy)]
struct Chamber {
    first_cell: usize,
    columns: usize,
    rows: usize,
}

/// All walls are closed to begin with, so only the gaps and the finished corridors have to be opened.
pub(super) fn carve(grid: &mut CellGrid, rng: &mut StableRng) {
    let whole = Chamber { first_cell: grid.cell(0, 0), columns: grid.columns, rows: grid.rows };
    let stride = grid.cell(0, 1) - whole.first_cell;
    let (cells, mut chambers) = (&mut grid.cells[..], vec![whole]);
    while let Some(Chamber { first_cell, mut columns, mut rows }) = chambers.pop() {
        // The near half is cut again at once, and the far half goes on the stack. The processor cannot predict which
        // side is cut, so the loop selects values instead of branching.
        while columns > 1 && rows > 1 {
            let is_tall = if columns == rows { rng.bits(1) == 1 } else { rows > columns };
            let (long, short) = (columns.max(rows), columns.min(rows));
            let (along, across, opening) = select_unpredictable(is_tall, (stride, 1, DOWN), (1, stride, RIGHT));
            let cut = 1 + rng.below(long - 1);
            cells[first_cell + (cut - 1) * along + rng.below(short) * across] |= opening;

            let far = select_unpredictable(is_tall, (short, long - cut), (long - cut, short));
            chambers.push(Chamber { first_cell: first_cell + cut * along, columns: far.0, rows: far.1 });
            (columns, rows) = select_unpredictable(is_tall, (short, cut), (cut, short));
        }
        let (along, opening) = select_unpredictable(rows > columns, (stride, DOWN), (1, RIGHT));
        for step in 0..columns.max(rows) - 1 {
            cells[first_cell + step * along] |= opening;
        }
    }
}
