//! What SIGTERM does.

use mazerace_protocol::{CloseCode, ErrorCode};
use mazerace_tests::{
    client::{Client, quick_settings},
    eventually,
    server::TestServer,
};
use serde_json::json;

use crate::database::Lock;

async fn terminate(server: &TestServer) {
    server.terminate();
    eventually("the drain", async || server.log().contains("stopping").then_some(())).await;
}

#[tokio::test]
async fn a_running_race_ends_and_is_saved_but_no_other_starts() {
    let mut server = TestServer::start(&[]).await;
    let (mut racer, _) = Client::host(server.address(), "Racer", quick_settings()).await;
    let (mut idler, _) = Client::host(server.address(), "Idler", quick_settings()).await;
    let race = racer.start().await;
    terminate(&server).await;
    assert_eq!(idler.fails(json!({ "type": "start" })).await.code, ErrorCode::Draining);
    let mut latecomer = Client::player(server.address(), "Late").await;
    assert_eq!(latecomer.fails(json!({ "type": "create" })).await.code, ErrorCode::Draining);

    racer.run(&race).await;
    racer.saved().await;
    assert_eq!(
        tokio::join!(racer.closed(), idler.closed()),
        (Some(CloseCode::GOING_AWAY), Some(CloseCode::GOING_AWAY))
    );
    assert!(server.exit_status().await.success());
}

#[tokio::test]
async fn a_second_signal_ends_the_race_and_a_time_that_cannot_be_saved_is_kept_for_the_next_start() {
    let mut server = TestServer::start(&[]).await;
    let (mut fast, place) = Client::host(server.address(), "Fast", quick_settings()).await;
    let (mut slow, _) = Client::guest(server.address(), "Slow", place.room).await;
    let lock = Lock::take(&server).await;
    let race = fast.start().await;
    fast.run(&race).await;
    slow.finished(place.id).await;
    terminate(&server).await;
    server.terminate();
    assert_eq!(Vec::from_iter(slow.results().await.standings.iter().map(|row| row.place)), [Some(1), None]);
    assert!(server.exit_status().await.success());

    lock.release().await;
    server.restart().await;
    assert_eq!(server.replay(&race.race).await.runs.len(), 2);
}
