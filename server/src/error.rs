//! Why a server could not open.

use std::{io, path::PathBuf};

/// Why a server could not open. Each message names the file and is complete in itself.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// A folder or lock file could not be made or read.
    #[error("cannot use {}: {cause}", path.display())]
    Folder {
        /// What could not be used.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The file is not a Mazerace database.
    #[error("{} is not a Mazerace database, so it was left untouched; choose another file", path.display())]
    Foreign {
        /// The file.
        path: PathBuf,
    },
    /// The database is damaged.
    #[error("{} is damaged ({detail}) and was left untouched; restore a backup, or move it away", path.display())]
    Corrupt {
        /// The file.
        path: PathBuf,
        /// The first fault found.
        detail: String,
    },
    /// A later version of Mazerace wrote the database.
    #[error("{} has format {format}, from a newer Mazerace, and was left untouched; please upgrade", path.display())]
    Newer {
        /// The file.
        path: PathBuf,
        /// Its format.
        format: i64,
    },
    /// The database could not be reached or prepared.
    #[error("cannot open the database {database}: {detail}")]
    Unavailable {
        /// The database, without any password.
        database: String,
        /// What went wrong.
        detail: String,
    },
}

impl OpenError {
    pub(crate) fn folder(path: impl Into<PathBuf>) -> impl FnOnce(io::Error) -> Self {
        |cause| Self::Folder { path: path.into(), cause }
    }
}
