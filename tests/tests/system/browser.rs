//! Real Chromium, through WebDriver.

use std::process::Command;

use mazerace_tests::{
    eventually, free_port,
    running::Running,
    server::{http_client, reply},
};
use serde_json::{Value, json};
use tempfile::TempDir;

pub(crate) struct Browser {
    session: String,
    _driver: Running,
    _profile: TempDir,
}

impl Browser {
    /// With a phone's screen.
    pub(crate) async fn open() -> Self {
        let (port, profile) = (free_port(), TempDir::new().unwrap());
        let mut driver = Command::new("chromedriver");
        driver.arg(format!("--port={port}"));
        let mut driver = Running::start(driver);
        driver.line("ChromeDriver was started").await;
        // These tests run as root. Over a pipe, the browser ends when its driver does.
        let flags = "--headless --no-sandbox --remote-debugging-pipe --disable-gpu --disable-quic --no-first-run \
                     --disable-background-networking --disable-component-update --disable-sync --no-proxy-server";
        let mut flags = Vec::from_iter(flags.split_whitespace().map(String::from));
        flags.extend([
            format!("--user-data-dir={}", profile.path().display()),
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1".into(),
        ]);
        let options = json!({ "args": flags, "mobileEmulation": { "deviceMetrics": { "width": 360, "height": 720 } } });
        let wanted = json!({ "acceptInsecureCerts": true, "goog:loggingPrefs": { "browser": "SEVERE" }, "goog:chromeOptions": options });
        let mut browser =
            Self { session: format!("http://127.0.0.1:{port}/session"), _driver: driver, _profile: profile };
        let session = browser.post("", json!({ "capabilities": { "alwaysMatch": wanted } })).await;
        browser.session += &format!("/{}", session["sessionId"].as_str().unwrap());
        browser
    }

    pub(crate) async fn visit(&self, url: &str) {
        self.post("/url", json!({ "url": url })).await;
    }

    pub(crate) async fn eval(&self, expression: &str) -> Value {
        self.post("/execute/sync", json!({ "script": format!("return {expression}"), "args": [] })).await
    }

    /// Waits until the first element that `selector` finds has `text` in it.
    pub(crate) async fn shows(&self, selector: &str, text: &str) {
        let read = format!("document.querySelector({selector:?})?.textContent ?? ''");
        eventually(text, async || self.eval(&read).await.as_str()?.contains(text).then_some(())).await;
    }

    /// The page fits the screen, and has logged no error, such as a blocked script or a missing file.
    pub(crate) async fn assert_sound(&self) {
        assert_eq!(self.eval("document.documentElement.scrollWidth").await, 360);
        assert_eq!(self.post("/se/log", json!({ "type": "browser" })).await, json!([]));
    }

    async fn post(&self, path: &str, body: Value) -> Value {
        let (status, text) = reply(http_client().post(format!("{}{path}", self.session)).json(&body)).await;
        assert_eq!(status, 200, "{path}: {text}");
        serde_json::from_str::<Value>(&text).unwrap()["value"].take()
    }
}
