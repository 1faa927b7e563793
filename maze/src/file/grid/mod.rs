//! Mazes as rows of characters or numbers. `table` reads them, and the rest help it.

pub(super) mod alphabet;
pub(super) mod block;
pub(super) mod glyph;
pub(super) mod glyph_grid;
pub(super) mod header;
pub(super) mod labels;
pub(super) mod layout;
pub(super) mod side_list;
pub(super) mod table;
pub(super) mod typical_row;
