//! Which of the servers that share a SQLite file are running.
//!
//! Each holds a lock on a file of its own in a folder beside the database. The system releases the lock however the
//! process ends, so a race that was cut off is known to be over at once.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

const EXTENSION: &str = "server";

/// This server's lock, held until it is dropped.
#[derive(Debug)]
pub(super) struct Presence {
    folder: PathBuf,
    id: String,
    _lock: File,
}

/// Keeps other servers from setting up the database, until it is dropped.
#[derive(Debug)]
pub(super) struct SetupTurn {
    _lock: File,
}

impl Presence {
    /// Blocks until no other server is setting up.
    pub(super) fn announce(folder: PathBuf) -> io::Result<(Self, SetupTurn)> {
        fs::create_dir_all(&folder)?;
        let turn = SetupTurn { _lock: locked(&folder.join("setup"))? };
        for entry in fs::read_dir(&folder)? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == EXTENSION) && !is_held(&path) {
                // One that stays behind is harmless.
                let _ = fs::remove_file(path);
            }
        }
        let id = super::new_server_id();
        let lock = locked(&file_of(&folder, &id))?;
        Ok((Self { folder, id, _lock: lock }, turn))
    }

    pub(super) fn id(&self) -> &str {
        &self.id
    }

    pub(super) fn is_alive(&self, id: &str) -> bool {
        id == self.id || is_held(&file_of(&self.folder, id))
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        let _ = fs::remove_file(file_of(&self.folder, &self.id));
    }
}

fn file_of(folder: &Path, id: &str) -> PathBuf {
    folder.join(format!("{id}.{EXTENSION}"))
}

fn locked(path: &Path) -> io::Result<File> {
    let file = File::options().create(true).truncate(false).write(true).open(path)?;
    file.lock()?;
    Ok(file)
}

/// In doubt it is held, which only keeps a replay back for longer.
fn is_held(path: &Path) -> bool {
    match File::open(path) {
        Ok(file) => file.try_lock_shared().is_err(),
        Err(error) => error.kind() != io::ErrorKind::NotFound,
    }
}
