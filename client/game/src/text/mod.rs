//! The player's words for the values and errors of the other crates.

mod describe;
mod maze_files;

use mazerace_text::Language;

pub trait Describe {
    /// For an error, what happened and what to try.
    fn describe(&self, lang: Language) -> String;
}
