//! The limits on one connection, on one address and on the whole server.

use futures_util::future::join_all;
use mazerace_protocol::{CloseCode, ErrorCode, limits::MAX_UPLOAD_BYTES};
use mazerace_tests::{
    PATIENCE,
    client::{Client, quick_settings},
    eventually,
    server::{TestServer, reply},
};
use reqwest::Method;
use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::timeout,
};

const BEHIND_PROXY: [&str; 2] = ["--trusted-proxy", "127.0.0.1"];
const SCHOOL: &str = "203.0.113.7";

async fn from(address: &str, server: &TestServer, name: &str) -> Client {
    Client::connect_with(server.address(), &[("x-forwarded-for", address)]).await.unwrap().greeted(name).await
}

async fn upload_from(address: &str, server: &TestServer, body: String) -> u16 {
    reply(server.request(Method::POST, "/api/v1/mazes").header("x-forwarded-for", address).body(body)).await.0
}

fn corridor(length: usize) -> String {
    format!("mazerace 1\nS{}G\n", ".".repeat(length))
}

#[tokio::test]
async fn a_huge_message_a_flood_and_guessing_each_close_the_connection() {
    let server = TestServer::start(&[]).await;
    let mut huge = Client::player(server.address(), "Huge").await;
    huge.send(json!({ "type": "ready", "ready": true, "padding": "x".repeat(4096) })).await;
    assert_eq!(huge.closed().await, Some(CloseCode::TOO_LARGE));

    let (mut flooder, place) = Client::host(server.address(), "Flooder", quick_settings()).await;
    for seq in 1..5000 {
        flooder.send(json!({ "type": "move", "seq": seq, "dir": "up" })).await;
    }
    assert_eq!(flooder.closed().await, Some(CloseCode::POLICY));
    let resume = json!({ "type": "join", "room": place.room, "seat": place.seat });
    assert_eq!(Client::player(server.address(), "Flooder").await.enter(resume).await.id, place.id);

    let mut guesser = Client::player(server.address(), "Guesser").await;
    for _ in 0..10 {
        assert_eq!(guesser.fails(json!({ "type": "join", "room": "AAAAAA" })).await.code, ErrorCode::NoSuchRoom);
    }
    assert_eq!(guesser.closed().await, Some(CloseCode::POLICY));
}

#[tokio::test]
async fn a_connection_that_never_says_hello_or_finishes_its_headers_is_closed() {
    let server = TestServer::start(&["--header-timeout-s", "1"]).await;
    let mut mute = Client::connect(server.address()).await;
    let mut slow = TcpStream::connect(server.address()).await.unwrap();
    slow.write_all(b"GET /healthz HTTP/1.1\r\n").await.unwrap();
    let mut answer = Vec::new();
    let _ = timeout(PATIENCE, slow.read_to_end(&mut answer)).await.unwrap();
    assert!(!answer.starts_with(b"HTTP/1.1 200"));
    assert_eq!(mute.closed().await, Some(CloseCode::POLICY));
}

#[tokio::test]
async fn connections_rooms_and_bots_are_bounded_by_flags() {
    let server = TestServer::start(&["--max-connections", "2", "--max-rooms", "1", "--max-bots", "1"]).await;
    let (mut host, _) = Client::host(server.address(), "Host", quick_settings()).await;
    host.send(json!({ "type": "add_bot" })).await;
    assert_eq!(host.fails(json!({ "type": "add_bot" })).await.code, ErrorCode::RateLimited);
    let mut second = Client::player(server.address(), "Second").await;
    let refusal = second.fails(json!({ "type": "create" })).await;
    assert_eq!((refusal.code, refusal.retry_ms.is_some()), (ErrorCode::RateLimited, true));
    let mut third = Client::connect(server.address()).await;
    assert_eq!((third.error().await.code, third.closed().await), (ErrorCode::ServerFull, Some(CloseCode::SERVER_FULL)));
}

#[tokio::test]
async fn a_class_of_35_behind_one_address_is_never_limited() {
    let server = TestServer::start(&BEHIND_PROXY).await;
    let mut teacher = from(SCHOOL, &server, "Teacher").await;
    let room = teacher.enter(json!({ "type": "create", "settings": quick_settings(), "watch": true })).await.room;
    let pupil = async |number: usize| {
        let mut pupil = from(SCHOOL, &server, &format!("Pupil {number}")).await;
        for _ in 0..3 {
            assert_eq!(pupil.fails(json!({ "type": "join", "room": "AAAAAA" })).await.code, ErrorCode::NoSuchRoom);
            assert_eq!(upload_from(SCHOOL, &server, corridor(number)).await, 201);
            pupil.enter(json!({ "type": "create" })).await;
            pupil.send(json!({ "type": "leave" })).await;
        }
        pupil.enter(json!({ "type": "join", "room": room })).await;
        pupil
    };
    let mut pupils = join_all((0..35).map(pupil)).await;
    let race = teacher.start().await;
    join_all(pupils.iter_mut().map(async |pupil| (pupil.run(&race).await, pupil.saved().await))).await;
    assert_eq!(server.board(&race.course).await.total, 35);
}

#[tokio::test]
async fn an_address_that_a_local_proxy_gives_is_limited_with_or_without_the_flag() {
    let tight = ["--address-failed-joins", "1", "--address-rooms", "1", "--address-uploads", "1"];
    let second_tries = async |server: &TestServer, address| {
        let (mut client, guess) = (from(address, server, "Ann").await, json!({ "type": "join", "room": "AAAAAA" }));
        assert_eq!(client.fails(guess.clone()).await.code, ErrorCode::NoSuchRoom);
        assert_eq!(upload_from(address, server, corridor(1)).await, 201);
        (client.fails(guess).await.code, upload_from(address, server, corridor(2)).await)
    };
    for flags in [[&tight[..], &BEHIND_PROXY].concat(), tight.to_vec()] {
        let server = TestServer::start(&flags).await;
        for address in [SCHOOL, "203.0.113.8"] {
            assert_eq!(second_tries(&server, address).await, (ErrorCode::RateLimited, 429), "{flags:?}");
        }
    }
}

#[tokio::test]
async fn uploads_are_bounded_in_size_and_number() {
    let server = TestServer::start(&["--max-unraced-uploads", "1"]).await;
    let bodies =
        ["#".repeat(MAX_UPLOAD_BYTES + 1), "mazerace 1\nS#G\n".into(), corridor(600), corridor(1), corridor(2)];
    let mut statuses = Vec::new();
    for body in bodies {
        statuses.push(upload_from(SCHOOL, &server, body).await);
    }
    assert_eq!(statuses, [413, 422, 422, 201, 429]);
}

#[cfg(unix)]
#[tokio::test]
async fn running_out_of_descriptors_does_not_end_the_server() {
    let server = TestServer::start_with_descriptors(64).await;
    let (mut ann, _) = Client::host(server.address(), "Ann", quick_settings()).await;
    let crowd = join_all((0..100).map(|_| TcpStream::connect(server.address()))).await;
    eventually("the complaint", async || server.log().contains("cannot accept").then_some(())).await;
    ann.set_a_time().await;
    drop(crowd);
    assert_eq!(server.get("/healthz").await.0, 200);
}
