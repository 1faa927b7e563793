//! Connections to PostgreSQL, none of which is waited on for ever.

mod leases;
mod schema;

use std::{
    sync::{
        Mutex, Once,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use mazerace_protocol::ServerUrl;
use sqlx::{
    ConnectOptions, Connection, PgPool,
    postgres::{PgConnectOptions, PgPoolOptions},
};
use tokio::time::timeout;

pub(crate) use self::leases::{RENEW_EVERY, RoomEntry};
use self::schema::SetupError;
use super::{IfAway, StoreError, location::name_of, new_server_id};
use crate::OpenError;

/// How long a connection, or anything that a player is waiting on, may take.
const SHORT_PATIENCE: Duration = Duration::from_secs(3);
/// How long any other statement may take.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);

/// Writers take turns across all servers, as they do on a SQLite file, so they cannot deadlock on a board's counts.
/// The lock's number is "MAZE". A server that freezes while it has the turn loses it to the timeout.
const BEGIN_WRITE: &str = "BEGIN ISOLATION LEVEL READ COMMITTED;
                           SET LOCAL synchronous_commit = on;
                           SET LOCAL idle_in_transaction_session_timeout = '10s';
                           SELECT pg_advisory_xact_lock(1296128581)";
const BEGIN_READ: &str = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL statement_timeout = '10s'";

type Transaction = sqlx::Transaction<'static, sqlx::Postgres>;

/// It has three pools, so that no crowd of readers can hold up a save or let the lease run out.
pub(crate) struct Postgres {
    options: PgConnectOptions,
    writers: PgPool,
    readers: PgPool,
    renewer: PgPool,
    is_set_up: AtomicBool,
    pub(super) server_id: String,
    public_url: Option<String>,
    twin_report: Once,
    /// From when a lease that has run out means that its server is gone. `None` while the database is away.
    leases_count_from: Mutex<Option<Instant>>,
}

impl Postgres {
    pub(super) async fn open(
        options: PgConnectOptions,
        public_url: Option<&ServerUrl>,
        if_away: IfAway,
    ) -> Result<Self, OpenError> {
        let options = options.application_name("mazerace").disable_statement_logging();
        let is_set_up = match (schema::set_up(&options).await, if_away) {
            (Ok(()), _) => true,
            (Err(SetupError::Away(_)), IfAway::CarryOn) => false,
            (Err(error), _) => {
                return Err(OpenError::Unavailable { database: name_of(&options), detail: error.to_string() });
            }
        };
        Ok(Self {
            writers: pool(2, &options),
            readers: pool(4, &options),
            renewer: pool(1, &options),
            options,
            is_set_up: is_set_up.into(),
            server_id: new_server_id(),
            public_url: public_url.map(ToString::to_string),
            twin_report: Once::new(),
            leases_count_from: Mutex::new(is_set_up.then(Instant::now)),
        })
    }

    pub(super) async fn read(&self) -> Result<Transaction, StoreError> {
        within(PATIENCE, self.checked(&self.readers)?.begin_with(BEGIN_READ)).await
    }

    pub(super) async fn write(&self) -> Result<Transaction, StoreError> {
        within(PATIENCE, self.checked(&self.writers)?.begin_with(BEGIN_WRITE)).await
    }

    pub(super) async fn close(&self) {
        // If this fails, the lease runs out by itself.
        let _ = self.resign().await;
        tokio::join!(self.writers.close(), self.readers.close(), self.renewer.close());
    }

    /// Catches up on the set-up, if the database was away at the start.
    async fn set_up(&self) -> Result<(), StoreError> {
        if !self.is_set_up.load(Relaxed) {
            schema::set_up(&self.options).await.map_err(|error| StoreError::Refused(error.to_string()))?;
            self.is_set_up.store(true, Relaxed);
        }
        Ok(())
    }

    /// No statement goes to a database that has not been seen to be ours.
    fn checked<'a>(&self, pool: &'a PgPool) -> Result<&'a PgPool, StoreError> {
        if self.is_set_up.load(Relaxed) { Ok(pool) } else { Err(StoreError::Away) }
    }
}

/// A database that has vanished from the network sends no error, so only a deadline shows it.
pub(super) async fn within<T>(
    patience: Duration,
    work: impl Future<Output = sqlx::Result<T>>,
) -> Result<T, StoreError> {
    match timeout(patience, work).await {
        Err(_) | Ok(Err(sqlx::Error::PoolTimedOut)) => Err(StoreError::Away),
        Ok(outcome) => Ok(outcome?),
    }
}

fn pool(size: u32, options: &PgConnectOptions) -> PgPool {
    PgPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(SHORT_PATIENCE)
        // The pool's own check has no deadline, so a connection that has gone silent would keep its place for good.
        .after_release(|connection, _| {
            Box::pin(async {
                timeout(SHORT_PATIENCE, connection.ping())
                    .await
                    .unwrap_or(Err(sqlx::Error::PoolTimedOut))
                    .map(|()| true)
            })
        })
        .connect_lazy_with(options.clone())
}
