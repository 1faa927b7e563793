//! What the tests of whole programs share: the built programs, a server to test, and a plain client for it.
//!
//! Everything here panics with the cause when something goes wrong, as a test should.

pub mod client;
pub mod programs;
pub mod running;
pub mod server;

use std::time::{Duration, Instant};

/// How long anything is waited for. It is generous, because only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Asks until there is an answer, and panics with `what` if none comes.
pub async fn eventually<T>(what: &str, mut ask: impl AsyncFnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(answer) = ask().await {
            return answer;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}
