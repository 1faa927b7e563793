//! What an operator sees and does.

use std::{fs, sync::Arc};

use mazerace_tests::{
    client::{Client, quick_settings},
    programs,
    running::{Ended, Running},
    server::TestServer,
};
use serde_json::{Value, json};

use crate::database::Lock;

async fn operate(server: &TestServer, arguments: &[&str]) -> Ended {
    let mut command = programs::command("mazerace-server");
    command.args(arguments).args(["--listen", &server.address().to_string(), "--data-dir"]).arg(server.folder().path());
    Running::start(command).ended().await
}

#[tokio::test]
async fn a_name_and_a_time_are_removed_while_the_server_runs() {
    let server = TestServer::start(&[]).await;
    let rude = Client::host(server.address(), "Rude", quick_settings()).await.0.set_a_time().await;
    let cheat = Client::host(server.address(), "Cheat", quick_settings()).await.0.set_a_time().await;
    assert_eq!(operate(&server, &["remove-name", "Rude"]).await.code, Some(0));
    assert_eq!(operate(&server, &["remove-time", "Cheat", "--race", &cheat.race.0]).await.code, Some(0));

    let board = server.board(&rude.course).await;
    assert_eq!(Vec::from_iter(board.entries.iter().map(|row| (row.rank, &*row.name))), [(1, "(removed)")]);
    assert_eq!(&*server.replay(&rude.race).await.runs[0].name, "(removed)");
    let again = operate(&server, &["remove-name", "Rude"]).await;
    let complaint = "error: nobody has raced as \"Rude\"; give the name as the boards show it";
    assert_eq!((again.code, again.stderr.trim()), (Some(1), complaint));
}

#[tokio::test]
async fn a_name_that_is_waiting_in_the_spool_is_removed_too() {
    let mut server = TestServer::start(&[]).await;
    let (mut rude, _) = Client::host(server.address(), "Rude", quick_settings()).await;
    let lock = Lock::take(&server).await;
    let race = rude.start().await;
    rude.run(&race).await;
    rude.save_delayed().await;
    server.kill().await;
    lock.release().await;

    assert_eq!(operate(&server, &["remove-name", "Rude"]).await.code, Some(0));
    let spool = fs::read_dir(server.folder().path().join("spool")).unwrap().next().unwrap().unwrap().path();
    assert!(fs::read_dir(spool).unwrap().all(|file| file.unwrap().path().extension().is_none_or(|it| it != "json")));
    server.restart().await;
    assert_eq!(&*server.board(&race.course).await.entries[0].name, "(removed)");
}

#[tokio::test]
async fn a_backup_of_a_running_server_can_be_served_and_is_never_overwritten() {
    let (server, copy) = (TestServer::start(&[]).await, tempfile::tempdir().unwrap());
    let race = Client::host(server.address(), "Ann", quick_settings()).await.0.set_a_time().await;
    let file = copy.path().join("mazerace.db");
    let codes = [
        operate(&server, &["backup", file.to_str().unwrap()]).await,
        operate(&server, &["backup", file.to_str().unwrap()]).await,
    ];
    assert_eq!(codes.map(|ended| ended.code), [Some(0), Some(1)]);
    assert_eq!(fs::read_dir(copy.path()).unwrap().count(), 1);
    let restored = TestServer::start_in(Arc::new(copy), &[]).await;
    assert_eq!(restored.board(&race.course).await, server.board(&race.course).await);
}

#[tokio::test]
async fn a_load_reports_its_moves_stops_by_itself_and_sets_no_time() {
    let server = TestServer::start(&[]).await;
    let mut load = programs::command("mazerace");
    load.args(["load", "--server", &server.url()])
        .args("--rooms 2 --racers 3 --watchers 1 --idle 2 --size 5 --seconds 2 --room-life 2".split(' '));
    let ended = Running::start(load).ended().await;
    let report: Value = serde_json::from_str(ended.stdout.lines().last().unwrap_or(&ended.stderr)).unwrap();
    assert!(
        ended.code == Some(0) && report["moves_per_s"].as_u64() > Some(0) && report["move_to_rival_p99_ms"].is_number(),
        "{ended:?}"
    );
    assert!(server.get("/metrics").await.1.contains("mazerace_save_seconds_count 0"));
}

#[tokio::test]
async fn the_health_command_follows_the_server() {
    let mut server = TestServer::start(&[]).await;
    assert_eq!(operate(&server, &["health"]).await.code, Some(0));
    server.kill().await;
    assert_eq!(operate(&server, &["health"]).await.code, Some(1));
}

#[tokio::test]
async fn metrics_count_what_happened() {
    let server = TestServer::start(&[]).await;
    let (mut ann, _) = Client::host(server.address(), "Ann", quick_settings()).await;
    ann.send(json!({ "type": "move", "seq": 1, "dir": "up" })).await;
    let race = ann.set_a_time().await;
    let moves = format!("mazerace_moves_total {}", race.par_ms.0 / 20 + 1);
    let (_, text) = server.get("/metrics").await;
    let refusal = r#"mazerace_refusals_total{reason="not_racing"} 1"#;
    for line in ["mazerace_connections 1", "mazerace_rooms 1", "mazerace_save_seconds_count 1", &moves, refusal] {
        assert!(text.lines().any(|found| found == line), "no `{line}` in:\n{text}");
    }
}

#[tokio::test]
async fn the_fullest_json_log_has_one_object_a_line_and_no_secret() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = programs::command("mazerace-server");
    command
        .args(["--listen", "127.0.0.1:0", "--log-format", "json", "--data-dir"])
        .arg(folder.path())
        .env("RUST_LOG", "trace");
    let mut server = Running::start(command);
    let address = server.line("listening on http://").await.parse().unwrap();
    let (mut ann, place) = Client::host(address, "Ann", quick_settings()).await;
    ann.set_a_time().await;
    server.kill();

    let log = server.ended().await.stderr;
    assert!(
        log.lines().count() > 1
            && log.lines().all(|line| serde_json::from_str::<Value>(line).unwrap()["level"].is_string())
    );
    let stored = fs::read(folder.path().join("mazerace.db-wal")).unwrap();
    for secret in ["the secret key", json!(place.seat).as_str().unwrap()] {
        assert!(!log.contains(secret) && !String::from_utf8_lossy(&stored).contains(secret));
    }
}
