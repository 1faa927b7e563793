//! Mazes of cells with thin walls, which become tiles.

pub(super) mod ascii_art;
pub(super) mod cell_table;
