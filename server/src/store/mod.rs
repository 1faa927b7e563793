//! The database: times, boards, replays and uploads.
//!
//! The queries keep to the SQL that SQLite and PostgreSQL share; [`sql`] is the one place that tells them apart.

mod backup;
mod boards;
mod import;
mod location;
mod postgres;
mod presence;
mod removal;
mod replays;
mod saves;
mod sql;
mod sqlite;
mod uploads;

use std::path::PathBuf;

use mazerace_maze::Maze;
use sqlx::migrate::Migrator;

pub(crate) use self::{
    location::Location,
    postgres::{Postgres, RENEW_EVERY, RoomEntry},
};
pub use self::{removal::StoredTime, replays::StoredRace};
use self::{sql::Backend, sqlite::SqliteFile};
use crate::{Config, OpenError};

/// An open database.
pub struct Store {
    backend: Backend,
}

/// Why the database did not do something. No message holds a password.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// It said no.
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    /// It said nothing.
    #[error("the database cannot be reached, or is too busy to answer")]
    Away,
    /// It holds something that no server wrote.
    #[error("a stored value cannot be read: {0}")]
    Unreadable(String),
    /// What was asked cannot be done, for this reason.
    #[error("{0}")]
    Refused(String),
}

/// What to do if PostgreSQL cannot be reached when it is opened.
#[derive(Clone, Copy)]
pub(crate) enum IfAway {
    Fail,
    CarryOn,
}

impl StoreError {
    fn unreadable(cause: impl ToString) -> Self {
        Self::Unreadable(cause.to_string())
    }
}

impl Store {
    /// Opens the database that `config` names, making or upgrading it as needed.
    pub async fn open(config: &Config) -> Result<Self, OpenError> {
        Self::open_at(Location::of(config)?, config, IfAway::Fail).await
    }

    /// The SQLite file that [`Store::open`] would have to make.
    pub fn missing_file(config: &Config) -> Option<PathBuf> {
        match Location::of(config) {
            Ok(Location::Sqlite(path)) if !path.exists() => Some(path),
            _ => None,
        }
    }

    /// The database that [`Store::open`] would use, without any password.
    pub fn name(config: &Config) -> Result<String, OpenError> {
        Ok(Location::of(config)?.to_string())
    }

    pub(crate) async fn open_at(location: Location, config: &Config, if_away: IfAway) -> Result<Self, OpenError> {
        let backend = match location {
            Location::Sqlite(path) => Backend::Sqlite(SqliteFile::open(&path).await?),
            Location::Postgres(options) => {
                Backend::Postgres(Box::new(Postgres::open(*options, config.public_url.as_ref(), if_away).await?))
            }
        };
        Ok(Self { backend })
    }

    /// What this server calls itself among those that share the database.
    pub fn server_id(&self) -> &str {
        self.backend.server_id()
    }

    /// Closes every connection. To the others, this server has then gone.
    pub async fn close(&self) {
        self.backend.close().await;
    }

    /// Where servers keep their leases. Those that share a SQLite file need none.
    pub(crate) fn leases(&self) -> Option<&Postgres> {
        if let Backend::Postgres(postgres) = &self.backend { Some(postgres) } else { None }
    }
}

fn new_server_id() -> String {
    hex::encode(rand::random::<[u8; 8]>())
}

fn latest_format(migrator: &Migrator) -> i64 {
    migrator.iter().map(|migration| migration.version).max().unwrap_or(0)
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
