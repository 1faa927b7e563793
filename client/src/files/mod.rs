//! Reading and writing the player's files.

pub(crate) mod level_folder;
pub(crate) mod maze_file;
pub(crate) mod paths;
pub(crate) mod replay_file;

use std::ffi::OsStr;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// Whether other programs take a file with this ending for a picture.
pub(crate) fn is_picture(extension: &OsStr) -> bool {
    ["png", "svg", "jpg", "jpeg", "gif", "bmp", "webp", "pdf"].iter().any(|it| extension.eq_ignore_ascii_case(it))
}

/// Replaces a file whole or not at all, and returns once it is on the disk.
///
/// A link is followed, and a device or pipe is written to, not replaced.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return fs::write(path, bytes);
    }
    let mut file = AtomicWriteFile::open(fs::canonicalize(path).as_deref().unwrap_or(path))?;
    file.write_all(bytes)?;
    file.commit()
}
