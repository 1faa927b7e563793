//! Reading and writing maze files.
//!
//! The reader goes by content, not by name. What a file leaves open is either settled by a convention and reported as
//! an [`Assumption`], or refused with its place and cause.
//!
//! ```
//! use mazerace_maze::file::{ReadOptions, read};
//!
//! let reading = read(b"1,0,1\n1,0,1\n1,0,1\n", &ReadOptions::default())?;
//! assert_eq!(reading.maze.grid().rows(), ["#S#", "#.#", "#G#"]);
//! assert_eq!(reading.assumed.len(), 2);
//! # Ok::<(), mazerace_maze::file::ReadError>(())
//! ```

mod alphabet;
mod array;
#[allow(missing_docs, reason = "partly exported through `internal`")]
mod assumption;
mod block;
mod brackets;
mod draft;
mod drawing;
#[allow(missing_docs, reason = "partly exported through `internal`")]
mod ends;
#[allow(missing_docs, reason = "partly exported through `internal`")]
mod error;
mod glyph;
mod header;
mod image;
#[doc(hidden)]
pub mod internal;
mod layout;
mod native;
mod pixels;
mod sheet;
mod svg;
mod table;
mod text;
mod trimmings;
mod write;

pub use assumption::Assumption;
pub use error::{Place, ReadError};
pub use write::{Format, WriteError, write};

use self::assumption::Decision;
use self::ends::End;
use self::error::Problem;
use self::text::Text;
use crate::{Grid, Maze, Point};

/// The largest file that is read, in bytes: room for the largest maze with a comma and a space after every tile.
pub const MAX_FILE_BYTES: usize = 256 << 20;

/// The longest name of a maze, in characters. A longer one is cut.
pub const MAX_NAME_CHARS: usize = 80;

/// What the person who has the file knows better than the file does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ReadOptions {
    /// The character or digit that is wall. Any other that could be is then floor.
    pub wall: Option<char>,
    /// The start, instead of any that the file gives.
    pub start: Option<Point>,
    /// The goal, instead of any that the file gives.
    pub goal: Option<Point>,
    /// The longest side to accept, in tiles.
    pub max_side: u16,
}

/// What a file was found to hold.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The maze, which need not be solvable.
    pub maze: Maze,
    /// The name in a native file, without control characters.
    pub name: Option<String>,
    /// What the file left open and the reader decided.
    pub assumed: Vec<Assumption>,
}

/// Reads a maze in any supported format.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Problem::FileTooLarge.into());
    }
    if image::is_png(bytes) {
        return image::read(bytes, options);
    }
    let decoded = text::decode(bytes)?;
    let text = Text::new(&decoded)?;
    let mut reading = native::read(&text, options)
        .or_else(|| drawing::read(&text, options))
        .or_else(|| array::read(&text, options))
        .unwrap_or_else(|| table::read(&text, options))?;
    // Nobody can tell whether `"start": [0, 2]` gives the row or the column first.
    let is_guess = |it: &Assumption| matches!(it.0, Decision::Unmarked(End::Start, ..));
    if reading.assumed.iter().any(is_guess) && decoded.as_bytes().windows(5).any(|it| it.eq_ignore_ascii_case(b"start"))
    {
        reading.assumed.push(Assumption(Decision::EndsInText));
    }
    Ok(reading)
}

impl ReadOptions {
    /// Checks a size before any memory is taken for it.
    fn admit(&self, width: usize, height: usize) -> Result<(u16, u16), Problem> {
        let max_side = self.max_side.min(Grid::MAX_SIDE);
        match (u16::try_from(width), u16::try_from(height)) {
            (Ok(0), _) | (_, Ok(0)) => Err(Problem::NoMaze),
            (Ok(width), Ok(height)) if width.max(height) <= max_side => Ok((width, height)),
            _ => Err(Problem::TooLarge { width, height, max_side }),
        }
    }
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self { wall: None, start: None, goal: None, max_side: Grid::MAX_SIDE }
    }
}
