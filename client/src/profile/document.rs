//! A small versioned JSON file that is never half written, and never overwritten unread.

use std::io::{self};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::{fs, mem};

use crate::text::Describe;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// How many damaged copies of one file are kept beside it.
const MAX_SET_ASIDE: u32 = 1000;

pub(crate) trait Document: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    const FILE: &str;
    const VERSION: u64;
}

/// A document in memory, and the file that follows it.
pub(crate) struct Stored<T> {
    value: T,
    /// Fields that a later version added, which are its to keep.
    unknown: Map<String, Value>,
    /// None if the file must be left alone.
    path: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoredError {
    #[error("{} was damaged, and has been set aside as {}", path.display(), aside.display())]
    Damaged { path: PathBuf, aside: PathBuf },
    #[error("{} is from a newer Mazerace, and is left as it is; changes will not be kept", .0.display())]
    Newer(PathBuf),
    #[error("cannot use {}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },
}

#[derive(Serialize, Deserialize)]
struct Contents<T> {
    version: u64,
    #[serde(flatten)]
    value: T,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

impl<T: Document> Stored<T> {
    /// Without a folder or a usable file, the document starts from its default.
    pub(crate) fn open(folder: Option<&Path>, errors: &mut Vec<StoredError>) -> Self {
        let mut stored =
            Self { value: T::default(), unknown: Map::new(), path: folder.map(|folder| folder.join(T::FILE)) };
        if let Err(error) = stored.load() {
            if !matches!(error, StoredError::Damaged { .. }) {
                stored.path = None;
            }
            errors.push(error);
        }
        stored
    }

    /// The document in `folder`, if it can be read, without touching anything.
    pub(super) fn peek(folder: &Path) -> Option<T> {
        serde_json::from_slice(&fs::read(folder.join(T::FILE)).ok()?).ok()
    }

    /// Changes the document and saves it. If saving fails, the change still holds while the game runs.
    pub(crate) fn update(&mut self, change: impl FnOnce(&mut T)) -> Result<(), StoredError> {
        let mut changed = self.value.clone();
        change(&mut changed);
        let before = mem::replace(&mut self.value, changed);
        let Some(path) = self.path.as_ref().filter(|_| before != self.value) else { return Ok(()) };
        let contents = Contents { version: T::VERSION, value: &self.value, unknown: self.unknown.clone() };
        serde_json::to_vec_pretty(&contents)
            .map_err(io::Error::from)
            .and_then(|json| crate::files::replace(path, &json))
            .map_err(|cause| StoredError::Io { path: path.clone(), cause })
    }

    fn load(&mut self) -> Result<(), StoredError> {
        let Some(path) = self.path.clone() else { return Ok(()) };
        let json = match fs::read(&path) {
            Ok(json) => json,
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(()),
            Err(cause) => return Err(StoredError::Io { path, cause }),
        };
        // Notepad adds a byte order mark.
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&json);
        if serde_json::from_slice::<Contents<Map<_, _>>>(json).is_ok_and(|contents| contents.version > T::VERSION) {
            return Err(StoredError::Newer(path));
        }
        let Ok(contents) = serde_json::from_slice::<Contents<T>>(json) else { return Err(set_aside(path)) };
        self.value = contents.value;
        self.unknown = contents.unknown;
        Ok(())
    }
}

impl<T> Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

fn set_aside(path: PathBuf) -> StoredError {
    let mut names = (1..=MAX_SET_ASIDE).map(|number| path.with_extension(format!("damaged-{number}.json")));
    let free_name = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists.into());
    match free_name.and_then(|aside| fs::rename(&path, &aside).map(|()| aside)) {
        Ok(aside) => StoredError::Damaged { path, aside },
        Err(cause) => StoredError::Io { path, cause },
    }
}

impl Describe for StoredError {
    fn describe(&self) -> String {
        match self {
            Self::Damaged { aside, .. } => t!("file-damaged", file = aside.display().to_string()),
            Self::Newer(path) => t!("file-newer", file = path.display().to_string()),
            Self::Io { path, cause } => {
                t!("file-unusable", file = path.display().to_string(), cause = cause.to_string())
            }
        }
    }
}
