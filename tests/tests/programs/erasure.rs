//! What players delete is gone from the bytes of a SQLite file.

use mazerace_tests::{
    client::{Client, quick_settings},
    club::{OWNER, TestClub, ask},
    eventually,
    server::TestServer,
};
use serde_json::{Value, json};

use crate::{database::execute, store::stored_bytes};

const STALE_COPY: &str = "a stale copy";

async fn is_stored(server: &TestServer, text: &str) -> bool {
    String::from_utf8_lossy(&stored_bytes(server.database().to_str().unwrap()).await).contains(text)
}

/// Puts text in the unused part of a page, as SQLite does now and then when it moves a row to another page.
async fn leave_a_stale_copy(server: &TestServer) {
    let sql = "PRAGMA secure_delete = OFF;
               CREATE TABLE IF NOT EXISTS scratch (text);
               INSERT INTO scratch VALUES ('so that the page stays in use'), ('this is a stale copy');
               DELETE FROM scratch WHERE text LIKE '%copy'";
    execute(&server.database(), sql).await;
    assert!(is_stored(server, STALE_COPY).await);
}

/// The server's allowance is 32 MiB.
async fn grow_to_20_mib(server: &TestServer) {
    execute(&server.database(), "CREATE TABLE padding AS SELECT zeroblob(20 * 1024 * 1024)").await;
}

async fn remove(server: &TestServer, club: &TestClub, member: &str) {
    let id = club.id_of(server, member).await;
    club.ok(server, OWNER, &format!("DELETE /members/{id}"), Value::Null).await;
}

#[tokio::test]
async fn the_names_of_a_deleted_class_are_gone_from_the_file_while_the_server_runs() {
    let server = TestServer::start(&[]).await;
    let mut classes = Vec::new();
    for _ in 0..3 {
        classes.push(TestClub::create(&server, json!({ "class": true }), &[]).await);
    }
    // In turns and in numbers, so that pages split and rows move.
    for number in 0..200 {
        for (class, name) in classes.iter().zip(["Zebedee", "Yolanda", "Xerxes"]) {
            class
                .ok(
                    &server,
                    &format!("{name} {number}"),
                    "POST /members",
                    json!({ "name": format!("{name} {number}") }),
                )
                .await;
        }
    }
    for (class, name) in classes.iter().zip(["Zebedee", "Yolanda", "Xerxes"]) {
        assert!(is_stored(&server, name).await);
        class.ok(&server, OWNER, "DELETE", Value::Null).await;
        assert!(!is_stored(&server, name).await, "{name}");
    }
}

#[tokio::test]
async fn every_kind_of_deletion_clears_stale_copies_before_it_is_answered() {
    let server = TestServer::start(&[]).await;
    let club = TestClub::create(&server, json!({}), &["Ann"]).await;

    leave_a_stale_copy(&server).await;
    remove(&server, &club, "Ann").await;
    assert!(!is_stored(&server, STALE_COPY).await, "a member");

    leave_a_stale_copy(&server).await;
    club.ok(&server, OWNER, "DELETE", Value::Null).await;
    assert!(!is_stored(&server, STALE_COPY).await, "a club");

    let (mut racer, _) = Client::host(server.address(), "Zebedee", quick_settings()).await;
    let race = racer.start().await;
    racer.run(&race).await;
    racer.saved().await;
    leave_a_stale_copy(&server).await;
    assert_eq!(ask(&server, "Zebedee", "DELETE /times?name=Zebedee", Value::Null).await.1["deleted"], 1);
    assert!(!is_stored(&server, STALE_COPY).await, "a player's own times");

    leave_a_stale_copy(&server).await;
    assert_eq!(ask(&server, "Zebedee", "DELETE /times?name=Zebedee", Value::Null).await.1["deleted"], 0);
    assert!(is_stored(&server, STALE_COPY).await, "with nothing deleted, the file is not rewritten");
}

#[tokio::test]
async fn players_cannot_keep_a_large_file_busy_and_the_rewrite_that_is_owed_outlasts_a_kill() {
    let mut server = TestServer::start(&[]).await;
    let club = TestClub::create(&server, json!({}), &["Ann", "Zebedee"]).await;
    grow_to_20_mib(&server).await;
    leave_a_stale_copy(&server).await;
    remove(&server, &club, "Ann").await;
    assert!(!is_stored(&server, STALE_COPY).await);

    leave_a_stale_copy(&server).await;
    remove(&server, &club, "Zebedee").await;
    assert!(!is_stored(&server, "Zebedee").await, "the row itself is overwritten at once");
    assert!(is_stored(&server, STALE_COPY).await);

    server.kill().await;
    server.restart().await;
    eventually("the rewrite", async || (!is_stored(&server, STALE_COPY).await).then_some(())).await;
}
