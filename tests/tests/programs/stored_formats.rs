//! What earlier versions stored keeps opening, and what is not ours is left alone.

use std::{fs, path::Path, sync::Arc};

use mazerace_protocol::{Replay, api::Leaderboard};
use mazerace_tests::{
    client::{Client, quick_settings},
    eventually, programs,
    running::Running,
    server::TestServer,
};
use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::database::execute;

const FORMAT_1: &[u8] = include_bytes!("../../fixtures/database-format-1.db");
const FORMAT_2: &[u8] = include_bytes!("../../fixtures/database-format-2.db");

fn folder_with(database: &[u8]) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("mazerace.db"), database).unwrap();
    folder
}

/// What the server says on refusing the folder's database, which must be as it was.
async fn refusal(folder: &Path) -> String {
    let before = fs::read(folder.join("mazerace.db")).unwrap();
    let mut server = programs::command("mazerace-server");
    server.args(["--listen", "127.0.0.1:0", "--data-dir"]).arg(folder);
    let ended = Running::start(server).ended().await;
    assert_eq!((ended.code, &*ended.stdout), (Some(1), ""));
    assert!(fs::read(folder.join("mazerace.db")).unwrap() == before, "the file was changed");
    assert!(ended.stderr.contains("mazerace.db"), "{}", ended.stderr);
    ended.stderr
}

#[tokio::test]
async fn a_database_of_format_1_opens_whole_and_takes_new_times() {
    let server = TestServer::start_in(Arc::new(folder_with(FORMAT_1)), &[]).await;
    let board = server.board("easy").await;
    let rows = Vec::from_iter(board.entries.iter().map(|row| (row.rank, &*row.name, row.time_ms.0, row.steps)));
    assert_eq!(rows, [(1, "Zoë", 6000, 60), (2, "李雷", 6200, 62)]);
    let replay: Replay = server.replay(&board.entries[0].race).await;
    replay.verify().unwrap();
    assert_eq!(Vec::from_iter(replay.runs.iter().map(|run| &*run.name)), ["Zoë", "李雷", "Иван"]);
    Client::host(server.address(), "Ann", quick_settings()).await.0.set_a_time().await;
}

#[tokio::test]
async fn a_database_of_format_2_opens_whole_and_can_be_searched() {
    let server = TestServer::start_in(Arc::new(folder_with(FORMAT_2)), &[]).await;
    let rows = async |board: &str| {
        let board: Leaderboard = server.json(&format!("/api/v1/leaderboards/{board}")).await;
        Vec::from_iter(board.entries.iter().map(|row| format!("{} {} {}", row.rank, row.name, row.time_ms)))
    };
    assert_eq!(rows("easy").await, ["1 Émile 6.000", "2 O’Brien 6.200"]);
    assert_eq!(rows("easy?name=emile").await, ["1 Émile 6.000"]);
    assert_eq!(rows("easy?name=o'b").await, ["2 O’Brien 6.200"]);
    assert_eq!(rows("daily-2026-12-31").await, ["1 李雷 11.200"]);
    assert_eq!(rows("course-b2a01317ee1ee11433dcf7dc").await, ["1 Zoë 0.500"]);

    let replay: Replay = server.replay(&server.board("easy").await.entries[0].race).await;
    replay.verify().unwrap();
    assert_eq!(Vec::from_iter(replay.runs.iter().map(|run| &*run.name)), ["Émile", "O’Brien", "Иван"]);

    let upload = json!({ "maze": { "kind": "uploaded", "id": "2b5d7a2fde87de26b87384f3" }, "countdown_ms": 0 });
    let race = Client::host(server.address(), "Ann", upload).await.0.set_a_time().await;
    assert_eq!(server.board(&race.course).await.total, 2);
}

#[tokio::test]
async fn a_spool_file_of_format_1_is_saved() {
    let folder = tempdir().unwrap();
    let spool = folder.path().join("spool/566201ade62a140f");
    fs::create_dir_all(&spool).unwrap();
    fs::write(spool.join("1.json"), include_str!("../../fixtures/spool-format-1.json")).unwrap();
    let server = TestServer::start_in(Arc::new(folder), &[]).await;
    let row = eventually("the row", async || server.board("easy").await.entries.pop()).await;
    assert_eq!((&*row.name, row.time_ms.0), ("Ann", 6000));
    server.replay(&row.race).await.verify().unwrap();
}

#[tokio::test]
async fn a_file_that_is_not_ours_is_refused() {
    let (text, other) = (tempdir().unwrap(), tempdir().unwrap());
    fs::write(text.path().join("mazerace.db"), "A shopping list, and a long one. ".repeat(40)).unwrap();
    execute(&other.path().join("mazerace.db"), "CREATE TABLE recipes (name TEXT)").await;
    for folder in [text, other] {
        assert!(refusal(folder.path()).await.contains("not a Mazerace database"));
    }
}

#[tokio::test]
async fn a_newer_database_is_refused() {
    let folder = folder_with(FORMAT_1);
    execute(&folder.path().join("mazerace.db"), "UPDATE _sqlx_migrations SET version = 9999").await;
    assert!(refusal(folder.path()).await.contains("newer Mazerace"));
}

#[tokio::test]
async fn a_damaged_database_is_refused() {
    let (folder, mut bytes) = (tempdir().unwrap(), FORMAT_1.to_vec());
    bytes[FORMAT_1.len() / 2..].fill(0xAB);
    fs::write(folder.path().join("mazerace.db"), bytes).unwrap();
    assert!(refusal(folder.path()).await.contains("is damaged"));
}
