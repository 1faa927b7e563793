//! What a host's changes of name do to the database, and the checks on settings that need it.

use mazerace_protocol::{ErrorCode, RaceStart};
use mazerace_server::{Store, remove_board_name};
use mazerace_tests::{
    client::{Client, quick_settings},
    server::TestServer,
};
use serde_json::json;

async fn board_names(server: &TestServer, race: &RaceStart) -> Vec<String> {
    server.board(&race.course).await.entries.iter().map(|row| row.name.to_string()).collect()
}

#[tokio::test]
async fn a_rename_reaches_stored_rows_and_replays_and_the_host_can_remove_the_new_name() {
    let server = TestServer::start(&[]).await;
    let (mut rude, place) = Client::host(server.address(), "Rude", quick_settings()).await;
    let race = rude.set_a_time().await;
    rude.send(json!({ "type": "rename", "id": place.id, "name": "Sam" })).await;
    rude.room(|room| &*room.players[0].name == "Sam").await;
    assert_eq!(&*server.replay(&race.race).await.runs[0].name, "Sam");
    assert_eq!(board_names(&server, &race).await, ["Sam"]);

    let row = server.board(&race.course).await.entries.remove(0);
    assert_eq!(remove_board_name(server.folder().path().into(), &row).await.unwrap(), 1);
    rude.send(json!({ "type": "rename", "id": place.id, "name": "Rude" })).await;
    rude.room(|room| &*room.players[0].name == "Rude" && room.round == 1).await;
    assert_eq!(&*server.replay(&race.race).await.runs[0].name, "(removed)");
    assert_eq!(board_names(&server, &race).await, ["(removed)"]);
}

#[tokio::test]
async fn a_row_has_the_name_under_which_its_time_was_set() {
    let server = TestServer::start(&[]).await;
    let (mut ann, _) = Client::host(server.address(), "Ann", quick_settings()).await;
    let race = ann.start().await;
    ann.idle(std::time::Duration::from_millis(1000)).await;
    // Unstamped, so that this time is the slower one.
    for (seq, dir) in (1..).zip(mazerace_maze::Maze::new(race.rows.clone()).unwrap().shortest_path().unwrap()) {
        ann.send(json!({ "type": "move", "seq": seq, "dir": dir })).await;
    }
    ann.saved().await;
    ann.send(json!({ "type": "leave" })).await;
    let mut settings = quick_settings();
    settings["aliases"] = true.into();
    ann.enter(json!({ "type": "create", "settings": settings })).await;
    ann.set_a_time().await;
    let [alias] = &board_names(&server, &race).await[..] else { panic!("one player has one row") };
    assert_ne!(alias, "Ann");

    let store = Store::open(&mazerace_server::Config::new(server.folder().path())).await.unwrap();
    store.remove_times(&store.times_of(&alias.parse().unwrap()).await.unwrap()).await.unwrap();
    store.close().await;
    assert_eq!(board_names(&server, &race).await, ["Ann"]);
}

#[tokio::test]
async fn uploads_are_checked_when_a_playlist_or_sabotage_is_set() {
    let server = TestServer::start(&[]).await;
    let large = server.upload(&[&"#".repeat(104), &format!("#S{}G#", ".".repeat(100)), &"#".repeat(104)]).await;
    let (mut ann, _) = Client::host(server.address(), "Ann", json!({ "maze": large })).await;
    for (settings, code) in [
        (json!({ "sabotage_s": 3 }), ErrorCode::BadSettings),
        (json!({ "playlist": [{}, { "sabotage_s": 3 }] }), ErrorCode::BadSettings),
        (json!({ "playlist": [{}, { "maze": { "kind": "uploaded", "id": "gone" } }] }), ErrorCode::NoSuchMaze),
    ] {
        assert_eq!(ann.fails(json!({ "type": "configure", "settings": settings })).await.code, code);
    }
}
