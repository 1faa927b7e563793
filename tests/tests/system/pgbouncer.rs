//! PostgreSQL behind PgBouncer.

use std::{fs, os::unix::fs::PermissionsExt, process::Command};

use jiff::Timestamp;
use mazerace_maze::Maze;
use mazerace_server::{Config, Limits, Server, Shutdown, Store};
use mazerace_tests::{eventually, free_port, postgres::Postgres, running::Running};
use tempfile::TempDir;
use tokio::net::{TcpListener, TcpStream};

/// A set-up that goes through a PgBouncer which has its defaults, but for `setting`.
async fn behind_pgbouncer(postgres: &Postgres, folder: &TempDir, setting: &str) -> (Config, Running) {
    let (port, database_port) = (free_port(), postgres.port());
    let settings = format!(
        "[databases]\npostgres = host=127.0.0.1 port={database_port} user=racer\n[pgbouncer]\n\
         listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n{setting}\n"
    );
    fs::write(folder.path().join("pgbouncer.ini"), settings).unwrap();
    fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o755)).unwrap();
    let mut pgbouncer = Command::new("/usr/sbin/pgbouncer");
    pgbouncer.args(["--user", "nobody", "pgbouncer.ini"]).current_dir(folder);
    let pgbouncer = Running::start(pgbouncer);
    eventually("PgBouncer", async || TcpStream::connect(("127.0.0.1", port)).await.ok()).await;
    let mut config = Config::new(folder.path());
    config.database = Some(format!("postgres://racer@127.0.0.1:{port}/postgres"));
    (config, pgbouncer)
}

async fn upload(config: &Config) -> Result<(), String> {
    let store = Store::open(config).await.map_err(|error| error.to_string())?;
    let stored = store.add_upload(&Maze::from_rows(&["S.G"]).unwrap(), Timestamp::now(), &Limits::default()).await;
    stored.map(drop).map_err(|error| error.to_string())
}

#[tokio::test]
async fn its_defaults_work_and_a_known_node_starts_while_the_database_is_down() {
    let (postgres, folder) = (Postgres::start(), TempDir::new().unwrap());
    let (config, _pgbouncer) = behind_pgbouncer(&postgres, &folder, "").await;
    upload(&config).await.unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    Server::open(config.clone()).await.unwrap().run(listener, async { Shutdown::close_rooms() }).await;
    postgres.stop();
    // PgBouncer leaves the first client waiting, and refuses the next at once.
    for _ in 0..2 {
        Server::open(config.clone()).await.unwrap();
    }
}

#[tokio::test]
async fn in_transaction_mode_the_error_names_the_setting() {
    let (postgres, folder) = (Postgres::start(), TempDir::new().unwrap());
    let (config, _pgbouncer) = behind_pgbouncer(&postgres, &folder, "pool_mode = transaction").await;
    let error = eventually("an error", async || upload(&config).await.err()).await;
    assert!(error.contains("pool_mode = session"), "{error}");
}
