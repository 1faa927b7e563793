//! Two servers on one PostgreSQL.

use mazerace_protocol::{ErrorCode, RoomCode, ServerMessage, api::RoomList};
use mazerace_tests::{
    client::{Client, quick_settings},
    eventually,
    postgres::Postgres,
    programs,
    running::Running,
    server::TestServer,
};
use serde_json::json;

const TWIN: &str = "another node has this --public-url";

async fn lists(server: &TestServer, code: RoomCode) -> bool {
    server.json::<RoomList>("/api/v1/rooms").await.rooms.iter().any(|room| room.code == code)
}

/// Where a `join` is sent on to, or the error that it gets.
async fn ask_for(server: &TestServer, code: RoomCode) -> Result<String, ErrorCode> {
    let mut client = Client::player(server.address(), "Asker").await;
    client.send(json!({ "type": "join", "room": code })).await;
    let answer = |message: &_| match message {
        ServerMessage::Redirect { url } => Some(Ok(url.clone())),
        ServerMessage::Error(failure) => Some(Err(failure.code)),
        _ => None,
    };
    client.wait("an answer", answer).await
}

#[tokio::test]
async fn a_race_spans_nodes_and_a_dead_node_loses_no_saved_time() {
    let postgres = Postgres::start();
    let url = postgres.url();
    let (mut one, other) = tokio::join!(TestServer::start_node(&url), TestServer::start_node(&url));
    let settings = json!({ "maze": other.upload(&["S....G"]).await, "step_ms": 20, "countdown_ms": 0, "public": true });
    let (mut ann, place) = Client::host(one.address(), "Ann", settings).await;
    eventually("the listing", async || lists(&other, place.room).await.then_some(())).await;
    assert_eq!(other.json::<RoomList>("/api/v1/rooms").await.rooms[0].host_name.as_deref(), Some("Ann"));
    assert_eq!(other.get(&format!("/r/{}", place.room)).await.0, 200);

    let mut bot = programs::command("mazerace");
    bot.args(["bot", "--join", &format!("{}/r/{}", other.url(), place.room), "--data-dir"]).arg(other.folder().path());
    let mut bot = Running::start(bot);
    ann.room(|room| room.players.iter().any(|player| player.bot)).await;
    // Someone is still running when the node dies.
    let _straggler = Client::guest(one.address(), "Slow", place.room).await;
    let race = ann.set_a_time().await;
    ann.finished(race.racers[1]).await;
    assert!(bot.line("Invite: ").await.starts_with(&one.url()));
    one.kill().await;

    assert_eq!(other.board(&race.course).await.entries[0].time_ms, ann.finished(place.id).await);
    eventually("the room to go", async || (!lists(&other, place.room).await).then_some(())).await;
    assert_eq!(ask_for(&other, place.room).await, Err(ErrorCode::NoSuchRoom));
    other.replay(&race.race).await.verify().unwrap();
}

#[tokio::test]
async fn races_outlast_the_database_and_their_times_outlast_a_restart() {
    let postgres = Postgres::start();
    let url = postgres.url();
    let (stayer, mut restarter) = tokio::join!(TestServer::start_node(&url), TestServer::start_node(&url));
    let (mut ann, anns) = Client::host(stayer.address(), "Ann", quick_settings()).await;
    let (mut bo, _) = Client::host(restarter.address(), "Bo", quick_settings()).await;
    let (race, _) = tokio::join!(ann.start(), bo.start());
    postgres.stop();

    for racer in [&mut ann, &mut bo] {
        racer.run(&race).await;
        racer.results().await;
        racer.save_delayed().await;
    }
    assert_eq!(ask_for(&restarter, anns.room).await, Err(ErrorCode::Unavailable));
    let (status, home) = stayer.get("/").await;
    assert!(status == 503 && home.contains("cannot reach its database") && home.contains("Public rooms"), "{home}");
    restarter.restart_on_same_port().await;
    postgres.resume();

    ann.saved().await;
    let recovery = async {
        eventually("both times", async || {
            let (status, body) = restarter.get(&format!("/api/v1/leaderboards/{}", race.course)).await;
            (status == 200 && body.contains("Ann") && body.contains("Bo")).then_some(())
        })
        .await;
        eventually("the code to be reclaimed", async || ask_for(&restarter, anns.room).await.ok()).await
    };
    assert_eq!(recovery.await, format!("ws://{}/ws", stayer.address()));
    let logs = stayer.log() + &restarter.log();
    assert!(!logs.contains("hunter2") && !logs.contains(TWIN), "{logs}");
}

#[tokio::test]
async fn two_nodes_with_one_public_url_say_so() {
    let postgres = Postgres::start();
    let flags = ["--database", &postgres.url(), "--public-url", "http://127.0.0.1:1"];
    let (one, other) = tokio::join!(TestServer::start(&flags), TestServer::start(&flags));
    eventually("the complaint", async || (one.log() + &other.log()).contains(TWIN).then_some(())).await;
}

#[tokio::test]
async fn nodes_share_the_daily_maze_and_take_each_others_pages() {
    let postgres = Postgres::start();
    let url = postgres.url();
    let (one, other) = tokio::join!(TestServer::start_node(&url), TestServer::start_node(&url));
    let daily = async |server: &TestServer| {
        Client::host(server.address(), "Ann", json!({ "maze": { "kind": "daily" } })).await.0.start().await.rows
    };
    assert_eq!(daily(&one).await, daily(&other).await);
    assert!(Client::connect_with(one.address(), &[("origin", &other.url())]).await.is_ok());
    assert!(Client::connect_with(one.address(), &[("origin", "http://other.test")]).await.is_err());
}
