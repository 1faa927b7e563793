//! `mazerace bot`

use futures_util::{SinkExt, StreamExt};
use mazerace_maze::Strategy;
use mazerace_protocol::{Invite, api::Leaderboard};
use mazerace_tests::{
    client::{Client, Place, quick_settings},
    programs,
    running::Running,
    server::TestServer,
};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio_tungstenite::tungstenite::Message;

fn bot(server: &TestServer, args: &[&str]) -> Running {
    let mut command = programs::command("mazerace");
    command.arg("bot").args(args).arg("--data-dir").arg(server.folder().path());
    Running::start(command)
}

/// A host who only watches, and the invite to their room.
pub(crate) async fn teacher(server: &TestServer, settings: Value) -> (Client, String) {
    let mut host = Client::player(server.address(), "Teacher").await;
    let Place { room, .. } = host.enter(json!({ "type": "create", "settings": settings, "watch": true })).await;
    (host, format!("{}/r/{room}", server.url()))
}

pub(crate) async fn await_ready_bots(host: &mut Client, count: usize) {
    host.room(|room| room.players.iter().filter(|player| player.bot && player.ready).count() == count).await;
}

#[tokio::test]
async fn every_strategy_finishes_a_braided_maze_with_items_under_fog() {
    let server = TestServer::start(&[]).await;
    let maze = json!({ "kind": "generated", "width": 13, "height": 13, "braid": 40, "items": true, "seed": 5 });
    let (mut host, invite) =
        teacher(&server, json!({ "maze": maze, "step_ms": 20, "fog": 3, "countdown_ms": 0 })).await;
    let named = |name| bot(&server, &["--join", &invite, "--name", name, "--strategy", name, "--races", "1"]);
    let mut bots = Strategy::ALL.map(|strategy| named(strategy.name()));
    await_ready_bots(&mut host, bots.len()).await;
    let race = host.start().await;

    for bot in &mut bots {
        let ended = bot.ended().await;
        assert!(ended.code == Some(0) && ended.stdout.contains("Saved: rank"), "{ended:?}");
    }
    let board: Leaderboard = server.json(&format!("/api/v1/leaderboards/{}?bots=true", race.course)).await;
    assert_eq!((board.total, server.board(&race.course).await.total), (4, 0));
    server.replay(&race.race).await.verify().unwrap();
}

#[tokio::test]
async fn a_bot_is_ready_again_after_each_race_and_keeps_one_row_across_runs() {
    let server = TestServer::start(&[]).await;
    let (mut ann, place) = Client::host(server.address(), "Ann", quick_settings()).await;
    let invite = format!("{}/r/{}", server.url(), place.room);
    let mut course = None;
    for races in [2, 1] {
        ann.inbox.clear();
        let mut bot = bot(&server, &["--join", &invite, "--races", &races.to_string()]);
        await_ready_bots(&mut ann, 1).await;
        for _ in 0..races {
            ann.send(json!({ "type": "ready", "ready": true })).await;
            course = Some(ann.race().await.course);
            ann.send(json!({ "type": "give_up" })).await;
            assert_eq!(&*ann.results().await.standings[0].name, "Bot");
        }
        ann.inbox.clear();
        assert_eq!(bot.ended().await.code, Some(0));
        ann.room(|room| room.players.len() == 1).await;
    }
    let board: Leaderboard = server.json(&format!("/api/v1/leaderboards/{}?bots=true", course.unwrap())).await;
    assert_eq!(board.total, 1);
}

#[tokio::test]
async fn given_a_server_it_makes_its_own_room_and_races_there() {
    let server = TestServer::start(&[]).await;
    let flags = ["--server", &server.url(), "--difficulty", "easy", "--strategy", "perfect", "--races", "1"];
    let mut bot = bot(&server, &flags);
    let invite: Invite = bot.line("Invite:").await.parse().unwrap();
    assert_eq!(invite.server.to_string(), server.url());
    let ended = bot.ended().await;
    assert!(ended.code == Some(0) && ended.stdout.contains("rank 1 on easy"), "{ended:?}");
}

#[tokio::test]
async fn a_redirect_is_followed() {
    let server = TestServer::start(&[]).await;
    let (mut host, invite) = teacher(&server, quick_settings()).await;
    let signpost = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let elsewhere = invite.replace(&server.address().to_string(), &signpost.local_addr().unwrap().to_string());
    let mut bot = bot(&server, &["--join", &elsewhere, "--races", "1"]);

    let mut socket = tokio_tungstenite::accept_async(signpost.accept().await.unwrap().0).await.unwrap();
    while !socket.next().await.unwrap().unwrap().to_text().unwrap().contains(r#""join""#) {}
    let redirect = json!({ "type": "redirect", "url": format!("ws://{}/ws", server.address()) });
    socket.send(Message::text(redirect.to_string())).await.unwrap();

    assert_eq!(bot.line("Invite:").await, invite);
    host.start().await;
    assert_eq!(host.results().await.standings[0].place, Some(1));
    assert_eq!(bot.ended().await.code, Some(0));
}

#[tokio::test]
async fn a_bot_that_cannot_get_in_or_is_removed_says_why() {
    let server = TestServer::start(&[]).await;
    let lost = bot(&server, &["--join", &format!("{}/r/ZZZZZZ", server.url())]).ended().await;
    assert!(lost.code == Some(1) && lost.stderr.contains("room"), "{lost:?}");

    let (mut host, invite) = teacher(&server, quick_settings()).await;
    let mut bot = bot(&server, &["--join", &invite]);
    let room = host.room(|room| room.players.len() == 2).await;
    host.send(json!({ "type": "kick", "id": room.players[1].id })).await;
    let removed = bot.ended().await;
    assert!(removed.code == Some(1) && removed.stderr.contains("the host removed you"), "{removed:?}");
}

#[cfg(unix)]
#[tokio::test]
async fn a_bot_that_is_stopped_gives_up_its_seat() {
    let server = TestServer::start(&[]).await;
    let (mut host, invite) = teacher(&server, quick_settings()).await;
    let mut bot = bot(&server, &["--join", &invite]);
    await_ready_bots(&mut host, 1).await;
    host.inbox.clear();
    bot.terminate();
    assert_eq!(bot.ended().await.code, Some(0));
    assert_eq!(host.room(|_| true).await.players.len(), 1);
}
