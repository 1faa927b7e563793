//! Getting the bytes of deleted rows out of a SQLite file.
//!
//! `secure_delete` overwrites a row, but not the copies that SQLite left in the unused part of a page when it moved the
//! row earlier. Only rewriting the file clears those, and saves wait meanwhile.

use std::time::Duration;

use sqlx::{ConnectOptions, Connection, SqlitePool, sqlite::SqliteConnectOptions};
use tokio::sync::Mutex;

use super::error::StoreError;

/// How much may be rewritten at players' requests between two renewals. It bounds how long they can hold up saves.
const ALLOWANCE_BYTES: i64 = 32 << 20;
/// How long an operator's command waits for those who are using the file.
const COMMAND_TIMEOUT: Duration = Duration::from_secs(20);
/// The same for a server, whose saves wait meanwhile.
const SERVER_TIMEOUT: Duration = Duration::from_millis(200);

/// Which files a server rewrites now, of those that hold deleted rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rewrite {
    WithinAllowance,
    AnySize,
}

#[derive(Debug)]
pub(super) struct Eraser {
    options: SqliteConnectOptions,
    writer: SqlitePool,
    allowance_bytes: Mutex<i64>,
}

impl Eraser {
    pub(super) fn new(options: SqliteConnectOptions, writer: SqlitePool) -> Self {
        Self { options, writer, allowance_bytes: Mutex::new(ALLOWANCE_BYTES) }
    }

    pub(super) async fn renew_allowance(&self) {
        *self.allowance_bytes.lock().await = ALLOWANCE_BYTES;
    }

    /// For an operator, so whatever the file's size, and even if it knows of no deletion.
    pub(super) async fn erase_now(&self) -> Result<(), StoreError> {
        self.rewrite(COMMAND_TIMEOUT).await
    }

    pub(super) async fn erase_owed(&self, rewrite: Rewrite) -> Result<(), StoreError> {
        let mut allowance_bytes = self.allowance_bytes.lock().await;
        // Held to the end, so that saves queue for it and go next, instead of polling the file's lock.
        let mut writer = self.writer.acquire().await?;
        let sql = "SELECT deleted > erased, page_count * page_size FROM erasure, pragma_page_count, pragma_page_size";
        let (is_owed, file_bytes): (bool, i64) = sqlx::query_as(sql).fetch_one(&mut *writer).await?;
        if !is_owed {
            return Ok(());
        }
        // This clears nearly all of it. If a reader prevents it, a rewrite would only make the log grow.
        self.empty_log(SERVER_TIMEOUT).await?;
        match rewrite {
            Rewrite::AnySize => {}
            Rewrite::WithinAllowance if file_bytes <= *allowance_bytes => *allowance_bytes -= file_bytes,
            Rewrite::WithinAllowance => return Ok(()),
        }
        self.rewrite(SERVER_TIMEOUT).await
    }

    async fn rewrite(&self, timeout: Duration) -> Result<(), StoreError> {
        let mut connection = self.options.clone().busy_timeout(timeout).connect().await?;
        let deleted: i64 = sqlx::query_scalar("SELECT deleted FROM erasure").fetch_one(&mut connection).await?;
        let vacuumed = sqlx::query("VACUUM").execute(&mut connection).await;
        // Also after a failure, since a full disk needs the log's space back.
        let emptied = self.empty_log(timeout).await;
        vacuumed?;
        emptied?;
        sqlx::query("UPDATE erasure SET erased = max(erased, $1)").bind(deleted).execute(&mut connection).await?;
        Ok(connection.close().await?)
    }

    /// Until it is emptied, the write-ahead log has the old pages too.
    async fn empty_log(&self, timeout: Duration) -> Result<(), StoreError> {
        let mut connection = self.options.clone().busy_timeout(timeout).connect().await?;
        let is_busy: bool = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut connection).await?;
        connection.close().await?;
        if is_busy { Err(StoreError::Refused("another program keeps reading the database".into())) } else { Ok(()) }
    }
}
