//! What the file dialog asks of the disk. Any of it can be slow, so it all runs in the background.

use std::ffi::{OsStr, OsString};
use std::path::{self, Component, Path, PathBuf};
use std::{fs, io};

use directories::UserDirs;

use crate::disk::is_picture;

/// The rest of a larger folder can still be reached by typing a name.
pub(super) const MAX_ENTRIES: usize = 50_000;

pub(super) struct Listing {
    pub(super) folder: PathBuf,
    /// Folders first, each kind by name.
    pub(super) entries: Vec<Entry>,
}

pub(super) struct Entry {
    pub(super) name: OsString,
    pub(super) is_folder: bool,
    /// The name in lower case.
    key: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Folder,
    File,
    /// A device or a pipe, which reading might never finish.
    Special,
    /// Nothing has this name, but its folder is there.
    Free,
    Missing,
}

impl Listing {
    /// Lists `folder` or, if there is no such thing, the nearest above it.
    pub(super) fn read(folder: &Path) -> io::Result<Self> {
        let folder = path::absolute(Path::new(".").join(folder))?;
        let folder = folder.ancestors().find(|folder| folder.is_dir()).unwrap_or(&folder).to_owned();
        let entry = |found: fs::DirEntry| Entry {
            key: found.file_name().to_string_lossy().to_lowercase(),
            name: found.file_name(),
            is_folder: found
                .file_type()
                .is_ok_and(|kind| kind.is_dir() || (kind.is_symlink() && found.path().is_dir())),
        };
        let mut entries: Vec<Entry> = fs::read_dir(&folder)?.take(MAX_ENTRIES).flatten().map(entry).collect();
        entries.sort_unstable_by(|a, b| (!a.is_folder, &a.key).cmp(&(!b.is_folder, &b.key)));
        Ok(Self { folder, entries })
    }

    /// The indices of the entries with `text` in their names. Hidden ones show only when it begins with a dot.
    pub(super) fn matching(&self, text: &str) -> Vec<usize> {
        let text = text.trim().to_lowercase();
        let matches = |key: &str| key.contains(&text) && (text.starts_with('.') || !key.starts_with('.'));
        (0..self.entries.len()).filter(|&index| matches(&self.entries[index].key)).collect()
    }
}

impl Kind {
    pub(super) fn of(path: &Path) -> Self {
        match fs::metadata(path) {
            Ok(found) if found.is_dir() => Self::Folder,
            Ok(found) if found.is_file() => Self::File,
            Ok(_) => Self::Special,
            Err(_) if path.parent().is_some_and(Path::is_dir) => Self::Free,
            Err(_) => Self::Missing,
        }
    }
}

/// What `typed` means in `folder`. It may be in quotes, as Windows copies a path, and may begin with `~`.
pub(super) fn resolve(folder: &Path, typed: &str) -> PathBuf {
    let typed = Path::new(typed.trim().trim_matches('"'));
    let at_home = typed.strip_prefix("~").ok().and_then(|rest| Some(UserDirs::new()?.home_dir().join(rest)));
    let mut path = PathBuf::new();
    for part in at_home.unwrap_or_else(|| folder.join(typed)).components() {
        if part == Component::ParentDir {
            path.pop();
        } else {
            path.push(part);
        }
    }
    path
}

/// Adds `extension` to a name that has none, or one that would mislead. A number, as in `level 1.2`, is not one.
pub(super) fn with_ending(path: PathBuf, extension: &OsStr) -> PathBuf {
    let suits = |found: &OsStr| found.eq_ignore_ascii_case(extension) || !(is_picture(found) || is_picture(extension));
    let is_word = |found: &&OsStr| found.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic);
    let has_one = path.extension().filter(is_word).is_some_and(suits);
    if has_one { path } else { path.with_added_extension(extension) }
}

/// The folders that people keep things in, and on Windows the drives.
pub(super) fn places() -> Vec<PathBuf> {
    let user = UserDirs::new();
    let own = user.iter().flat_map(|user| {
        [Some(user.home_dir()), user.desktop_dir(), user.document_dir(), user.download_dir()].into_iter().flatten()
    });
    let drives = ('C'..='Z').map(|letter| PathBuf::from(format!("{letter}:\\")));
    let roots = if cfg!(windows) { drives.collect() } else { vec![PathBuf::from("/")] };
    let mut places: Vec<PathBuf> = own.map(Path::to_owned).chain(roots).filter(|place| place.is_dir()).collect();
    places.dedup();
    places
}

/// Where to begin looking for the player's own files.
pub(in crate::window) fn documents_folder() -> PathBuf {
    UserDirs::new().map(|user| user.document_dir().unwrap_or(user.home_dir()).to_owned()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folders_come_first_and_hidden_names_only_when_asked_for() {
        let folder = tempfile::tempdir().unwrap();
        for file in ["b.txt", "A.maze", ".maze-notes"] {
            fs::write(folder.path().join(file), "").unwrap();
        }
        fs::create_dir(folder.path().join("zoo")).unwrap();

        let listing = Listing::read(&folder.path().join("not/there")).unwrap();
        let names = |text| Vec::from_iter(listing.matching(text).into_iter().map(|at| &listing.entries[at].name));
        assert_eq!(listing.folder, folder.path());
        assert_eq!(names(""), ["zoo", "A.maze", "b.txt"]);
        assert_eq!(names("MAZE"), ["A.maze"]);
        assert_eq!(names(".maze"), [".maze-notes", "A.maze"]);

        let kinds = ["zoo", "b.txt", "new", "not/there"].map(|name| Kind::of(&folder.path().join(name)));
        assert_eq!(kinds, [Kind::Folder, Kind::File, Kind::Free, Kind::Missing]);
    }

    #[test]
    fn a_typed_path_may_be_relative_quoted_or_at_home() {
        let resolved = |typed| resolve(Path::new("/a/b"), typed);
        assert_eq!(resolved("../c/./d.txt"), Path::new("/a/c/d.txt"));
        assert_eq!(resolved(" \"/x/my maze.txt\" "), Path::new("/x/my maze.txt"));
        assert_eq!(resolved("../../../.."), Path::new("/"));
        assert_eq!(resolved("~/m"), UserDirs::new().unwrap().home_dir().join("m"));
    }

    #[test]
    fn only_a_name_without_a_fitting_ending_gets_one() {
        let ended = ["a", "a.csv", "level 1.2", "a.png"].map(|name| with_ending(name.into(), "txt".as_ref()));
        assert_eq!(ended, ["a.txt", "a.csv", "level 1.2.txt", "a.png.txt"].map(PathBuf::from));
        let ended = ["a.PNG", "a.txt"].map(|name| with_ending(name.into(), "png".as_ref()));
        assert_eq!(ended, ["a.PNG", "a.txt.png"].map(PathBuf::from));
    }
}
