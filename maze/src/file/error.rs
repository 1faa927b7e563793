//! Why a file is refused, and where.

use std::fmt;

use super::end::End;
use super::limits::MAX_FILE_BYTES;
use crate::{MazeError, Point, Tile};

/// Why a file was refused. Its message gives the place, the cause and, if there is one, the flag that resolves it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReadError {
    place: Option<Place>,
    pub problem: Problem,
}

/// A place in a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// In text, counted from 1 as editors do.
    Text {
        /// The line.
        line: usize,
        /// The character in that line.
        column: usize,
    },
    /// In an image, counted from 0.
    Pixel(Point),
}

/// Text from the file is shown with `{:?}`, which escapes control characters.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("no maze found: expected rows of walls such as # or 1, a +--+ drawing, or a PNG image")]
    NoMaze,
    #[error("this is {0}, which cannot be read as a maze; save it as text, CSV or PNG")]
    Unsupported(&'static str),
    #[error("the file is larger than {} MiB", MAX_FILE_BYTES >> 20)]
    FileTooLarge,
    #[error("the file has more than {0} lines")]
    TooManyLines(usize),
    #[error("the maze is {width}×{height} tiles, and a side can be at most {max_side}")]
    TooLarge { width: usize, height: usize, max_side: u16 },
    #[error("the image is {width}×{height} pixels, and a side can be at most {max_side}; scale it down")]
    ImageTooLarge { width: u32, height: u32, max_side: u16 },
    #[error("this file is in format {0}, and this version of Mazerace reads format 1; try a newer one")]
    OtherVersion(String),
    #[error("the PNG image is damaged: {0}")]
    DamagedImage(String),
    #[error("much of the image is neither dark nor light; it needs dark walls on a light floor")]
    MurkyImage,
    #[error("the start covers several pixels, which are not one tile; make it smaller, or give --start X,Y")]
    UnevenImage,
    #[error(
        "the image has no dark walls on a square grid; crop it to the maze and remove any text or arrows, \
         or give --start X,Y and --goal X,Y to take it as it is"
    )]
    NoGridInImage,
    #[error("{0} tiles are red, which may be goals or a drawn solution; choose with --goal X,Y")]
    ManyRedTiles(usize),
    #[error(
        "there are no rows of tiles here; walls that are listed for each cell, or by their coordinates, are not read, \
         so save the maze as rows of 1 and 0"
    )]
    NoRows,
    #[error("each row or cell is in an object of its own; save the maze as one list of rows")]
    RowsInObjects,
    #[error("this line is far longer than a row can be, and is not a whole maze that fits the limits either")]
    LongLine,
    #[error("the rows look like cells' walls or coordinates, which are not read; if they are tiles, give --wall 1")]
    ListOrTiles,
    #[error("this is not a cell: expected its two coordinates, and 0 or 1 for each of its four sides")]
    DamagedCell,
    #[error("this cell is listed for the second time")]
    RepeatedCell,
    #[error("this cell and its neighbour disagree about the wall between them")]
    OneSidedWall,
    #[error("{found} cells are listed, which is too few for {columns}×{rows}")]
    MissingCells { found: usize, columns: usize, rows: usize },
    #[error("the cells have no wall all round them; the file may be cut short")]
    OpenSide,
    #[error("0, 1, 2 could number the table or be tiles; remove the numbering, or if they are tiles give --goal {0}")]
    LabelsOrTiles(Point),
    #[error("there are zeros and blanks, but no 1; if 0 is the wall, say so with --wall 0")]
    ZerosAndBlanks,
    #[error("{0:?} is not a tile; if it is the wall, say so with --wall")]
    UnknownTile(String),
    #[error("{0:?} is not a tile here; a maze with items needs the first line \"mazerace 1\"")]
    Item(char),
    #[error("{0:?} is not a tile of this format")]
    ForeignTile(String),
    #[error("{0} is not a value of a maze matrix, which has only 0 to 3")]
    BadValue(String),
    #[error("this looks like a row of the maze, but a damaged one")]
    DamagedRow,
    #[error("this row has {found} tiles, and the first has {expected}")]
    Ragged { found: usize, expected: usize },
    #[error("this bracket has no partner")]
    LoneBracket,
    #[error("a single list of {0} values is not a square; put each row on a line of its own")]
    NotSquare(usize),
    #[error("a second maze begins here, or the maze is broken in two; a file holds one maze")]
    SecondMaze,
    #[error("both {0:?} and {1:?} could be the wall; say which with --wall")]
    TwoWalls(char, char),
    #[error("the wall given with --wall, {0:?}, is not in the maze")]
    AbsentWall(char),
    #[error("the header says {rows} rows of {columns}, but there are {height} rows of {width}")]
    HeaderSize { rows: usize, columns: usize, height: usize, width: usize },
    #[error("the header puts the {0} at {1}, but it is marked at {2}; choose with --{0} X,Y")]
    HeaderEnd(End, Point, Point),
    #[error(
        "the {0} could be at {1} or at {2}, since the column or the row may come first; \
         choose with --start X,Y and --goal X,Y"
    )]
    EndsFitBothOrders(End, Point, Point),
    #[error(
        "whether the {0} is at {1} or at {2}, an end is on a wall or outside the maze; \
         give --start X,Y and --goal X,Y, counted from 0, or change --wall"
    )]
    EndsFitNoOrder(End, Point, Point),
    #[error("this {0} is not one column and one row; give --{0} X,Y")]
    UnreadableEnd(End),
    #[error("a second start, at {1}, after the one at {0}; choose with --start X,Y")]
    TwoStarts(Point, Point),
    #[error(
        "the {0} at {1} is on a wall; move it with --{0} X,Y (X is the column), or in a matrix swap 0 and 1 with --wall"
    )]
    EndOnWall(End, Point),
    #[error("the {0} at {1} would replace an item; move it with --{0} X,Y")]
    EndOnItem(End, Point),
    #[error("the {0} at {1} is outside the maze; give --{0} X,Y, where X is the column and both count from 0")]
    EndOutside(End, Point),
    #[error("the start and the goal are both at {0}; move one with --start X,Y or --goal X,Y")]
    SameEnds(Point),
    #[error("there is no floor to put the {0} on; in a picture floor is light, and in a matrix --wall swaps 0 and 1")]
    NoRoom(End),
    #[error(transparent)]
    Maze(MazeError),
}

impl Problem {
    /// For a character that is no tile of a grid or a matrix.
    pub(super) fn unknown(character: char) -> Self {
        let is_item = Tile::from_char(character).is_some_and(Tile::is_item);
        if is_item { Self::Item(character) } else { Self::UnknownTile(character.into()) }
    }

    pub(super) fn at(self, place: impl Into<Option<Place>>) -> ReadError {
        ReadError { place: place.into(), problem: self }
    }
}

/// The beginning of some text from the file, short enough for a message.
pub(super) fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 20;
    text.chars().take(MAX_CHARS).collect()
}

impl ReadError {
    /// Where in the file the problem is, unless it concerns the whole file.
    pub fn place(&self) -> Option<Place> {
        self.place
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> Self {
        problem.at(None)
    }
}

impl std::error::Error for ReadError {}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some(place) => write!(formatter, "{place}: {}", self.problem),
            None => self.problem.fmt(formatter),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text { line, column } => write!(formatter, "line {line}, column {column}"),
            Self::Pixel(point) => write!(formatter, "pixel {point}"),
        }
    }
}
