//! The bot that the docs show.

use std::process::Command;

use mazerace_tests::{running::Running, server::TestServer};
use serde_json::json;

use crate::racing::room;

#[tokio::test]
async fn the_example_bot_paces_itself_through_a_long_race_at_par() {
    let server = TestServer::start(&[]).await;
    // More steps than may wait, so a bot that sent them all at once would be refused.
    let (mut host, invite) =
        room(&server, json!({ "maze": { "kind": "medium" }, "step_ms": 40, "countdown_ms": 500 })).await;
    let mut python = Command::new("python3");
    python.args([concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/bot.py"), &invite.to_string()]);
    let mut bot = Running::start(python);
    host.room(|room| room.players.iter().any(|player| player.bot && player.ready)).await;
    let race = host.start().await;
    let standing = host.results().await.standings.remove(0);
    assert_eq!((standing.time_ms, standing.steps), (Some(race.par_ms), 112));
    assert_eq!(bot.line("finished in").await, "4480 ms");
}
