//! Which mazes a mouse can run.

use mazerace_maze::{Chart, Direction, Point, Tile};

use super::geometry::{Cells, Zone, is_cell, is_odd, is_post};

/// What to warn of when [`has_usual_ends`] is false.
pub const USUAL_ENDS: &str = "a mouse expects to start at the bottom left and to finish in the centre";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfit {
    #[error("a mouse cannot run a maze with keys, doors, traps or portals")]
    Items,
    #[error("a mouse needs a maze of cells on odd tiles, with walls between them and its start in one")]
    NoCells,
}

/// Judges by the tiles that have been seen.
pub fn check_maze(chart: &Chart) -> Result<(), Unfit> {
    let grid = chart.grid();
    if grid.tiles().iter().any(|tile| tile.is_item()) {
        return Err(Unfit::Items);
    }
    // A solid cell does no harm if it is walled in.
    let is_open_edge = |tile: Point| !is_post(tile) && !matches!(grid.get(tile), Tile::Wall | Tile::Unseen);
    let has_way_in = |cell: Point| Direction::ALL.into_iter().filter_map(|way| cell.neighbour(way)).any(is_open_edge);
    let is_blocked_cell = |tile: Point| is_cell(tile) && grid.get(tile) == Tile::Wall && has_way_in(tile);
    let has_cells = is_odd(grid.width()) && is_odd(grid.height()) && !grid.points().any(is_blocked_cell);
    if has_cells && is_cell(chart.start()) { Ok(()) } else { Err(Unfit::NoCells) }
}

/// Whether the start and the goals are where mice work them out to be.
pub fn has_usual_ends(chart: &Chart) -> bool {
    let cells = Cells::of(chart.grid());
    let centre = chart.grid().points().filter(|&tile| is_cell(tile) && cells.zone(tile) == Zone::Centre);
    let goal_cells = chart.goals().iter().copied().filter(|&goal| is_cell(goal));
    cells.zone(chart.start()) == Zone::Start && centre.eq(goal_cells)
}
