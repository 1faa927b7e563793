//! Places on a grid, and the four ways to go from them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::names::named_enum;

/// A tile's place: `x` runs right and `y` down from 0 at the top left. In JSON, `[x, y]`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(u16, u16)", into = "(u16, u16)")]
pub struct Point {
    /// The column.
    pub x: u16,
    /// The row.
    pub y: u16,
}

impl Point {
    /// The point in column `x` of row `y`.
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// The next point in `direction`, unless that leaves the range of coordinates.
    #[inline]
    pub fn neighbour(self, direction: Direction) -> Option<Self> {
        let Self { x, y } = self;
        Some(match direction {
            Direction::Up => Self::new(x, y.checked_sub(1)?),
            Direction::Down => Self::new(x, y.checked_add(1)?),
            Direction::Left => Self::new(x.checked_sub(1)?, y),
            Direction::Right => Self::new(x.checked_add(1)?, y),
        })
    }

    /// The steps to `other` if nothing were in the way.
    pub fn distance(self, other: Self) -> u32 {
        u32::from(self.x.abs_diff(other.x)) + u32::from(self.y.abs_diff(other.y))
    }

    pub(crate) fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().filter_map(move |direction| self.neighbour(direction))
    }
}

impl From<(u16, u16)> for Point {
    fn from((x, y): (u16, u16)) -> Self {
        Self { x, y }
    }
}

impl From<Point> for (u16, u16) {
    fn from(point: Point) -> Self {
        (point.x, point.y)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{},{}", self.x, self.y)
    }
}

/// Text that is not `X,Y`.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("expected a column and a row counted from 0, such as 1,3")]
pub struct ParsePointError;

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (x, y) = text.split_once(',').ok_or(ParsePointError)?;
        let coordinate = |text: &str| text.trim().parse().map_err(|_| ParsePointError);
        Ok(Self::new(coordinate(x)?, coordinate(y)?))
    }
}

named_enum! {
    /// A way to step.
    pub enum Direction {
        /// Toward row 0.
        Up = "up",
        /// Away from row 0.
        Down = "down",
        /// Toward column 0.
        Left = "left",
        /// Away from column 0.
        Right = "right",
    }
}

impl Direction {
    /// The way back.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// What a step adds to `x` and `y`.
    pub const fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }
}
