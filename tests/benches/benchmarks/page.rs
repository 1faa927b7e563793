//! The playable page on a slow phone: its bytes, the time to its lobby, its work in a frame, and what ping does to it.

use std::time::Duration;

use mazerace_maze::Direction::{Down, Right};
use mazerace_protocol::RoomCode;
use mazerace_tests::{browser::Browser, client::Client, relay::Relay, server::TestServer};
use serde_json::{Value, json};

use crate::median;

const RUNS: usize = 5;
const CPU_SLOWDOWN: u32 = 4;
const BITS_PER_SECOND: u32 = 1_600_000;
const LATENCY_MS: u32 = 150;

/// Runs before the page's scripts: it answers the name as soon as it is asked, and times every frame's callback.
const PROBE: &str = "
    window.frameMs = [];
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => request((now) => {
        const began = performance.now();
        draw(now);
        frameMs.push(performance.now() - began);
    });
    addEventListener('focusin', ({ target }) => {
        window.nameMs ??= performance.now();
        target.value = 'Ann';
        setTimeout(() => target.form?.requestSubmit());
    });
    new MutationObserver(() => {
        if (document.querySelector('.members li')) window.lobbyMs ??= performance.now();
    }).observe(document, { childList: true, subtree: true });";

async fn room(server: &TestServer, settings: Value) -> (Client, RoomCode) {
    let mut host = Client::player(server.address(), "Host").await;
    let room = host.enter(json!({ "type": "create", "settings": settings, "watch": true })).await.room;
    (host, room)
}

/// A new browser, with nothing cached.
async fn probed_phone() -> Browser {
    let browser = Browser::phone().await;
    browser.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": PROBE })).await;
    browser
}

async fn slow_phone() -> Browser {
    let browser = probed_phone().await;
    browser.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": CPU_SLOWDOWN })).await;
    browser
}

/// The bytes before the lobby, and the milliseconds before the name field and before the lobby.
async fn first_visit(server: &TestServer, encodings: &str) -> [f64; 3] {
    let ((_host, code), browser) = (room(server, json!({})).await, slow_phone().await);
    let bytes = BITS_PER_SECOND / 8;
    let network =
        json!({ "offline": false, "latency": LATENCY_MS, "downloadThroughput": bytes, "uploadThroughput": bytes });
    browser.devtools("Network.enable", json!({})).await;
    browser.devtools("Network.setExtraHTTPHeaders", json!({ "headers": { "Accept-Encoding": encodings } })).await;
    browser.devtools("Network.emulateNetworkConditions", network).await;
    browser.visit(&format!("{}/r/{code}", server.url())).await;
    browser.shows(".members li", "").await;
    let loaded = browser.eval("performance.getEntries().reduce((sum, it) => sum + (it.transferSize ?? 0), 0)").await;
    [loaded, browser.eval("nameMs").await, browser.eval("lobbyMs").await].map(|figure| figure.as_f64().unwrap())
}

/// The milliseconds of each frame, in rising order, in a Hard race among 29 bots.
async fn frames(server: &TestServer) -> Vec<f64> {
    let (mut host, code) = room(server, json!({ "maze": { "kind": "hard" }, "countdown_ms": 0 })).await;
    for bot in 1..30 {
        host.send(json!({ "type": "add_bot", "strategy": "tremaux", "speed": 101 - bot })).await;
    }
    let browser = slow_phone().await;
    browser.visit(&format!("{}/r/{code}", server.url())).await;
    browser.shows(".members li", "").await;
    host.start().await;
    host.idle(Duration::from_secs(2)).await;
    browser.eval("frameMs.length = 0").await;
    host.idle(Duration::from_secs(10)).await;
    serde_json::from_value(browser.eval("frameMs.sort((a, b) => a - b)").await).unwrap()
}

/// A swipe in the countdown, and a turn made early.
async fn time_at(server: &TestServer, ping: Duration) -> String {
    let rows = ["#".repeat(32), format!("#S{}#", ".".repeat(29)), format!("{}G###", "#".repeat(28)), "#".repeat(32)];
    let maze = server.upload(&rows.each_ref().map(String::as_str)).await;
    let (mut host, code) = room(server, json!({ "maze": maze })).await;
    let (relay, browser) = (Relay::start(server.address(), ping).await, probed_phone().await);
    browser.visit(&format!("http://{}/r/{code}", relay.address)).await;
    browser.shows(".members li", "").await;
    let racer = host.start().await.racers[0];
    browser.shows(".race-clock.countdown", "").await;
    browser.swipe(Right).await;
    browser.shows(".race-clock.running", "").await;
    browser.swipe(Down).await;
    host.finished(racer).await.to_string()
}

pub(crate) async fn run() {
    let server = TestServer::start(&[]).await;
    // Browsers offer Brotli only over TLS, or to their own computer.
    for (scheme, encodings) in [("https", "gzip, br"), ("http", "gzip")] {
        let mut visits = Vec::new();
        for _ in 0..RUNS {
            visits.push(first_visit(&server, encodings).await);
        }
        let [bytes, name, lobby] = [0, 1, 2].map(|figure| median(visits.iter().map(|visit| visit[figure]).collect()));
        println!(
            "  as for {scheme}: the name field after {name:.0} ms, the lobby after {lobby:.0} ms and {bytes:.0} bytes"
        );
    }

    let frames = frames(&server).await;
    let [p50, p95, p99] = [50, 95, 99].map(|percent| frames[frames.len() * percent / 100]);
    println!("  a frame of a Hard race of 30: p50 {p50:.1} ms, p95 {p95:.1} ms, p99 {p99:.1} ms, of {}", frames.len());

    for ping in [0, 400] {
        println!("  the same swipes at {ping} ms of ping: {} s", time_at(&server, Duration::from_millis(ping)).await);
    }
}
