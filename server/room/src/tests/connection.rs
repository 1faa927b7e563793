use std::iter;

use mazerace_protocol::{PlayerKey, compact};
use serde_json::Value;
use web_time::Instant;

use super::{test_room::describe, *};
use crate::{Action, Connection, Framing, Incoming, failures};

const FALLBACK_KEY_BYTES: [u8; 16] = [7; 16];

struct TestConnection {
    inner: Connection,
    now: Instant,
}

impl TestConnection {
    fn new() -> Self {
        let now = Instant::now();
        Self { inner: Connection::new(now, ANN, PlayerKey::from_random(FALLBACK_KEY_BYTES)), now }
    }

    fn after_hello() -> Self {
        let mut client = Self::new();
        assert_eq!(client.send(json!({ "type": "hello", "protocol": 1, "name": "Ann" })), ["welcome"]);
        client
    }

    fn in_room() -> Self {
        let mut client = Self::after_hello();
        assert_eq!(client.command("create"), ["create"]);
        client.inner.handle_joined();
        client
    }

    fn frame(&mut self, frame: Incoming) -> Vec<String> {
        self.inner.handle_frame(self.now, frame);
        self.actions()
    }

    fn send(&mut self, message: Value) -> Vec<String> {
        self.frame(text(message))
    }

    fn command(&mut self, kind: &str) -> Vec<String> {
        self.send(json!({ "type": kind }))
    }

    /// Lets time pass, waking the connection exactly when it asks, until it closes.
    fn wait(&mut self, ms: u64) -> Vec<String> {
        self.now += Duration::from_millis(ms);
        let mut actions: Vec<String> = Vec::new();
        while self.inner.poll_timeout() <= self.now && actions.iter().all(|action| action == "ping") {
            self.inner.handle_timeout(self.inner.poll_timeout());
            actions.extend(self.actions());
        }
        actions
    }

    fn actions(&mut self) -> Vec<String> {
        let describe = |action| match action {
            Action::Send(message) => describe(&message),
            Action::Ping => "ping".to_owned(),
            Action::Create { .. } => "create".to_owned(),
            Action::Join { .. } => "join".to_owned(),
            Action::Forward(_) => "forward".to_owned(),
            Action::ForwardMove(_) => "forward move".to_owned(),
            Action::EnableCompact => "compact".to_owned(),
            Action::Leave => "leave".to_owned(),
            Action::GetDaily(identity) => format!("daily of {}", identity.name),
            Action::Close(code) => code.map_or("drop".to_owned(), |code| format!("close {}", code.0)),
        };
        iter::from_fn(|| self.inner.poll_action()).map(describe).collect()
    }
}

fn text(message: Value) -> Incoming {
    Incoming::Text(ClientMessage::decode(&message.to_string()))
}

#[test]
fn nothing_works_before_hello_and_a_bad_name_can_be_corrected() {
    let mut client = TestConnection::new();
    for kind in ["create", "join", "ping", "enable", "get_results", "unheard_of"] {
        let message = json!({ "type": kind, "room": "ABCDE", "n": 1, "features": [] });
        assert_eq!(client.send(message), ["error bad_message"], "{kind}");
    }
    assert_eq!(client.frame(Incoming::Binary(None)), ["error bad_message"]);
    for (name, answer) in [(" ", "error bad_name"), ("Ann", "welcome"), ("Ann", "error wrong_phase")] {
        assert_eq!(client.send(json!({ "type": "hello", "protocol": 1, "name": name })), [answer]);
    }
}

#[test]
fn another_protocol_version_is_refused_and_closed() {
    let answer = TestConnection::new().send(json!({ "type": "hello", "protocol": 2 }));
    assert_eq!(answer, ["error bad_protocol", "close 4000"]);
}

#[test]
fn hello_must_come_within_10_s_whatever_else_does() {
    let mut client = TestConnection::new();
    assert_eq!(client.wait(9_999), ["ping"]);
    client.frame(Incoming::Control);
    assert_eq!(client.wait(1), ["close 1008"]);
}

#[test]
fn a_client_is_pinged_every_5_s_and_dropped_20_s_after_its_last_frame() {
    let mut client = TestConnection::after_hello();
    assert_eq!(client.wait(17_000), ["ping"; 3]);
    client.frame(Incoming::Control);
    assert_eq!(client.wait(19_999), ["ping"; 4]);
    assert_eq!(client.wait(1), ["drop"]);
}

#[test]
fn frames_of_any_kind_count_toward_100_a_second_in_bursts_of_200() {
    let mut client = TestConnection::new();
    assert!((0..200).all(|_| client.frame(Incoming::Control).is_empty()));
    client.wait(10);
    assert_eq!(client.frame(Incoming::Control), NOTHING);
    assert_eq!(client.frame(Incoming::Control), ["close 1008"]);
}

