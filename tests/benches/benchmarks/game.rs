//! The game's own work in a frame. `perf` tells the game's code from the software renderer's.

use std::time::Duration;

use mazerace_protocol::Invite;
use mazerace_tests::{client::Client, run as output_of, server::TestServer, window::Window};
use serde_json::json;
use tokio::process::Command;

use crate::{median, process::cpu_seconds};

const SECONDS: u32 = 8;
const SAMPLES_PER_SECOND: u32 = 10_000;

/// The share of a core that goes to the program's own code on the window's thread, and to the whole process.
async fn cores(window: &Window) -> (f64, f64) {
    let (record, process) = (tempfile::NamedTempFile::new().unwrap(), window.process_id());
    let before = cpu_seconds(process);
    let flags = format!(
        "record -e cpu-clock -F {SAMPLES_PER_SECOND} -p {process} -o {} -- sleep {SECONDS}",
        record.path().display()
    );
    output_of(Command::new("perf").args(flags.split(' '))).await;
    let whole = (cpu_seconds(process) - before) / f64::from(SECONDS);
    let samples = output_of(Command::new("perf").args(["script", "-F", "comm,ip,dso", "-i"]).arg(record.path())).await;
    let own = samples
        .lines()
        .filter(|sample| sample.trim_start().starts_with("mazerace ") && sample.ends_with("/mazerace)"))
        .count();
    (own as f64 / f64::from(SAMPLES_PER_SECOND * SECONDS), whole)
}

/// The player stands among bots, which all run.
async fn frame_ms(side: u16, racers: usize) -> f64 {
    let (server, data) = (TestServer::start(&["--max-bots", "63"]).await, tempfile::tempdir().unwrap());
    let mut host = Client::player(server.address(), "Host").await;
    let settings =
        json!({ "maze": { "kind": "generated", "width": side, "height": side, "seed": 1 }, "countdown_ms": 0 });
    let room = host.enter(json!({ "type": "create", "settings": settings, "watch": true })).await.room;
    for bot in 1..racers {
        host.send(json!({ "type": "add_bot", "strategy": "tremaux", "speed": 101 - bot })).await;
    }
    let invite = Invite { server: server.address().into(), room };
    let mut window = Window::open(data.path(), &["--name", "Ann", "--join", &invite.to_string()]).await;
    window.shows("lobby").await;
    host.start().await;
    host.idle(Duration::from_secs(1)).await;
    tokio::select! {
        (own, _) = cores(&window) => own * 1000.0 / f64::from(Window::FRAMES_PER_SECOND),
        () = host.idle(Duration::MAX) => unreachable!(),
    }
}

pub(crate) async fn run() {
    let (mut small, mut large) = (Vec::new(), Vec::new());
    for _ in 0..3 {
        small.push(frame_ms(31, 2).await);
        large.push(frame_ms(513, 64).await);
    }
    let (small, large) = (median(small), median(large));
    println!(
        "  a frame: {small:.3} ms for 2 racers in 31x31, {large:.3} ms for 64 in 513x513: {:.2} times",
        large / small
    );

    let data = tempfile::tempdir().unwrap();
    let window = Window::open(data.path(), &["--name", "Ann"]).await;
    tokio::time::sleep(Duration::from_secs(4)).await;
    let (own, whole) = cores(&window).await;
    println!(
        "  a still title screen: {:.2}% of a core, and {:.1}% with the software renderer",
        own * 100.0,
        whole * 100.0
    );
}
