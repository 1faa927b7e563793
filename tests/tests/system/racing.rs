//! Real windows in a room on a real server.

use std::time::Duration;

use mazerace_maze::Direction::{Left, Up};
use mazerace_maze::Maze;
use mazerace_protocol::{CloseCode, Emote, Invite, ServerMessage};
use mazerace_tests::{
    client::{Client, Place},
    guide::Guide,
    running::signal,
    server::TestServer,
    window::Window,
};
use serde_json::{Value, json};

use crate::SCREEN_TIME;

/// A room whose host only watches.
pub(crate) async fn room(server: &TestServer, settings: Value) -> (Client, Invite) {
    let mut host = Client::player(server.address(), "Host").await;
    let Place { room, .. } = host.enter(json!({ "type": "create", "settings": settings, "watch": true })).await;
    (host, Invite { server: server.address().into(), room })
}

pub(crate) fn small_maze() -> Value {
    json!({ "maze": { "kind": "generated", "width": 9, "height": 9, "seed": 4 }, "countdown_ms": 1000 })
}

#[tokio::test]
async fn three_windows_race_and_their_times_outlast_a_restart() {
    let _turn = SCREEN_TIME.lock().await;
    let (mut server, data) = (TestServer::start(&[]).await, tempfile::tempdir().unwrap());
    let (mut host, invite) = room(&server, json!({ "maze": { "kind": "easy" }, "countdown_ms": 1000 })).await;
    let arrive = async |name| {
        let mut window = Window::open(data.path(), &["--name", name, "--join", &invite.to_string()]).await;
        window.shows("lobby").await;
        (window, Guide::of(name, &invite).await)
    };
    let (mut zoe, mut ivan, mut lei) = tokio::join!(arrive("Zoë"), arrive("Иван"), arrive("李雷"));
    let race = host.start().await;
    let run = async |(window, guide): &mut (Window, Guide), is_clumsy| {
        guide.go().await;
        window.shows("race").await;
        // The start is a corner, so these are walls.
        for wall in [Up, Left, Up].into_iter().filter(|_| is_clumsy) {
            window.tap(wall).await;
            window.logs("bumped").await;
        }
        window.follow(guide, &race).await
    };
    let (zoes, ivans, leis, results) =
        tokio::join!(run(&mut zoe, false), run(&mut ivan, true), run(&mut lei, false), host.results());

    let mut expected = [(zoes, "Zoë"), (ivans, "Иван"), (leis, "李雷")];
    expected.sort();
    let mut standings = Vec::from_iter(results.standings.iter().map(|row| (row.time_ms.unwrap(), &*row.name)));
    assert!(standings.is_sorted_by_key(|&(time, _)| time) && standings[0].0 >= race.par_ms);
    standings.sort();
    assert_eq!(standings, expected);
    for (window, _) in [&mut zoe, &mut ivan, &mut lei] {
        window.shows("results").await;
        window.logs("showing the routes routes=3").await;
    }
    drop((ivan, lei));
    zoe.0.go("Escape", "join").await;

    server.restart_on_same_port().await;
    let board = server.board("easy").await;
    let mut rows = Vec::from_iter(board.entries.iter().map(|row| (row.time_ms, &*row.name)));
    rows.sort();
    assert_eq!(rows, expected);
    zoe.0.go("Escape", "title").await;
    zoe.0.go("l", "leaderboard").await;
    assert_eq!(zoe.0.logs("showing a board").await, " board=easy rows=3");
}

#[tokio::test]
async fn a_game_that_is_killed_in_mid_race_offers_to_rejoin_and_finishes() {
    let _turn = SCREEN_TIME.lock().await;
    let (server, data) = (TestServer::start(&[]).await, tempfile::tempdir().unwrap());
    let (mut host, invite) = room(&server, small_maze()).await;
    let mut window = Window::open(data.path(), &["--name", "Ann", "--join", &invite.to_string()]).await;
    window.shows("lobby").await;
    let mut guide = Guide::of("Ann", &invite).await;
    host.start().await;
    let race = guide.go().await;
    window.shows("race").await;
    window.kill().await;

    let mut window = Window::open(data.path(), &[]).await;
    window.go("y", "race").await;
    let time = window.follow(&mut guide, &race).await;
    let results = host.results().await;
    assert_eq!(
        Vec::from_iter(results.standings.iter().map(|row| (row.id, row.time_ms))),
        [(race.racers[0], Some(time))]
    );
}

