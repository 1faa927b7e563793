//! What a PostgreSQL that is running, but not well, does to a server.

use std::time::Duration;

use jiff::Timestamp;
use mazerace_maze::Maze;
use mazerace_server::{Config, Limits, Server, Store};
use mazerace_tests::{
    client::{Client, quick_settings},
    eventually,
    postgres::Postgres,
    server::TestServer,
};
use sqlx::{Connection, PgConnection};
use tempfile::TempDir;
use tokio::net::TcpListener;

/// A set-up whose user is no superuser, and a superuser's connection to its database.
async fn set_up(postgres: &Postgres, folder: &TempDir) -> (Config, PgConnection) {
    let mut admin = PgConnection::connect(&postgres.url()).await.unwrap();
    run(&mut admin, "CREATE ROLE node LOGIN; ALTER DATABASE postgres OWNER TO node").await;
    let mut config = Config::new(folder.path());
    config.database = Some(postgres.url().replace("racer:", "node:"));
    (config, admin)
}

async fn run(admin: &mut PgConnection, sql: &'static str) {
    sqlx::raw_sql(sql).execute(admin).await.unwrap();
}

async fn can_upload(store: &Store) -> bool {
    store.add_upload(&Maze::from_rows(&["S.G"]).unwrap(), Timestamp::now(), &Limits::default()).await.is_ok()
}

#[tokio::test]
async fn a_connection_that_was_made_read_only_is_not_kept() {
    let (postgres, folder) = (Postgres::start(), TempDir::new().unwrap());
    let (config, mut admin) = set_up(&postgres, &folder).await;
    let store = Store::open(&config).await.unwrap();
    run(&mut admin, "ALTER ROLE node SET default_transaction_read_only = on").await;
    for _ in 0..4 {
        assert!(!can_upload(&store).await);
    }
    run(&mut admin, "ALTER ROLE node RESET default_transaction_read_only").await;
    eventually("an upload", async || can_upload(&store).await.then_some(())).await;
}

#[tokio::test]
async fn the_database_gives_up_on_a_statement_too() {
    let (postgres, folder) = (Postgres::start(), TempDir::new().unwrap());
    let (config, mut admin) = set_up(&postgres, &folder).await;
    let store = Store::open(&config).await.unwrap();
    run(&mut admin, "BEGIN; LOCK TABLE uploads").await;
    assert!(!can_upload(&store).await);
    tokio::time::sleep(Duration::from_secs(3)).await;
    let waiting = sqlx::query_scalar::<_, i64>("SELECT count(*) FROM pg_locks WHERE NOT granted");
    assert_eq!(waiting.fetch_one(&mut admin).await.unwrap(), 0);
}

#[tokio::test]
async fn a_commit_that_is_only_slow_is_spooled_and_announced_too() {
    let postgres = Postgres::start();
    let mut server = TestServer::start(&["--database", &postgres.url()]).await;
    let mut admin = PgConnection::connect(&postgres.url()).await.unwrap();
    let (mut ann, _) = Client::host(server.address(), "Ann", quick_settings()).await;
    run(&mut admin, "BEGIN; LOCK TABLE runs").await;
    let race = ann.start().await;
    ann.run(&race).await;
    ann.save_delayed().await;
    assert!(server.log().contains("saving is slow") && !server.log().contains("cannot save"), "{}", server.log());

    server.kill().await;
    run(&mut admin, "COMMIT").await;
    server.restart().await;
    eventually("the row", async || server.board(&race.course).await.entries.pop()).await;
}

#[tokio::test]
async fn a_known_node_starts_while_the_database_has_no_connection_to_spare() {
    let (postgres, folder) = (Postgres::start(), TempDir::new().unwrap());
    let (config, mut admin) = set_up(&postgres, &folder).await;
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let stop = async { mazerace_server::Shutdown::close_rooms() };
    Server::open(config.clone()).await.unwrap().run(listener, stop).await;
    run(&mut admin, "ALTER ROLE node CONNECTION LIMIT 0").await;
    assert!(Store::open(&config).await.is_err());
    Server::open(config).await.unwrap();
}
