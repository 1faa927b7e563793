//! `mazerace leaderboard` and `mazerace replay verify`

use mazerace_tests::{
    client::{Client, quick_settings},
    programs,
    running::{Ended, Running},
    server::TestServer,
};
use serde_json::{Value, json};

/// Every later version must open this.
const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/replay-format-1.json");

fn mazerace(args: &[&str]) -> Running {
    let mut command = programs::command("mazerace");
    command.args(args);
    Running::start(command)
}

async fn verify(replay: impl AsRef<[u8]>) -> Ended {
    mazerace(&["replay", "verify", "-"]).fed(replay.as_ref()).await.ended().await
}

#[tokio::test]
async fn a_board_is_printed_as_a_table_and_as_the_servers_own_replies() {
    let server = TestServer::start(&[]).await;
    let (mut first, place) = Client::host(server.address(), "李雷", quick_settings()).await;
    let (mut second, _) = Client::guest(server.address(), "=1+1", place.room).await;
    let race = first.start().await;
    for racer in [&mut first, &mut second] {
        racer.run(&race).await;
        racer.saved().await;
    }
    let url = server.url();
    let print = async |flags: &[&str]| {
        let course = race.course.to_string();
        let args = [&["leaderboard", "--server", &url, "--board", &course], flags].concat();
        let ended = mazerace(&args).ended().await;
        assert_eq!(ended.code, Some(0), "{ended:?}");
        ended.stdout
    };

    let route = format!("/api/v1/leaderboards/{}", race.course);
    assert_eq!(print(&["--format", "json"]).await.trim_end(), server.get(&route).await.1);
    assert_eq!(print(&["--format", "csv"]).await, server.get(&format!("{route}?format=csv")).await.1);
    let time = server.board(&race.course).await.entries[0].time_ms;
    assert!(print(&[]).await.contains(&format!("   1  李雷  {time}")));
    let page = print(&["--limit", "1", "--offset", "1"]).await;
    assert!(page.contains("1 of 2") && page.contains("=1+1") && !page.contains("李雷"), "{page}");
    assert!(print(&["--bots"]).await.ends_with("(bots): no times yet\n"));
    assert_eq!(verify(server.get(&format!("/api/v1/races/{}", race.race.0)).await.1).await.code, Some(0));
}

#[tokio::test]
async fn a_board_that_cannot_be_had_is_an_error_with_its_cause() {
    let mut server = TestServer::start(&[]).await;
    let url = server.url();
    let refused = mazerace(&["leaderboard", "--server", &url, "--limit", "0"]).ended().await;
    assert!(refused.code == Some(1) && refused.stderr.contains("limit"), "{refused:?}");
    let misnamed = mazerace(&["leaderboard", "--server", &url, "--board", "a b"]).ended().await;
    assert!(misnamed.code == Some(2) && misnamed.stderr.contains("a board's name"), "{misnamed:?}");
    for (board, verdict) in [("Easy", "easy (people): no times yet"), ("esay", "no board that this version knows")] {
        let empty = mazerace(&["leaderboard", "--server", &url, "--board", board]).ended().await;
        assert!(empty.stdout.contains(verdict), "{empty:?}");
    }
    server.kill().await;
    let silent = mazerace(&["leaderboard", "--server", &url]).ended().await;
    assert!(silent.code == Some(1) && silent.stderr.contains("does not answer"), "{silent:?}");
}

#[tokio::test]
async fn a_replay_of_format_1_opens_and_holds() {
    let ended = mazerace(&["replay", "verify", FORMAT_1]).ended().await;
    assert_eq!(ended.code, Some(0), "{ended:?}");
    let table: Vec<_> = ended.stdout.lines().take(4).collect();
    assert_eq!(table, ["Name   Time  Steps", "Ann   0.800      8", "李雷  2.350     10", "Иван      -      1"]);
}

#[tokio::test]
async fn a_replay_that_was_tampered_with_is_refused_with_the_reason() {
    let forgeries = [
        ("/runs/0/time_ms", json!(799), "not the one claimed"),
        ("/runs/1/moves/1/0", json!(251), "sooner than the pace"),
        ("/runs/0/moves/0/1", json!("up"), "into a wall"),
        ("/runs/2/time_ms", json!(100), "do not reach a goal"),
        ("/rows/3", json!("#1...G#"), "not those of the course"),
        ("/step_ms", json!(50), "not those of the course"),
        ("/version", json!(2), "needs a newer Mazerace"),
    ];
    for (field, value, reason) in forgeries {
        let mut replay: Value = serde_json::from_slice(&std::fs::read(FORMAT_1).unwrap()).unwrap();
        *replay.pointer_mut(field).unwrap() = value;
        let ended = verify(replay.to_string()).await;
        assert!(ended.code == Some(1) && ended.stderr.contains(reason), "{field}: {ended:?}");
    }
}

#[tokio::test]
async fn what_is_no_replay_is_refused() {
    let garbled = verify(b"\xff\x1b[2J").await;
    assert!(garbled.code == Some(1) && garbled.stderr.contains("not a Mazerace replay"), "{garbled:?}");
    let missing = mazerace(&["replay", "verify", "no-such-file.json"]).ended().await;
    assert!(missing.code == Some(1) && missing.stderr.contains("no-such-file.json"), "{missing:?}");
}
