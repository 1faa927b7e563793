//! Another program's hand on a server's database.

use mazerace_tests::{PATIENCE, server::TestServer};
use sqlx::{ConnectOptions, Connection, SqliteConnection, sqlite::SqliteConnectOptions};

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
