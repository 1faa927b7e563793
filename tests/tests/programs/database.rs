//! Another program's hand on a server's database.

use std::path::Path;

use mazerace_tests::{PATIENCE, server::TestServer};
use sqlx::{ConnectOptions, Connection, SqliteConnection, sqlite::SqliteConnectOptions};

/// Runs statements on a SQLite file, making it if need be.
pub(crate) async fn execute(file: &Path, sql: &'static str) {
    let mut connection = SqliteConnectOptions::new().filename(file).create_if_missing(true).connect().await.unwrap();
    sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}

/// The write lock, as a backup tool or an operator's shell might hold it.
pub(crate) struct Lock(SqliteConnection);

impl Lock {
    pub(crate) async fn take(server: &TestServer) -> Self {
        let options = SqliteConnectOptions::new().filename(server.database()).busy_timeout(PATIENCE);
        let mut connection = options.connect().await.unwrap();
        sqlx::query("BEGIN IMMEDIATE").execute(&mut connection).await.unwrap();
        Self(connection)
    }

    pub(crate) async fn release(self) {
        self.0.close().await.unwrap();
    }
}
