//! The folder that holds My mazes: one file for each maze, and no index.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{fs, io};

use mazerace_maze::file::{Format, ReadOptions};
use mazerace_protocol::limits::MAX_RACE_SIDE_TILES;

use crate::files;

/// Leaves room for a number and an extension within the 255 bytes that file systems allow.
const MAX_STEM_CHARS: usize = 50;

#[derive(Clone)]
pub(in crate::window) struct Library(PathBuf);

impl Library {
    pub(in crate::window) fn of(data_dir: &Path) -> Self {
        Self(data_dir.join("mazes"))
    }

    /// Whether `path` is one of its files.
    pub(in crate::window) fn holds(&self, path: &Path) -> bool {
        path.parent() == Some(&self.0)
    }

    /// Saves a new maze under an unused file name made from `name`.
    pub(in crate::window) fn add(&self, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.0)?;
        let (stem, extension) = (file_stem(name), Format::Grid.extension());
        let mut path = self.0.join(format!("{stem}.{extension}"));
        for number in 2_u64.. {
            if path.symlink_metadata().is_err() {
                break;
            }
            path = self.0.join(format!("{stem} ({number}).{extension}"));
        }
        files::replace(&path, bytes).map(|()| path)
    }

    /// The files, most recently modified first.
    pub(super) fn list(&self) -> io::Result<Vec<PathBuf>> {
        let entries = match fs::read_dir(&self.0) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let visible = entries.flatten().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let mut files: Vec<PathBuf> = visible.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
        files.sort_by_cached_key(|path| (Reverse(path.metadata().and_then(|file| file.modified()).ok()), path.clone()));
        Ok(files)
    }
}

/// How the game reads a maze file: one too large to race is refused before it takes any memory.
pub(in crate::window) fn read_options() -> ReadOptions {
    ReadOptions { max_side: MAX_RACE_SIDE_TILES, ..ReadOptions::default() }
}

/// `name`, reduced to what every system allows in a file name.
pub(in crate::window) fn file_stem(name: &str) -> String {
    let words: String =
        name.chars().map(|it| if it.is_alphanumeric() || "-_".contains(it) { it } else { ' ' }).collect();
    let stem: String = Vec::from_iter(words.split_whitespace()).join(" ").chars().take(MAX_STEM_CHARS).collect();
    let (stem, upper) = (stem.trim_end(), stem.to_uppercase());
    let is_port = upper.len() == 4 && ["COM", "LPT"].contains(&upper.trim_end_matches(char::is_numeric));
    let is_windows_device = is_port || ["CON", "PRN", "AUX", "NUL"].contains(&upper.as_str());
    if stem.is_empty() || is_windows_device { format!("{stem} maze").trim().to_owned() } else { stem.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_maze_of_one_name_gets_a_file_of_its_own() {
        let data = tempfile::tempdir().unwrap();
        let library = Library::of(data.path());
        assert_eq!(library.list().unwrap(), [] as [PathBuf; 0]);

        let paths = [b"1", b"2"].map(|bytes| library.add("Spiral", bytes).unwrap());
        assert_eq!(paths, ["Spiral.maze", "Spiral (2).maze"].map(|name| data.path().join("mazes").join(name)));
        assert_eq!(paths.each_ref().map(|path| fs::read(path).unwrap()), [b"1", b"2"]);
        assert_eq!(library.list().unwrap().len(), 2);
    }

    #[test]
    fn any_name_gives_a_plain_file_name() {
        let stems = ["../../etc/x", "我的 迷宫!", "  ", "con", "COM1", "a:b?", "Comb"].map(file_stem);
        assert_eq!(stems, ["etc x", "我的 迷宫", "maze", "con maze", "COM1 maze", "a b", "Comb"]);
        assert_eq!(file_stem(&"𠀀".repeat(80)).len(), 200);
    }
}
