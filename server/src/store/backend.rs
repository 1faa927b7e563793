//! The database that is in use: a SQLite file or PostgreSQL.

use super::{
    error::StoreError,
    postgres::Postgres,
    sqlite::SqliteFile,
    sqlite_eraser::Rewrite,
    transaction::{Pending, Transaction},
};

pub(super) enum Backend {
    Sqlite(Box<SqliteFile>),
    Postgres(Box<Postgres>),
}

impl Backend {
    /// A consistent snapshot, which neither waits for a writer nor blocks one.
    pub(super) fn read(&self) -> Pending<'_, Transaction> {
        Box::pin(async move {
            match self {
                Self::Sqlite(file) => Ok(Transaction::Sqlite(file.readers.begin().await?)),
                Self::Postgres(postgres) => Ok(Transaction::Postgres(postgres.pools.read().await?)),
            }
        })
    }

    /// The same on connections of its own, so that `saved` and a start wait for no reader of a board or a replay.
    pub(super) fn read_ranks(&self) -> Pending<'_, Transaction> {
        Box::pin(async move {
            match self {
                Self::Sqlite(file) => Ok(Transaction::Sqlite(file.rank_readers.begin().await?)),
                Self::Postgres(postgres) => Ok(Transaction::Postgres(postgres.pools.read_ranks().await?)),
            }
        })
    }

    /// A transaction whose commit is synced to disk.
    pub(super) fn write(&self) -> Pending<'_, Transaction> {
        Box::pin(async move {
            match self {
                // Taking the write lock first means that waiting for it is the only way to find the file busy.
                Self::Sqlite(file) => Ok(Transaction::Sqlite(file.writer.begin_with("BEGIN IMMEDIATE").await?)),
                Self::Postgres(postgres) => Ok(Transaction::Postgres(postgres.pools.write().await?)),
            }
        })
    }

    /// What this server calls itself among those that share the database.
    pub(super) fn server_id(&self) -> &str {
        match self {
            Self::Sqlite(file) => file.server_lock.id(),
            Self::Postgres(postgres) => postgres.leases.server_id(),
        }
    }

    /// Whether a server that shares the database is still running.
    pub(super) async fn is_alive(&self, db: &mut Transaction, server_id: &str) -> Result<bool, StoreError> {
        match self {
            Self::Sqlite(file) => Ok(file.server_lock.is_alive(server_id)),
            Self::Postgres(postgres) => postgres.leases.is_alive(db, server_id).await,
        }
    }

    /// Rewrites the tables that hold names, since deleting a row only marks its bytes as free. Saves wait meanwhile.
    pub(super) async fn erase_deleted(&self) -> Result<(), StoreError> {
        let erased = match self {
            Self::Sqlite(file) => file.eraser.erase_now().await,
            Self::Postgres(postgres) => postgres.pools.vacuum().await,
        };
        erased.map_err(|error| {
            StoreError::Refused(format!("it is no longer shown, but could not be erased from the disk: {error}"))
        })
    }

    /// The same for what players have deleted. What is left undone stays owed. PostgreSQL is left to its own vacuum.
    pub(super) async fn erase_owed(&self, rewrite: Rewrite) {
        if let Self::Sqlite(file) = self
            && let Err(error) = file.eraser.erase_owed(rewrite).await
        {
            tracing::warn!(%error, "cannot erase deleted rows from the file just now; it will be tried again");
        }
    }

    pub(super) async fn close(&self) {
        match self {
            Self::Sqlite(file) => file.close().await,
            Self::Postgres(postgres) => postgres.close().await,
        }
    }
}
