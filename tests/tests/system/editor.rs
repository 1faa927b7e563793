//! From a blank page to a race.

use std::{fs, path::Path};

use mazerace_maze::Tile;
use mazerace_tests::{client::Client, eventually, server::TestServer, window::Window};

use crate::{
    SCREEN_TIME,
    racing::{room, small_maze},
};

/// Where the middle of a tile of the first blank maze is, in a window of the first size.
fn tile(x: u16, y: u16) -> (u16, u16) {
    (583 + 26 * x - 260, 370 + 26 * y - 260)
}

#[tokio::test]
async fn a_maze_drawn_with_the_mouse_is_saved_hosted_and_finished_by_a_guest() {
    let _turn = SCREEN_TIME.lock().await;
    let data = tempfile::tempdir().unwrap();
    let mut window = Window::open(data.path(), &["--name", "Ann"]).await;
    window.go("e", "editor").await;
    window.drag("3", &[tile(2, 2)]).await;
    window.drag("3", &[tile(6, 2)]).await;
    window.drag("1", &[tile(4, 1), tile(4, 3), tile(4, 5)]).await;
    window.drag("1", &[tile(10, 10), tile(12, 10)]).await;
    window.key("ctrl+z").await;
    window.key("ctrl+s").await;

    let saved = eventually("the file", async || fs::read_to_string(data.path().join("mazes/Untitled.maze")).ok()).await;
    let rows = Vec::from_iter(saved.lines().skip(1));
    let corner = Vec::from_iter(rows[..7].iter().map(|row| &row[..8]));
    assert_eq!(corner, ["########", "#...#...", "#.S.#.G.", "#...#...", "#...#...", "#...#...", "#......."]);
    assert_eq!(rows[10], "#...................#");

    window.go("h", "host").await;
    window.go("Return", "lobby").await;
    let invite = window.invite().await;
    let (mut guest, place) = Client::guest(invite.server.label().parse().unwrap(), "Bo", invite.room).await;
    window.go("Return", "race").await;
    let race = guest.race().await;
    assert_eq!(
        (race.rows.rows(), race.rows.get(race.start)),
        (Vec::from_iter(rows.iter().map(ToString::to_string)), Tile::Start)
    );
    guest.run(&race).await;
    assert!(guest.finished(place.id).await >= race.par_ms && race.par_ms.0 == 1200);

    window.key("BackSpace").await;
    window.go("Return", "results").await;
    let sheet = eventually("the score sheet", async || {
        let file = fs::read_dir(data.path().join("results")).ok()?.next()?.ok()?.path();
        // The file has the finishes before the race has closed.
        fs::read_to_string(file).ok().filter(|sheet| sheet.contains("DNF"))
    })
    .await;
    assert!(sheet.contains("\nAnn,0,,0,DNF,0") && sheet.trim_end().ends_with(",12,1,10"), "{sheet}");
    window.key("Escape").await;
    window.go("Return", "editor").await;
    assert_eq!(guest.closed().await, Some(mazerace_protocol::CloseCode::ROOM_CLOSED));
}

/// Returns the room's host, and the guest's window back in the lobby.
async fn hand_in_a_drawing(server: &TestServer, data: &Path) -> (Client, Window) {
    let (mut host, invite) = room(server, small_maze()).await;
    let mut window = Window::open(data, &["--name", "Ann", "--join", &invite.to_string()]).await;
    window.shows("lobby").await;
    host.room(|room| room.players.len() == 2).await;
    window.go("e", "editor").await;
    window.drag("1", &[tile(2, 1)]).await;
    window.go("Return", "lobby").await;
    (host, window)
}

#[tokio::test]
async fn a_maze_drawn_from_a_lobby_is_handed_in_and_one_that_a_race_interrupts_is_saved() {
    let _turn = SCREEN_TIME.lock().await;
    let (server, data) = (TestServer::start(&[]).await, tempfile::tempdir().unwrap());
    let (mut host, mut window) = hand_in_a_drawing(&server, data.path()).await;
    host.room(|room| room.hand_ins.len() == 1).await;

    window.go("e", "editor").await;
    window.drag("1", &[tile(3, 1)]).await;
    window.key("ctrl+s").await;
    window.drag("1", &[tile(4, 1)]).await;
    host.start().await;
    window.shows("race").await;
    let first_row = |name| {
        fs::read_to_string(data.path().join("mazes").join(name)).unwrap().lines().nth(2).unwrap()[..5].to_owned()
    };
    assert_eq!(["Untitled.maze", "Untitled (2).maze"].map(first_row), ["#S#..", "#S.#."]);
    assert_eq!(first_row("Untitled (3).maze"), "#S.##");
}

#[tokio::test]
async fn a_maze_that_cannot_be_saved_as_it_is_handed_in_is_there_when_the_editor_next_opens() {
    let _turn = SCREEN_TIME.lock().await;
    let (server, data) = (TestServer::start(&[]).await, tempfile::tempdir().unwrap());
    let library = data.path().join("mazes");
    fs::write(&library, "a file in the folder's place").unwrap();
    let (_host, mut window) = hand_in_a_drawing(&server, data.path()).await;

    fs::remove_file(&library).unwrap();
    window.go("e", "editor").await;
    window.key("ctrl+s").await;
    let saved = eventually("the file", async || fs::read_to_string(library.join("Untitled.maze")).ok()).await;
    assert_eq!(&saved.lines().nth(2).unwrap()[..5], "#S#..");
}
