//! The database: times, boards, replays and uploads.
//!
//! The queries keep to the SQL that SQLite and PostgreSQL share; [`sql`] is the one place that tells databases apart.

mod boards;
mod presence;
mod replays;
mod saves;
mod sql;
mod sqlite;
#[cfg(test)]
pub(crate) mod tests;
mod uploads;

use mazerace_maze::Maze;

use self::{sql::Backend, sqlite::SqliteFile};
use crate::{Config, OpenError};

#[derive(Debug)]
pub(crate) struct Store {
    backend: Backend,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error("a stored value cannot be read: {0}")]
    Unreadable(String),
}

impl StoreError {
    fn unreadable(cause: impl ToString) -> Self {
        Self::Unreadable(cause.to_string())
    }
}

impl Store {
    pub(crate) async fn open(config: &Config) -> Result<Self, OpenError> {
        if let Some((scheme, _)) = config.database.as_deref().and_then(|database| database.split_once("://")) {
            // The rest of a URL may hold a password.
            let (database, detail) = (format!("{scheme}://…"), "expected the path of a SQLite file".into());
            return Err(OpenError::Unavailable { database, detail });
        }
        Ok(Self { backend: Backend::Sqlite(SqliteFile::open(&config.database_path()).await?) })
    }

    /// What this server calls itself among those that share the database.
    pub(crate) fn server_id(&self) -> &str {
        self.backend.server_id()
    }

    pub(crate) async fn close(&self) {
        self.backend.close().await;
    }
}

/// Whether a client's text could be an id that a server made. Other text is not worth a query.
fn is_id(text: &str) -> bool {
    text.len() <= 64 && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// Tiles are stored as their rows, one a line.
fn tiles_of(maze: &Maze) -> String {
    maze.grid().rows().join("\n")
}

fn maze_of(tiles: &str) -> Result<Maze, StoreError> {
    Maze::from_rows(&tiles.lines().collect::<Vec<_>>()).map_err(StoreError::unreadable)
}
