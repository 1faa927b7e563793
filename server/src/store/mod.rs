//! The database: times, boards, replays, uploads and clubs.
//!
//! [`Store`] is the whole interface. Its queries are in one module for each subject, and keep to the SQL that SQLite
//! and PostgreSQL share; `backend` and `transaction` tell the two apart.

mod backend;
mod backup;
mod board_cursor;
mod board_rows;
mod board_search;
mod boards;
pub(crate) mod clubs;
mod columns;
mod daily;
mod error;
mod import;
mod location;
mod mazes;
mod migrations;
mod postgres;
mod postgres_url;
mod removal;
mod removed_names;
mod replays;
mod runs;
mod saves;
mod server_locks;
mod sqlite;
mod sqlite_eraser;
mod timeouts;
mod transaction;
mod tries;
mod uploads;

use std::path::{Path, PathBuf};

use jiff::{Timestamp, civil::Date};
use mazerace_maze::Maze;
use mazerace_protocol::{
    Board, KeyTag, Name, PlayerId, PlayerKey, PlayerTag, RaceId, Rank,
    api::{BoardQuery, DailyStatus, Entry, Leaderboard},
};
use mazerace_room::Save;

use self::{backend::Backend, postgres::Postgres, sqlite::SqliteFile};
pub use self::{
    board_cursor::BoardCursor, error::StoreError, mazes::StoredMaze, removal::StoredTime, replays::StoredRace,
};
pub(crate) use self::{
    board_search::MAX_MATCHES,
    daily::DailySecret,
    location::Location,
    postgres::{IfUnreachable, Leases, RENEW_EVERY, RoomEntry},
    replays::{BYTES_PER_STEP, RaceStatus},
    sqlite_eraser::Rewrite,
};
use crate::{Config, Limits, OpenError};

/// An open database.
pub struct Store {
    backend: Backend,
}

