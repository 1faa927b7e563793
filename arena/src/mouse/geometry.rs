//! A mouse's cells and headings on our tiles.
//!
//! A tile with two odd coordinates is the middle of a cell, one with two even ones is a post, and the rest are edges.

use std::iter;

use mazerace_maze::Direction::{self, Down, Left, Right, Up};
use mazerace_maze::{Chart, Grid, Point, Position};

/// Eighths of a turn, clockwise from north.
#[derive(Clone, Copy, Default)]
pub(super) struct Heading(u8);

/// One of our steps, or two for a diagonal.
#[derive(Clone, Copy)]
pub(super) struct HalfStep {
    pub(super) first: Direction,
    pub(super) second: Option<Direction>,
    to: Point,
}

impl Heading {
    pub(super) fn turned(self, eighths: u8) -> Self {
        Self((self.0 + eighths) % 8)
    }

    /// The half step this way from `from`, unless it is blocked or unseen.
    pub(super) fn half_step(self, chart: &Chart, from: Point) -> Option<HalfStep> {
        // From an edge, a diagonal goes through the middle of a cell. From a middle, it ends on a post.
        let diagonal = |sideways, upright| match is_odd(from.x) {
            true => (upright, Some(sideways)),
            false => (sideways, Some(upright)),
        };
        let (first, second) = match self.0 {
            0 => (Up, None),
            1 => diagonal(Right, Up),
            2 => (Right, None),
            3 => diagonal(Right, Down),
            4 => (Down, None),
            5 => diagonal(Left, Down),
            6 => (Left, None),
            _ => diagonal(Left, Up),
        };
        let step = |from, direction| chart.step(from, direction).moved().filter(|to: &Position| !is_post(to.at));
        let to = iter::once(first).chain(second).try_fold(Position::new(from), step)?.at;
        Some(HalfStep { first, second, to })
    }

    /// Whether none of the next `half_steps` this way is blocked.
    pub(super) fn is_clear(self, chart: &Chart, from: Point, half_steps: u32) -> bool {
        // Only a portal or a trap could make a straight line longer than the maze.
        let longest = u32::from(chart.grid().width().max(chart.grid().height()));
        (0..half_steps.min(longest)).try_fold(from, |at, _| Some(self.half_step(chart, at)?.to)).is_some()
    }
}

/// The cells that matter to a mouse's score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Zone {
    Start,
    Centre,
    Elsewhere,
}

/// A maze's size in cells.
#[derive(Clone, Copy)]
pub(super) struct Cells {
    pub(super) columns: u16,
    pub(super) rows: u16,
}

impl Cells {
    pub(super) fn of(grid: &Grid) -> Self {
        Self { columns: grid.width() / 2, rows: grid.height() / 2 }
    }

    /// As in mms, a cell includes its west and south edges.
    pub(super) fn zone(self, tile: Point) -> Zone {
        let (column, row) = (tile.x / 2, (2 * self.rows).saturating_sub(tile.y) / 2);
        let is_middle = |index: u16, count: u16| index == count / 2 || index == count.saturating_sub(1) / 2;
        match (column, row) {
            (0, 0) => Zone::Start,
            _ if is_middle(column, self.columns) && is_middle(row, self.rows) => Zone::Centre,
            _ => Zone::Elsewhere,
        }
    }
}

pub(crate) fn is_cell(tile: Point) -> bool {
    is_odd(tile.x) && is_odd(tile.y)
}

pub(super) fn is_post(tile: Point) -> bool {
    !is_odd(tile.x) && !is_odd(tile.y)
}

pub(super) fn is_odd(number: u16) -> bool {
    number % 2 == 1
}
