//! Typed paths, what is at a path, and the usual folders.

use std::ffi::OsStr;
use std::fs;
use std::path::{Component, Path, PathBuf};

use directories::UserDirs;

use super::is_picture;

/// What is at a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PathKind {
    Folder,
    File,
    /// A device or a pipe, which reading might never finish.
    Special,
    /// Nothing has this name, but its folder exists.
    Unused,
    /// Not even its folder exists.
    Missing,
}

impl PathKind {
    pub(crate) fn of(path: &Path) -> Self {
        match fs::metadata(path) {
            Ok(found) if found.is_dir() => Self::Folder,
            Ok(found) if found.is_file() => Self::File,
            Ok(_) => Self::Special,
            Err(_) if path.parent().is_some_and(Path::is_dir) => Self::Unused,
            Err(_) => Self::Missing,
        }
    }
}

/// Resolves `typed` against `folder`. It may be in quotes, as Windows copies a path, and may begin with `~`.
pub(crate) fn resolve(folder: &Path, typed: &str) -> PathBuf {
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

/// Adds `extension` to a name that has none, or whose own would pass text off as an image or the reverse.
/// A number, as in `level 1.2`, is not an extension.
pub(crate) fn ensure_extension(path: PathBuf, extension: &OsStr) -> PathBuf {
    let suits = |found: &OsStr| found.eq_ignore_ascii_case(extension) || !(is_picture(found) || is_picture(extension));
    let is_word = |found: &&OsStr| found.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic);
    let has_one = path.extension().filter(is_word).is_some_and(suits);
    if has_one { path } else { path.with_added_extension(extension) }
}

/// The user's usual folders, and the root or on Windows the drives.
pub(crate) fn places() -> Vec<PathBuf> {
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
pub(crate) fn documents_folder() -> PathBuf {
    UserDirs::new().map(|user| user.document_dir().unwrap_or(user.home_dir()).to_owned()).unwrap_or_default()
}

/// The last part of a path, or all of it for a root.
pub(crate) fn short_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().replace(char::is_control, " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unused_name_is_told_from_one_whose_folder_is_missing() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("b.txt"), "").unwrap();
        fs::create_dir(folder.path().join("zoo")).unwrap();

        let kinds = ["zoo", "b.txt", "new", "not/there"].map(|name| PathKind::of(&folder.path().join(name)));
        assert_eq!(kinds, [PathKind::Folder, PathKind::File, PathKind::Unused, PathKind::Missing]);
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
    fn only_a_name_without_a_fitting_extension_gets_one() {
        let names = ["a", "a.csv", "level 1.2", "a.png"].map(|name| ensure_extension(name.into(), "txt".as_ref()));
        assert_eq!(names, ["a.txt", "a.csv", "level 1.2.txt", "a.png.txt"].map(PathBuf::from));
        let names = ["a.PNG", "a.txt"].map(|name| ensure_extension(name.into(), "png".as_ref()));
        assert_eq!(names, ["a.PNG", "a.txt.png"].map(PathBuf::from));
    }
}
