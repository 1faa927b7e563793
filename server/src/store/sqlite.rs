//! Opening a SQLite file, without ever writing to one that is not ours.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use sqlx::{
    ConnectOptions, Connection, SqliteConnection, SqlitePool,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{
    migrations::{self, latest_format},
    server_locks::ServerLock,
    sqlite_eraser::Eraser,
};
use crate::OpenError;

/// "MAZE", in the file's header.
const APPLICATION_ID: i64 = 0x4D41_5A45;
/// How long a save waits for another process's lock before it counts as delayed.
const WRITE_TIMEOUT: Duration = Duration::from_secs(1);
/// How long anything else waits, for a lock or for a free connection.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);
const READERS: u32 = 3;
const RANK_READERS: u32 = 2;

const SQLITE_CORRUPT: i32 = 11;
const SQLITE_NOTADB: i32 = 26;

#[derive(Debug)]
pub(super) struct SqliteFile {
    path: PathBuf,
    pub(super) writer: SqlitePool,
    pub(super) readers: SqlitePool,
    pub(super) rank_readers: SqlitePool,
    pub(super) server_lock: ServerLock,
    pub(super) eraser: Eraser,
}

impl SqliteFile {
    pub(super) async fn open(path: &Path) -> Result<Self, OpenError> {
        // Absolute, so that SQLite takes no name for `:memory:` or a URI.
        let path = &std::path::absolute(path).map_err(OpenError::folder(path))?;
        let format = if path.exists() {
            check_file(path).await?
        } else {
            tracing::info!(path = %path.display(), "there is no database there yet, so making an empty one");
            0
        };

        let folder = with_suffix(path, "-servers");
        let locking = tokio::task::spawn_blocking({
            let folder = folder.clone();
            || ServerLock::acquire(folder)
        });
        let locked = locking.await.unwrap_or_else(|error| Err(error.into()));
        let (server_lock, _setup_lock) = locked.map_err(OpenError::folder(folder))?;

        let options = options(path)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .pragma("fullfsync", "ON")
            // So that a name which was replaced or deleted does not linger in a free part of the file.
            .pragma("secure_delete", "ON");
        let cannot_open = |error| open_error(path, &error);
        if format < latest_format(&migrations::sqlite()) {
            migrate(options.clone()).await.map_err(cannot_open)?;
        }
        let writer = pool(1, options.clone().busy_timeout(WRITE_TIMEOUT)).await.map_err(cannot_open)?;
        let eraser = Eraser::new(options.clone(), writer.clone());
        let reading = options.pragma("query_only", "ON");
        let readers = pool(READERS, reading.clone()).await.map_err(cannot_open)?;
        let rank_readers = pool(RANK_READERS, reading).await.map_err(cannot_open)?;
        Ok(Self { path: path.clone(), writer, readers, rank_readers, server_lock, eraser })
    }

    pub(super) async fn connect_read_only(&self) -> sqlx::Result<SqliteConnection> {
        options(&self.path).read_only(true).connect().await
    }

    pub(super) async fn close(&self) {
        self.readers.close().await;
        self.rank_readers.close().await;
        self.writer.close().await;
    }
}

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new().filename(path).busy_timeout(BUSY_TIMEOUT).disable_statement_logging()
}

/// The format of an existing file, 0 if it is empty, or why it must be left alone.
async fn check_file(path: &Path) -> Result<i64, OpenError> {
    if path.is_dir() {
        let detail = "it is a folder; name a file in it".into();
        return Err(OpenError::Unavailable { database: path.display().to_string(), detail });
    }
    let mut connection = options(path).read_only(true).connect().await.map_err(|error| open_error(path, &error))?;
    let format = read_format(&mut connection, path).await;
    let _ = connection.close().await;
    format.map_err(|error| open_error(path, &error))?
}

async fn read_format(connection: &mut SqliteConnection, path: &Path) -> sqlx::Result<Result<i64, OpenError>> {
    let path = path.to_owned();
    let (application_id, objects, is_migrated): (i64, i64, bool) = sqlx::query_as(
        "SELECT application_id, (SELECT count(*) FROM sqlite_schema),
                EXISTS (SELECT 1 FROM sqlite_schema WHERE name = '_sqlx_migrations')
         FROM pragma_application_id",
    )
    .fetch_one(&mut *connection)
    .await?;
    if application_id != APPLICATION_ID && (application_id, objects) != (0, 0) {
        return Ok(Err(OpenError::Foreign { path }));
    }
    if !is_migrated {
        return Ok(Ok(0));
    }
    let newest = "SELECT coalesce(max(version), 0) FROM _sqlx_migrations";
    let format = sqlx::query_scalar(newest).fetch_one(&mut *connection).await?;
    if format > latest_format(&migrations::sqlite()) {
        return Ok(Err(OpenError::Newer { path, format }));
    }
    let detail: String = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(connection).await?;
    Ok(if detail == "ok" { Ok(format) } else { Err(OpenError::Corrupt { path, detail: detail.replace('\n', " ") }) })
}

async fn migrate(options: SqliteConnectOptions) -> sqlx::Result<()> {
    let mut connection = options.create_if_missing(true).connect().await?;
    // Marked before it has a table, so that a set-up which is cut short does not leave a file that looks foreign.
    let mark = sqlx::AssertSqlSafe(format!("PRAGMA application_id = {APPLICATION_ID}"));
    sqlx::query(mark).execute(&mut connection).await?;
    migrations::sqlite().run_direct(None, &mut connection, false).await?;
    connection.close().await
}

/// Connections stay open, so saving needs no new file descriptor and an idle server sets no timer.
async fn pool(size: u32, options: SqliteConnectOptions) -> sqlx::Result<SqlitePool> {
    SqlitePoolOptions::new()
        .min_connections(size)
        .max_connections(size)
        .acquire_timeout(BUSY_TIMEOUT)
        .idle_timeout(None)
        .max_lifetime(None)
        .test_before_acquire(false)
        .connect_with(options)
        .await
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn open_error(path: &Path, error: &sqlx::Error) -> OpenError {
    let cause = error.as_database_error();
    let detail = cause.map_or_else(|| error.to_string(), |cause| cause.message().to_owned());
    // The low byte of an extended result code is the primary one.
    match cause.and_then(|cause| cause.code()?.parse::<i32>().ok()).map(|code| code & 0xFF) {
        Some(SQLITE_NOTADB) => OpenError::Foreign { path: path.to_owned() },
        Some(SQLITE_CORRUPT) => OpenError::Corrupt { path: path.to_owned(), detail },
        _ => OpenError::Unavailable { database: path.display().to_string(), detail },
    }
}
