//! Reading and writing maze files.
//!
//! The reader goes by content, not by name. What a file leaves open is either decided by a convention and reported as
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
mod ascii_art;
#[allow(missing_docs, reason = "each variant's message says what it is")]
mod assumption;
mod block;
mod brackets;
mod builder;
mod cell_table;
mod edges;
#[allow(missing_docs, reason = "each variant's message says what it is")]
mod end;
mod end_marks;
#[allow(missing_docs, reason = "each variant's message says what it is")]
mod error;
mod glyph;
mod glyph_grid;
mod header;
mod image;
mod keyed_ends;
mod keys;
mod labels;
mod layout;
mod limits;
mod list_group;
mod native;
mod options;
mod picture;
mod pixels;
mod reading;
mod side_list;
mod spacing;
mod svg;
mod table;
mod text;
mod tiling;
mod typical_row;
mod write;

pub use assumption::{Assumption, Convention};
pub use end::End;
pub use error::{Place, Problem, ReadError};
pub use limits::{MAX_FILE_BYTES, MAX_NAME_CHARS};
pub use options::ReadOptions;
pub use reading::Reading;
pub use write::{Format, WriteError, write};

use self::keys::Keys;
use self::text::Text;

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
    if let Some(reading) = native::read(&text, options) {
        return reading;
    }
    // After the native format, whose names keep their characters.
    let options = &ReadOptions { wall: options.wall.map(text::narrow), ..*options };
    if decoded.is_ascii() {
        return read_foreign(&text, options);
    }
    read_foreign(&Text::new(&decoded.chars().map(text::narrow).collect::<String>())?, options)
}

fn read_foreign(text: &Text<'_>, options: &ReadOptions) -> Result<Reading, ReadError> {
    let keys = Keys::of(text);
    let mut reading = ascii_art::read(text, options)
        .or_else(|| cell_table::read(text, options))
        .or_else(|| array::read(text, &keys, options))
        .unwrap_or_else(|| table::read(text, &keys, options))?;
    let is_unmarked_start = |it: &Assumption| matches!(it, Assumption::Unmarked(End::Start, ..));
    if reading.assumed.iter().any(is_unmarked_start)
        && text.whole.as_bytes().windows(5).any(|it| it.eq_ignore_ascii_case(b"start"))
    {
        reading.assumed.push(Assumption::EndsInText);
    }
    Ok(reading)
}
