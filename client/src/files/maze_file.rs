//! Reading a maze or a picture that the player has chosen. The errors are in the player's words.

use std::fs::File;
use std::path::Path;

use mazerace_game::editor::{Answers, Imported};
use mazerace_maze::file::read_bounded;

use super::paths::short_name;
use crate::text::language;

pub(crate) fn read(path: &Path, answers: &Answers) -> Result<Imported, String> {
    Imported::read(&read_bytes(path)?, path, answers, language())
}

pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, String> {
    let bytes = File::open(path).and_then(read_bounded);
    bytes.map_err(|cause| t!("file-unusable", file = short_name(path), cause = cause.to_string()))
}