#[tokio::test]
async fn a_hosting_game_that_is_interrupted_tells_its_guests() {
    let _turn = SCREEN_TIME.lock().await;
    let data = tempfile::tempdir().unwrap();
    let window = Window::open(data.path(), &["--name", "Ann", "--host"]).await;
    let invite = window.invite().await;
    let (mut guest, _) = Client::guest(invite.server.label().parse().unwrap(), "Bo", invite.room).await;
    signal(window.process_id(), "INT");
    assert_eq!(guest.closed().await, Some(CloseCode::ROOM_CLOSED));
}

#[tokio::test]
async fn a_host_who_closes_the_room_in_mid_race_has_that_race_on_the_score_sheet() {
    let _turn = SCREEN_TIME.lock().await;
    let data = tempfile::tempdir().unwrap();
    let mut window = Window::open(data.path(), &["--name", "Ann", "--host"]).await;
    let invite = window.invite().await;
    let (mut guest, place) = Client::guest(invite.server.label().parse().unwrap(), "Bo", invite.room).await;
    window.go("Return", "race").await;
    let race = guest.race().await;
    guest.idle(Duration::from_millis(race.starts_in_ms.0 as u64)).await;
    for (seq, dir) in (1..).zip(Maze::new(race.rows).unwrap().shortest_path().unwrap()) {
        guest.send(json!({ "type": "move", "seq": seq, "dir": dir })).await;
        guest.idle(Duration::from_millis(race.step_ms.into())).await;
    }
    let time = guest.finished(place.id).await;
    guest.saved().await;
    window.key("Escape").await;
    window.go("Return", "title").await;

    let file = std::fs::read_dir(data.path().join("results")).unwrap().next().unwrap().unwrap();
    let csv = std::fs::read_to_string(file.path()).unwrap();
    assert_eq!(Vec::from_iter(csv.lines().skip(1)), ["Ann,0,,0,DNF,0", &format!("Bo,10,{},112,1,10", time.0)]);
}

#[tokio::test]
async fn a_window_that_cannot_draw_for_30_s_stays_connected_and_any_size_is_survived() {
    let turn = SCREEN_TIME.lock().await;
    let (server, data) = (TestServer::start(&[]).await, tempfile::tempdir().unwrap());
    let (mut host, invite) = room(&server, small_maze()).await;
    let mut window = Window::open(data.path(), &["--name", "Ann", "--join", &invite.to_string()]).await;
    window.shows("lobby").await;
    let mut guide = Guide::of("Ann", &invite).await;
    window.freeze(true);
    drop(turn);
    let wait_for_turn = async {
        tokio::time::sleep(Duration::from_secs(30)).await;
        SCREEN_TIME.lock().await
    };
    let _turn = tokio::select! {
        turn = wait_for_turn => turn,
        _ = async { tokio::join!(host.idle(Duration::MAX), guide.client.idle(Duration::MAX)) } => unreachable!(),
    };
    window.freeze(false);
    let shows_a_drop = |message: &_| matches!(message, ServerMessage::Room(room) if room.players.iter().any(|player| !player.connected));
    assert!(!host.inbox.iter().any(shows_a_drop));

    host.start().await;
    let race = guide.go().await;
    for (width, height) in [("1", "1"), ("130", "130"), ("1200", "140"), ("140", "780"), ("640", "480")] {
        window.xdotool(&["getwindowfocus", "windowsize", width, height, "sleep", "0.4"]).await;
    }
    window.follow(&mut guide, &race).await;
    window.shows("results").await;
}

#[tokio::test]
async fn the_function_keys_send_an_emote_and_open_the_settings_without_leaving_the_room() {
    let _turn = SCREEN_TIME.lock().await;
    let (server, data) = (TestServer::start(&[]).await, tempfile::tempdir().unwrap());
    let (mut host, invite) = room(&server, small_maze()).await;
    host.send(json!({ "type": "enable", "features": ["party"] })).await;
    let mut window = Window::open(data.path(), &["--name", "Ann", "--join", &invite.to_string()]).await;
    window.shows("lobby").await;
    window.go("F10", "settings").await;
    window.go("Escape", "lobby").await;
    window.key("F2").await;
    let heard = |message: &_| if let ServerMessage::Emoted { emote, .. } = message { Some(*emote) } else { None };
    assert_eq!(host.wait("an emote", heard).await, Emote::Cheer);
}