#[test]
fn ping_and_enable_work_in_and_out_of_a_room() {
    for mut client in [TestConnection::after_hello(), TestConnection::in_room()] {
        assert_eq!(client.send(json!({ "type": "ping", "n": 42 })), ["pong 42"]);
        let enable = |features: &[&str]| json!({ "type": "enable", "features": features });
        assert_eq!(client.send(enable(&["teleport", "results", "results"])), ["enabled [results]"]);
        assert_eq!(client.send(enable(&["teleport"])), ["enabled []"]);
    }
}

#[test]
fn room_messages_are_forwarded_only_between_joining_and_leaving() {
    let mut client = TestConnection::in_room();
    assert_eq!(client.command("create"), ["error wrong_phase"]);
    assert_eq!([client.command("start"), client.command("leave")], [["forward"], ["leave"]]);
    client.inner.handle_left(None);
    assert_eq!([client.command("start"), client.command("get_results")], [["error wrong_phase"]; 2]);
    assert_eq!(client.send(json!({ "type": "move", "seq": 3, "dir": "up" })), ["refused 3 not_racing"]);
    assert_eq!(client.send(json!({ "type": "create", "settings": { "fog": 1 } })), ["error bad_settings"]);
    assert_eq!(client.command("create"), ["create"]);
}

#[test]
fn an_onlooker_watches_and_takes_no_seat_and_a_client_without_a_key_gets_one() {
    let mut client = TestConnection::after_hello();
    let join = json!({ "type": "join", "room": "not a code", "seat": "someone's", "watch": false, "onlooker": true });
    client.inner.handle_frame(client.now, text(join));
    let Some(Action::Join { code: None, request, seat: None }) = client.inner.poll_action() else { panic!() };
    assert!(request.watch && request.onlooker);
    assert_eq!(request.identity.key, PlayerKey::from_random(FALLBACK_KEY_BYTES));
}

#[test]
fn the_tenth_failed_join_closes_the_connection_and_so_does_a_barred_key() {
    let mut client = TestConnection::after_hello();
    for _ in 0..9 {
        client.inner.handle_failed_join(failures::no_such_room());
    }
    assert_eq!(client.actions(), ["error no_such_room"; 9]);
    client.inner.handle_failed_join(failures::no_such_room());
    assert_eq!(client.actions(), ["error no_such_room", "close 1008"]);

    let mut barred = TestConnection::after_hello();
    barred.inner.handle_failed_join(failures::kicked());
    assert_eq!(barred.actions(), ["error kicked", "close 4002"]);
}

#[test]
fn creating_and_joining_share_one_rate_limit() {
    let mut client = TestConnection::after_hello();
    let join = json!({ "type": "join", "room": "ABCDE" });
    assert!((0..15).all(|_| client.command("create") == ["create"] && client.send(join.clone()) == ["join"]));
    assert_eq!([client.command("create"), client.send(join)], [["error rate_limited 500"]; 2]);
}

#[test]
fn results_can_be_asked_for_5_times_at_once_and_then_once_a_second() {
    let mut client = TestConnection::in_room();
    assert!((0..5).all(|_| client.command("get_results") == ["forward"]));
    assert_eq!(client.command("get_results"), ["error rate_limited 1000"]);
    client.wait(1000);
    assert_eq!(client.command("get_results"), ["forward"]);
}

#[test]
fn binary_moves_need_the_feature_and_a_room() {
    let step = || Incoming::Binary(compact::Move::decode(&[1, 0, 1, 7, 0, 0, 0, 0, 0, 0, 0]));
    let enable = json!({ "type": "enable", "features": ["compact"] });
    let mut client = TestConnection::in_room();
    assert_eq!(client.frame(step()), ["error bad_message"]);
    assert_eq!(client.send(enable.clone()), ["enabled [compact]", "compact"]);
    assert_eq!(client.send(enable), ["enabled [compact]"]);
    assert_eq!([step(), Incoming::Binary(None)].map(|it| client.frame(it)), [["forward move"], ["error bad_message"]]);
    client.inner.handle_left(None);
    assert_eq!(client.frame(step()), ["refused 7 not_racing"]);
}

#[test]
fn the_count_of_races_goes_with_a_connection_to_its_next_room() {
    let (mut client, framing) = (TestConnection::in_room(), Framing { is_compact: true, races_sent: 3 });
    client.inner.handle_left(Some(framing));
    client.inner.handle_frame(client.now, text(json!({ "type": "join", "room": "ABCDEF" })));
    assert!(matches!(client.inner.poll_action(), Some(Action::Join { request, .. }) if request.framing == framing));
}
