//! One room's worst behaviour does not hold up another's race.

use std::time::Duration;

use mazerace_protocol::{ErrorCode, ServerMessage};
use mazerace_tests::{
    client::{Client, quick_settings},
    server::TestServer,
};
use serde_json::{Value, json};

fn huge() -> Value {
    json!({ "maze": { "kind": "generated", "width": 513, "height": 513 }, "countdown_ms": 0 })
}

/// Moves that arrive in the countdown are made at the pace, so any time over par is the server's own delay.
async fn races_at_par(server: &TestServer) {
    let mut settings = quick_settings();
    settings["countdown_ms"] = 1000.into();
    let (mut ann, place) = Client::host(server.address(), "Ann", settings).await;
    let race = ann.start().await;
    ann.run(&race).await;
    assert_eq!(ann.finished(place.id).await, race.par_ms);
    ann.saved().await;
}

/// Starts and ends a race. Returns how long it must wait instead, if it is limited.
async fn start_and_end(host: &mut Client) -> Option<Duration> {
    host.send(json!({ "type": "start" })).await;
    let outcome = |message: &_| match message {
        ServerMessage::Race(_) => Some(None),
        ServerMessage::Error(failure) if failure.code == ErrorCode::RateLimited => Some(failure.retry_ms),
        _ => None,
    };
    let wait = host.wait("a race or a limit", outcome).await;
    if wait.is_none() {
        host.send(json!({ "type": "end" })).await;
        host.results().await;
    }
    wait.map(Duration::from_millis)
}

#[tokio::test]
async fn a_host_who_starts_huge_races_in_a_loop_is_limited() {
    let server = TestServer::start(&["--start-kib-per-s", "64"]).await;
    let (mut host, _) = Client::host(server.address(), "Host", huge()).await;
    let looping = async {
        for _ in 0..200 {
            if start_and_end(&mut host).await.is_some() {
                return;
            }
        }
        panic!("the starts were never limited");
    };
    tokio::join!(looping, races_at_par(&server));
}

#[tokio::test]
async fn a_reader_that_stalls_is_dropped_and_its_seat_held() {
    let server = TestServer::start(&["--start-kib-per-s", "1000000"]).await;
    let (mut host, place) = Client::host(server.address(), "Host", huge()).await;
    let (_stalled, stalled) = Client::guest(server.address(), "Stalled", place.room).await;
    let is_dropped = |message: &ServerMessage| matches!(message, ServerMessage::Room(room) if room.player(stalled.id).is_some_and(|player| !player.connected));
    let feeding = async {
        while !host.inbox.iter().any(is_dropped) {
            start_and_end(&mut host).await;
        }
    };
    tokio::join!(feeding, races_at_par(&server));
    let resume = json!({ "type": "join", "room": place.room, "seat": stalled.seat });
    assert_eq!(Client::player(server.address(), "Stalled").await.enter(resume).await.id, stalled.id);
}

#[tokio::test]
async fn toggling_ready_in_a_full_room_is_merged_into_few_broadcasts() {
    const TOGGLES: usize = 151;
    let server = TestServer::start(&[]).await;
    let (mut host, place) = Client::host(server.address(), "Host", quick_settings()).await;
    let mut guests = Vec::new();
    for number in 1..64 {
        guests.push(Client::guest(server.address(), &format!("Guest {number}"), place.room).await);
    }
    host.room(|room| room.players.len() == 64).await;
    host.inbox.clear();
    let (toggler, seat) = &mut guests[0];
    let toggling = async {
        for toggle in 0..TOGGLES {
            toggler.send(json!({ "type": "ready", "ready": toggle % 2 == 0 })).await;
        }
        toggler.send(json!({ "type": "leave" })).await;
        host.room(|room| room.player(seat.id).is_none()).await;
    };
    tokio::join!(toggling, races_at_par(&server));
    assert!(host.inbox.len() < TOGGLES / 3, "{} broadcasts", host.inbox.len());
}
