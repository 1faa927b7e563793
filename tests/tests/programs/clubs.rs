//! What is particular to clubs on a SQLite file, and their refusals. `shared/clubs.rs` has the rest.

use mazerace_protocol::ErrorCode;
use mazerace_tests::{
    client::{Client, quick_settings},
    club::{OWNER, TestClub, ask},
    eventually,
    page::Page,
    server::{TestServer, reply},
};
use reqwest::Method;
use serde_json::json;

use crate::database::Lock;

#[tokio::test]
async fn a_time_that_waited_in_the_spool_through_a_kill_is_in_its_club() {
    let mut server = TestServer::start(&[]).await;
    let club = TestClub::create(&server, json!({}), &["Ann"]).await;
    let challenge = club.set_challenge(&server, quick_settings(), 2, 600).await;
    let mut ann = club.enter(&server, "Ann", &challenge).await;
    let race = ann.start().await;
    let lock = Lock::take(&server).await;
    ann.run(&race).await;
    ann.save_delayed().await;
    server.kill().await;
    lock.release().await;
    server.restart().await;
    let entry = club.get(&server, "Ann", &format!("/challenges/{challenge}")).await["entries"][0].take();
    assert_eq!([&entry["race"], &entry["tries"]], [&json!(race.race), &json!(1)]);
}

#[cfg(unix)]
#[tokio::test]
async fn a_try_that_a_stopping_server_cuts_short_is_given_back() {
    let mut server = TestServer::start(&[]).await;
    let club = TestClub::create(&server, json!({}), &["Ann"]).await;
    let challenge = club.set_challenge(&server, quick_settings(), 1, 600).await;
    let mut ann = club.enter(&server, "Ann", &challenge).await;
    ann.start().await;
    server.terminate();
    eventually("the drain", async || (server.get("/healthz").await.0 == 503).then_some(())).await;
    server.terminate();
    server.exit_status().await;
    server.restart().await;
    let about = club.get(&server, "Ann", &format!("/challenges/{challenge}")).await;
    assert_eq!([&about["tries_left"], &about["played"]], [1, 0]);
}

#[tokio::test]
async fn a_locked_room_makes_no_member_and_nobody_watches_anothers_try() {
    let server = TestServer::start(&[]).await;
    let club = TestClub::create(&server, json!({}), &["Ann"]).await;
    let challenge = club.set_challenge(&server, quick_settings(), 1, 600).await;
    let (mut owner, mut ann) =
        (Client::player(server.address(), OWNER).await, Client::player(server.address(), "Ann").await);
    let live =
        owner.enter(json!({ "type": "create", "club": club.0, "settings": { "locked": true, "public": true } })).await;
    let own = ann.enter(json!({ "type": "create", "club": club.0, "challenge": challenge })).await;
    for (who, join, wanted) in [
        ("Stranger", json!({ "type": "join", "room": live.room }), ErrorCode::RoomLocked),
        ("Stranger", json!({ "type": "join", "room": own.room }), ErrorCode::NotMember),
        (OWNER, json!({ "type": "join", "room": own.room, "onlooker": true }), ErrorCode::NotMember),
    ] {
        assert_eq!(Client::player(server.address(), who).await.fails(join).await.code, wanted);
    }
    assert_eq!(club.get(&server, OWNER, "").await["members"].as_array().unwrap().len(), 2);
    assert!(!owner.room(|_| true).await.settings.public);

    let mut onlooker = Client::player(server.address(), "Stranger").await;
    onlooker.enter(json!({ "type": "join", "room": live.room, "onlooker": true })).await;
    onlooker.room(|_| true).await;
    assert!(!format!("{:?}", onlooker.inbox).contains(&club.0), "the id would let them join");
}

#[tokio::test]
async fn a_bad_request_is_told_its_field() {
    let server = TestServer::start(&[]).await;
    let club = TestClub::create(&server, json!({}), &[]).await;
    let challenges = format!("POST /clubs/{}/challenges", club.0);
    let soon = jiff::Timestamp::now() + jiff::SignedDuration::from_hours(1);
    for (request, body, field) in [
        ("POST /clubs", json!({ "name": " \u{200b}", "your_name": "A" }), "`name`"),
        ("POST /clubs", json!({ "name": "a\u{0}", "your_name": "A" }), "`name`"),
        ("POST /clubs", json!({ "name": "a", "your_name": "" }), "`your_name`"),
        ("POST /clubs", json!({ "name": "a", "your_name": "A", "time_zone": "../Mars" }), "`time_zone`"),
        (&challenges, json!({ "closes_at": "2001-01-01T00:00:00Z", "tries": 1 }), "`closes_at`"),
        (&challenges, json!({ "closes_at": "Friday", "tries": 1 }), "closes_at"),
        (&challenges, json!({ "closes_at": soon, "tries": 101 }), "`tries`"),
        (&challenges, json!({ "closes_at": soon, "tries": 1, "settings": { "sabotage_s": 9 } }), "`sabotage_s`"),
    ] {
        let (status, refusal) = ask(&server, OWNER, request, body).await;
        assert!(status == 400 && refusal["message"].as_str().unwrap().contains(field), "{field}: {status} {refusal}");
    }
}

#[tokio::test]
async fn a_links_preview_names_nobody_and_an_unused_club_expires() {
    let server = TestServer::start(&["--club-expiry-s", "2"]).await;
    let club = TestClub::create(&server, json!({}), &[]).await;
    let link = format!("{}/c/{}).", server.url(), club.0);
    let page = Page::open(&link, &[]).await;
    assert!(page.status == 200 && page.html.contains("og:description"), "{page:?}");
    assert!(!page.html.contains("Year 7") && !page.html.contains(OWNER));
    eventually("the expiry", async || (Page::open(&link, &[]).await.status == 404).then_some(())).await;
}

#[tokio::test]
async fn a_browsers_backup_comes_back_from_a_cookie_that_no_script_can_read() {
    let server = TestServer::start(&[]).await;
    let written = server.request(Method::PUT, "/browser/backup").body("[\"李; a=b\"]").send().await.unwrap();
    let (cookie, attributes) = written.headers()["set-cookie"].to_str().unwrap().split_once(';').unwrap();
    assert!(attributes.contains("HttpOnly") && attributes.contains("SameSite=Strict"));
    let read = server.request(Method::GET, "/browser/backup").header("cookie", format!("lang=en; {cookie}"));
    assert_eq!(reply(read).await.1, "[\"李; a=b\"]");
}
