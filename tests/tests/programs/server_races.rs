//! Races on a dedicated server, and what it remembers of them.

use mazerace_protocol::{CloseCode, ErrorCode, RaceMs, ServerMessage};
use mazerace_tests::{
    client::{Client, quick_settings},
    server::TestServer,
};
use serde_json::json;

#[tokio::test]
async fn a_race_is_on_the_board_with_its_replay_after_a_restart() {
    let mut server = TestServer::start(&[]).await;
    let (mut ann, anns) = Client::host(server.address(), "Ann", quick_settings()).await;
    let (mut ivan, ivans) = Client::guest(server.address(), "Иван", anns.room).await;
    let (mut quitter, _) = Client::guest(server.address(), "Quitter", anns.room).await;
    let race = ann.start().await;
    ann.run(&race).await;
    let first = ivan.finished(anns.id).await;
    ivan.run(&race).await;
    let second = ann.finished(ivans.id).await;
    quitter.send(json!({ "type": "give_up" })).await;

    let places: Vec<_> = quitter.results().await.standings.iter().map(|standing| standing.place).collect();
    assert_eq!(places, [Some(1), Some(2), None]);
    assert_eq!((ann.saved().await[0].rank, ivan.saved().await[0].rank), (1, 2));
    let replay = server.replay(&race.race).await;
    assert_eq!(replay.runs.iter().map(|run| run.time_ms).collect::<Vec<_>>(), [Some(first), Some(second), None]);
    replay.verify().unwrap();

    server.restart().await;
    let board = server.board(&race.course).await;
    let rows: Vec<_> = board.entries.iter().map(|row| (row.rank, &*row.name, row.time_ms, row.run)).collect();
    assert_eq!(rows, [(1, "Ann", first, anns.id), (2, "Иван", second, ivans.id)]);
    assert_eq!(server.replay(&race.race).await, replay);
}

#[tokio::test]
async fn a_finisher_who_has_left_the_room_still_hears_that_the_time_is_saved() {
    let server = TestServer::start(&[]).await;
    let (mut ann, place) = Client::host(server.address(), "Ann", quick_settings()).await;
    let race = ann.start().await;
    let lock = crate::database::Lock::take(&server).await;
    ann.run(&race).await;
    ann.finished(place.id).await;
    ann.send(json!({ "type": "leave" })).await;
    assert_eq!(ann.fails(json!({ "type": "join", "room": place.room })).await.code, ErrorCode::NoSuchRoom);
    lock.release().await;
    assert_eq!(ann.saved().await[0].board, race.course);
}

#[tokio::test]
async fn results_are_repeated_to_a_seat_that_did_not_read_them_and_not_to_one_that_did() {
    let server = TestServer::start(&[]).await;
    let (mut ann, anns) = Client::host(server.address(), "Ann", quick_settings()).await;
    let (_bob, bobs) = Client::guest(server.address(), "Bob", anns.room).await;
    ann.start().await;
    ann.send(json!({ "type": "end" })).await;
    ann.results().await;
    // The first answer is behind the probe, and the second question is behind its pong.
    for _ in 0..2 {
        ann.fails(json!({ "type": "end" })).await;
    }

    for (place, missed_them) in [(anns, false), (bobs, true)] {
        let mut back = Client::player(server.address(), "Anyone").await;
        back.enter(json!({ "type": "join", "room": place.room, "seat": place.seat })).await;
        back.fails(json!({ "type": "give_up" })).await;
        assert_eq!(back.inbox.iter().any(|message| matches!(message, ServerMessage::Results(_))), missed_them);
    }
    assert_eq!(ann.closed().await, Some(CloseCode::SEAT_TAKEN));
}

#[tokio::test]
async fn an_upload_is_raced_and_one_that_is_not_there_changes_nothing() {
    let server = TestServer::start(&[]).await;
    let maze = server.upload(&["######", "#kSDG#", "######"]).await;
    let missing = json!({ "maze": { "kind": "uploaded", "id": "0123" } });
    let mut ann = Client::player(server.address(), "Ann").await;
    assert_eq!(ann.fails(json!({ "type": "create", "settings": missing })).await.code, ErrorCode::NoSuchMaze);
    let place = ann.enter(json!({ "type": "create", "settings": { "maze": maze, "countdown_ms": 0 } })).await;
    assert_eq!(ann.fails(json!({ "type": "configure", "settings": missing })).await.code, ErrorCode::NoSuchMaze);

    let race = ann.start().await;
    assert_eq!((race.par_ms, race.seed), (RaceMs(400), None));
    ann.run(&race).await;
    assert!(ann.finished(place.id).await >= race.par_ms);
}

#[tokio::test]
async fn a_message_out_of_turn_gets_an_error_and_the_connection_stays() {
    let server = TestServer::start(&[]).await;
    let mut ann = Client::connect(server.address()).await;
    for early in [json!({ "type": "create" }), json!({ "type": "start" }), json!({ "type": "dance" })] {
        assert_eq!(ann.fails(early).await.code, ErrorCode::BadMessage);
    }
    let mut ann = ann.greeted("Ann").await;
    assert_eq!(ann.fails(json!({ "type": "leave" })).await.code, ErrorCode::WrongPhase);
    assert_eq!(ann.fails(json!({ "type": "hello", "protocol": 1, "name": "Bob" })).await.code, ErrorCode::WrongPhase);
    ann.enter(json!({ "type": "create" })).await;
    assert_eq!(ann.fails(json!({ "type": "create" })).await.code, ErrorCode::WrongPhase);
    ann.send(json!({ "type": "leave" })).await;
    ann.enter(json!({ "type": "create" })).await;
}

#[tokio::test]
async fn another_protocol_is_refused_with_its_close_code() {
    let server = TestServer::start(&[]).await;
    let mut future = Client::connect(server.address()).await;
    assert_eq!(future.fails(json!({ "type": "hello", "protocol": 2 })).await.code, ErrorCode::BadProtocol);
    assert_eq!(future.closed().await, Some(CloseCode::BAD_PROTOCOL));
}

#[tokio::test]
async fn an_onlooker_can_ask_for_each_races_results_but_not_without_limit() {
    let server = TestServer::start(&[]).await;
    let (mut ann, place) = Client::host(server.address(), "Ann", quick_settings()).await;
    for _ in 0..2 {
        let race = ann.start().await;
        ann.send(json!({ "type": "end" })).await;
        let results = ann.results().await;
        assert_eq!(results.race, race.race);

        let mut page = Client::player(server.address(), "Page").await;
        page.enter(json!({ "type": "join", "room": place.room, "onlooker": true })).await;
        for _ in 0..50 {
            page.send(json!({ "type": "get_results" })).await;
        }
        assert_eq!(page.results().await, results);
        assert_eq!(page.error().await.code, ErrorCode::RateLimited);
        page.send(json!({ "type": "ping", "n": 7 })).await;
        page.wait("the pong", |message| (*message == ServerMessage::Pong { n: 7 }).then_some(())).await;
    }
}
