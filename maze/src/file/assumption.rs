//! What a file left open, and how the reader decided it.

use std::fmt;

use serde::{Serialize, Serializer};

use super::end::End;
use crate::Point;

/// Something that a file left open, and how it was decided. It displays as a sentence.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Assumption {
    ZeroIsWall,
    ZeroIsNamedWall,
    OnlyZeroLeavesAWay,
    WallNotUsed,
    EmptyCells,
    BlankLines,
    ShortRows { first_line: usize, more: usize },
    ListInRows,
    ListAsSquare { side: usize },
    MurkyPixels(usize),
    ImageMargin,
    ScaledImage(u16),
    WallLines,
    UnevenSquares,
    BlackGround,
    GridLines,
    MmsCells,
    Labels,
    UnusedList { line: usize },
    PairOrder { is_row_first: bool },
    ManyGoals(usize),
    EndsInText,
    NumberedGoal(u8),
    NumberedEnds { start: u8, goal: u8 },
    Unmarked(End, Point, Convention),
}

/// Where an unmarked end is put.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Convention {
    Gap,
    MouseCorner,
    MouseCentre,
    Pyamaze,
    FirstFloor,
    LastFloor,
}

impl fmt::Display for Assumption {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&match *self {
            Self::ZeroIsWall => "0 fills the border, so 0 is taken as wall and 1 as floor.".into(),
            Self::ZeroIsNamedWall => "The file gives 0 as the wall, so 1 is taken as floor.".into(),
            Self::OnlyZeroLeavesAWay => {
                "Only with 0 as wall and 1 as floor is there a way through, so that is taken.".into()
            }
            Self::BlackGround => "The picture is lines on black, so black is taken as floor.".into(),
            Self::GridLines => {
                "Thin lines divide the picture into squares, and each square is taken as one tile.".into()
            }
            Self::WallNotUsed => "This format says itself what is wall, so the wall that was given is not used.".into(),
            Self::EmptyCells => "The matrix has empty cells, which are taken as floor.".into(),
            Self::BlankLines => "The blank lines between the rows are not taken as part of the maze.".into(),
            Self::ShortRows { first_line, more: 0 } => {
                format!("The row on line {first_line} is short, and is filled up with floor.")
            }
            Self::ShortRows { first_line, more } => {
                format!("The row on line {first_line} and {more} more are short, and are filled up with floor.")
            }
            Self::ListInRows => "The values are one long list, so each line of it is taken as a row.".into(),
            Self::ListAsSquare { side } => {
                format!("The values are one long list, which is taken as a {side}×{side} square.")
            }
            Self::MurkyPixels(count) => {
                format!("{count} of the pixels are neither dark nor light, and are taken as whichever is nearer.")
            }
            Self::ScaledImage(scale) => {
                format!("The image is made of {scale}×{scale} squares, so each square is taken as one tile.")
            }
            Self::ImageMargin => "The light margin around the walls is not taken as part of the maze.".into(),
            Self::WallLines => "The walls are lines, so each line and each corridor is taken as one tile.".into(),
            Self::UnevenSquares => "The image is made of uneven squares, and each is taken as one tile.".into(),
            Self::MmsCells => "Each line is taken as a cell and its walls, X Y N E S W, as in mms.".into(),
            Self::Labels => "The numbering of the rows or columns is not taken as part of the maze.".into(),
            Self::UnusedList { line } => format!("The other list of values, on line {line}, is not used."),
            Self::PairOrder { is_row_first } => {
                let order = if is_row_first { "row, column" } else { "column, row" };
                format!("The ends are taken as {order}, since the other order does not fit the maze.")
            }
            Self::ManyGoals(count) => format!("{count} tiles are taken as goals: each G, E, F, B or T is one."),
            Self::EndsInText => {
                "The file speaks of a start outside its rows, which is not read; give it with --start X,Y.".into()
            }
            Self::NumberedGoal(goal) => format!("{goal} is taken as the goal."),
            Self::NumberedEnds { start, goal } => {
                format!("{start} is taken as the start and {goal} as the goal: {start} is nearer the top left.")
            }
            Self::Unmarked(end, at, convention) => {
                let reason = match convention {
                    Convention::Gap => "a gap in the border",
                    Convention::MouseCorner => "the corner, as for a micromouse",
                    Convention::MouseCentre => "the centre, as for a micromouse",
                    Convention::Pyamaze => "its corner in pyamaze",
                    Convention::FirstFloor => "the first floor tile",
                    Convention::LastFloor => "the last floor tile",
                };
                format!("No {end} is marked, so it is put at {at}: {reason}.")
            }
        })
    }
}

impl Serialize for Assumption {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
