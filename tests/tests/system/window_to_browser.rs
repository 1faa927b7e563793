//! From the window to what only pages have: clubs and worksheets.

use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use mazerace_tests::{browser::Browser, eventually, programs, server::TestServer, window::Window};
use serde_json::json;
use tempfile::TempDir;

use crate::{SCREEN_TIME, racing::room};

/// A window whose browser only writes down its link.
async fn open_window(folder: &Path, flags: &[&str]) -> Window {
    let opener = folder.join("browser");
    fs::write(&opener, "#!/bin/sh\necho \"$1\" >\"$0.link\"\n").unwrap();
    fs::set_permissions(&opener, fs::Permissions::from_mode(0o755)).unwrap();
    let mut game = programs::command("mazerace");
    game.env("BROWSER", &opener);
    Window::open_with(game, folder, &[&["--name", "Ann"], flags].concat()).await
}

async fn take_link(folder: &Path) -> String {
    let file = folder.join("browser.link");
    let link = eventually("a link", async || fs::read_to_string(&file).ok().filter(|it| it.ends_with('\n'))).await;
    fs::remove_file(file).unwrap();
    link.trim().to_owned()
}

#[tokio::test]
async fn my_clubs_opens_the_browser_as_the_player_with_no_key_on_its_command_line() {
    let _turn = SCREEN_TIME.lock().await;
    let folder = TempDir::new().unwrap();
    let (mut window, browser) = tokio::join!(open_window(folder.path(), &[]), Browser::desktop());

    window.go("c", "clubs").await;
    window.drag("1", &[(360, 204), (360, 204)]).await;
    let link = take_link(folder.path()).await;
    assert!(!link.contains('#'), "{link}");
    browser.visit(&link).await;
    browser.shows("body", "Ann").await;
}

#[tokio::test]
async fn the_editor_prints_its_maze_with_a_qr_code_only_once_a_server_is_known() {
    let _turn = SCREEN_TIME.lock().await;
    let (server, browser) = tokio::join!(TestServer::start(&[]), Browser::desktop());
    let (_host, invite) = room(&server, json!({})).await;
    for (flags, codes) in [(&[][..], 0), (&["--join", &invite.to_string()], 1)] {
        let folder = TempDir::new().unwrap();
        let mut window = open_window(folder.path(), flags).await;
        if !flags.is_empty() {
            window.shows("lobby").await;
            window.kill().await;
            window = open_window(folder.path(), &[]).await;
        }
        window.go("e", "editor").await;
        window.key("p").await;
        window.key("Return").await;
        browser.visit(&take_link(folder.path()).await).await;
        browser.shows(".print-form", "Copies").await;
        browser.shows(".sheets", "Maze 1: ").await;
        assert_eq!(browser.eval("document.querySelectorAll('.sheet .qr').length").await, codes);
    }
}
