//! Another site's page gets nothing done through its visitor's browser.

use mazerace_tests::{
    client::Client,
    server::{TestServer, reply},
};
use reqwest::Method;

/// Whether a WebSocket opens, and whether an upload is taken. They must agree.
async fn is_served(server: &TestServer, headers: &[(&'static str, &str)]) -> bool {
    let opens = Client::connect_with(server.address(), headers).await.is_ok();
    let upload = server.request(Method::POST, "/api/v1/mazes").body("S.G");
    let (status, _) = reply(headers.iter().fold(upload, |upload, (name, value)| upload.header(*name, *value))).await;
    assert_eq!(status, if opens { 201 } else { 403 }, "{headers:?}");
    opens
}

#[tokio::test]
async fn only_its_own_pages_programs_proxies_and_named_sites_may_race_or_upload() {
    let server = TestServer::start(&["--allow-origin", "https://School.test/,https://club.test:8443"]).await;
    for origin in ["http://other.test", "null", "http://127.0.0.1:1", "http://school.test", "https://club.test"] {
        assert!(!is_served(&server, &[("origin", origin)]).await, "{origin}");
    }
    for origin in [&*server.url(), "https://school.test", "https://club.test:8443"] {
        assert!(is_served(&server, &[("origin", origin)]).await, "{origin}");
    }
    assert!(is_served(&server, &[]).await);
    assert!(is_served(&server, &[("origin", "https://race.test"), ("x-forwarded-for", "192.0.2.1")]).await);
    assert_eq!(reply(server.request(Method::GET, "/api/v1/rooms").header("origin", "null")).await.0, 200);
}