impl Store {
    /// Opens the database that `config` names, making or upgrading it as needed.
    pub async fn open(config: &Config) -> Result<Self, OpenError> {
        Self::open_at(Location::of(config)?, config, IfUnreachable::Fail).await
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

    pub(crate) async fn open_at(
        location: Location,
        config: &Config,
        if_unreachable: IfUnreachable,
    ) -> Result<Self, OpenError> {
        let backend = match location {
            Location::Sqlite(path) => Backend::Sqlite(Box::new(SqliteFile::open(&path).await?)),
            Location::Postgres(options) => {
                let postgres = Postgres::open(*options, config.public_url.as_ref(), if_unreachable).await?;
                Backend::Postgres(Box::new(postgres))
            }
        };
        let store = Self { backend };
        // If the database is down or locked, a running server tries again.
        let _ = store.finish_upgrade().await;
        Ok(store)
    }

    /// The part of an upgrade that SQL cannot do.
    pub(crate) async fn finish_upgrade(&self) -> Result<(), StoreError> {
        board_search::fill_search_keys(&self.backend).await
    }

    /// This server's id among those that share the database.
    pub fn server_id(&self) -> &str {
        self.backend.server_id()
    }

    /// Closes every connection. The other servers then see this one as stopped.
    pub async fn close(&self) {
        self.backend.close().await;
    }

    /// `None` on a SQLite file, whose servers need no leases.
    pub(crate) fn leases(&self) -> Option<&Leases> {
        if let Backend::Postgres(postgres) = &self.backend { Some(&postgres.leases) } else { None }
    }

    /// Makes all of the changes in one synced commit, or none. `server` is the one on which their races ran.
    pub async fn commit(&self, server: &str, saves: &[Save]) -> Result<(), StoreError> {
        saves::commit(&self.backend, server, saves).await
    }

    /// One page of a board.
    pub async fn leaderboard(&self, board: &Board, query: &BoardQuery) -> Result<Leaderboard, StoreError> {
        boards::leaderboard(&self.backend, board, query).await
    }

    /// One page of the rows whose name matches `text`, with their ranks on the whole board.
    pub async fn search_board(
        &self,
        board: &Board,
        query: &BoardQuery,
        text: &Name,
    ) -> Result<Leaderboard, StoreError> {
        board_search::search(&self.backend, board, query, text).await
    }

    /// Up to `limit` rows from where `cursor` stands, and moves it past them. No connection is held between calls.
    pub async fn next_rows(&self, cursor: &mut BoardCursor, limit: u32) -> Result<Vec<Entry>, StoreError> {
        cursor.next_rows(&self.backend, limit).await
    }

    /// Where the player of a saved run now stands on each board that the run counted on, the course's first.
    pub async fn ranks(&self, race: &RaceId, run: PlayerId) -> Result<Vec<Rank>, StoreError> {
        boards::ranks(&self.backend, race, run).await
    }

    /// `None` if the race has no finisher, or is still on.
    pub async fn race(&self, id: &RaceId) -> Result<Option<StoredRace>, StoreError> {
        Ok(if let RaceStatus::Over(race) = self.race_status(id).await? { Some(*race) } else { None })
    }

    pub(crate) async fn race_status(&self, id: &RaceId) -> Result<RaceStatus, StoreError> {
        replays::race_status(&self.backend, id).await
    }

    /// About the size of a race's replay, found without reading its moves.
    pub(crate) async fn replay_bytes(&self, id: &RaceId) -> Result<usize, StoreError> {
        replays::replay_bytes(&self.backend, id).await
    }

    /// What the daily mazes follow from, and the maze of `day` if that day has times.
    pub(crate) async fn daily_source(&self, day: Date) -> Result<(DailySecret, Option<StoredMaze>), StoreError> {
        daily::source(&self.backend, day).await
    }

    /// Whether a key has had its try on `day`. `player` is that key under the name that it has now, if it is known.
    pub async fn is_daily_try_spent(
        &self,
        day: Date,
        key: &KeyTag,
        player: Option<&PlayerTag>,
    ) -> Result<bool, StoreError> {
        daily::is_spent(&self.backend, day, key, player).await
    }

    /// How a key stands with the daily maze on that day.
    pub(crate) async fn daily_status(&self, day: Date, key: &PlayerKey) -> Result<DailyStatus, StoreError> {
        daily::status(&self.backend, day, key).await
    }

    /// Returns the maze's id, which follows from its tiles, or `None` if too many uploads are waiting to be raced.
    pub async fn add_upload(&self, maze: &Maze, now: Timestamp, limits: &Limits) -> Result<Option<String>, StoreError> {
        uploads::add_upload(&self.backend, maze, now, limits).await
    }

    /// Whether a stored race has these tiles.
    pub(crate) async fn has_been_raced(&self, maze: &Maze) -> Result<bool, StoreError> {
        uploads::has_been_raced(&self.backend, maze).await
    }

    /// The width and height of an upload, if a room may choose it at `now`.
    pub async fn upload_size(&self, id: &str, now: Timestamp) -> Result<Option<(u16, u16)>, StoreError> {
        uploads::upload_size(&self.backend, id, now).await
    }

    /// A room that has chosen an upload may race it until it is deleted, even just past its expiry.
    pub async fn upload(&self, id: &str) -> Result<Option<StoredMaze>, StoreError> {
        uploads::upload(&self.backend, id).await
    }

    /// Erases a name, and any that looks the same, from the races so far, and keeps their times. Returns how many runs had it.
    pub async fn remove_name(&self, name: &Name) -> Result<u64, StoreError> {
        removal::remove_name(&self.backend, name).await
    }

    /// Every finish under this name, oldest first.
    pub async fn times_of(&self, name: &Name) -> Result<Vec<StoredTime>, StoreError> {
        removal::times_of(&self.backend, name).await
    }

    /// Deletes these runs. On each board, their player's next best takes the place.
    pub async fn remove_times(&self, times: &[StoredTime]) -> Result<(), StoreError> {
        removal::remove_times(&self.backend, times).await
    }

    /// Deletes every run of one player's, outside clubs. Returns how many of them had a time.
    pub async fn remove_player(&self, player: &PlayerTag) -> Result<u64, StoreError> {
        removal::remove_player(&self.backend, player).await
    }

    /// Renews the allowance for rewriting a SQLite file, and catches up on the erasing that players have asked for.
    pub(crate) async fn catch_up_on_erasing(&self, rewrite: Rewrite) {
        if let Backend::Sqlite(file) = &self.backend {
            file.eraser.renew_allowance().await;
        }
        self.backend.erase_owed(rewrite).await;
    }

    /// Writes the database, as of one moment, to a new file that appears whole or not at all. Saves go on meanwhile.
    pub async fn back_up(&self, to: &Path) -> Result<(), StoreError> {
        backup::back_up(&self.backend, to).await
    }

    /// Adds all that a SQLite file holds, and returns how many rows of each kind were new.
    /// If it is cut short, running it again completes it.
    pub async fn import(&self, file: &Path) -> Result<Vec<(&'static str, u64)>, StoreError> {
        import::import(&self.backend, file).await
    }
}
