//! Seeded property tests of what is read from outside: messages, names and invites.

use mazerace_maze::Direction;
use mazerace_protocol::{
    ClientMessage, Destination, Invite, Name, RaceId, RaceMs, RoomCode, ServerMessage, Settings, Text,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

const TYPES: &[&str] = &["hello", "create", "join", "configure", "kick", "add_bot", "move", "tick", "reveal", "error"];
const FIELDS: &[&str] = &[
    "protocol", "name", "key", "settings", "room", "seat", "id", "seq", "dir", "t", "ms", "racers", "x", "y", "rows",
    "code", "message", "maze", "kind", "seed", "width", "step_ms", "fog", "rounds",
];
const WORDS: &[&str] = &["up", "easy", "generated", "daily", "#S.G#", "\u{1b}[2J", ""];
const ADDRESS_PARTS: &[&str] = &[
    "http://", "wss://", "den", "::1", "[", "]", ":", "80", "/", "r", "/r/", "K7MPQ3", "/ws", " ", ".", "%", "é", "?",
    "@",
];

/// JSON from the protocol's own words, so that it gets past the first check often enough to try the later ones.
fn value() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        (0..600).prop_map(Value::from),
        select(WORDS).prop_map(Value::from),
    ];
    leaf.prop_recursive(3, 24, 6, |inner| {
        prop_oneof![prop::collection::vec(inner.clone(), 0..7).prop_map(Value::from), object(inner)]
    })
}

fn object(values: impl Strategy<Value = Value>) -> impl Strategy<Value = Value> {
    prop::collection::vec((select(FIELDS), values), 0..6).prop_map(Value::from_iter)
}

fn is_printable(text: &str) -> bool {
    !text.chars().any(|c| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_frame_is_a_message_that_survives_a_round_trip_or_a_printable_error(kind in select(TYPES), mut frame in object(value())) {
        frame["type"] = json!(kind);
        match ClientMessage::decode(&frame.to_string()) {
            Ok(message) => prop_assert_eq!(ClientMessage::decode(&message.encode()), Ok(message)),
            Err(error) => prop_assert!(is_printable(&error.to_string())),
        }
        match ServerMessage::decode(&frame.to_string()) {
            Ok(message) => prop_assert_eq!(ServerMessage::decode(&message.encode()), Ok(message)),
            Err(error) => prop_assert!(is_printable(&error.to_string())),
        }
    }

    #[test]
    fn a_move_is_read_whole_or_not_at_all(seq: u64, t: i64, dir in select(&Direction::ALL[..]), race: [u8; 10], cut: prop::sample::Index) {
        let message = ClientMessage::Move { seq, dir, t: Some(RaceMs(t)), race: Some(RaceId::from_random(race)) };
        let frame = message.encode();
        prop_assert!(ClientMessage::decode(&frame[..cut.index(frame.len())]).is_err());
        prop_assert_eq!(ClientMessage::decode(&frame), Ok(message));
    }

    #[test]
    fn accepted_settings_are_in_range(patch in object(value())) {
        if let Ok(settings) = Settings::default().patched(&serde_json::from_value(patch).unwrap()) {
            prop_assert!(Settings::STEP_MS.contains(&settings.step_ms) && Settings::ROUNDS.contains(&settings.rounds));
            prop_assert_eq!(Settings::default().patched(&(&settings).into()), Ok(settings));
        }
    }

    #[test]
    fn an_accepted_name_is_short_printable_and_settled(chars in prop::collection::vec(any::<char>(), 0..8)) {
        let text = String::from_iter(chars);
        prop_assert!(is_printable(&Text::from(text.as_str())));
        if let Ok(name) = text.parse::<Name>() {
            prop_assert!((1..=20).contains(&name.as_str().chars().count()) && is_printable(name.as_str()));
            prop_assert_eq!(name.as_str().parse(), Ok(name));
        }
    }

    #[test]
    fn an_invite_reads_back_through_stray_spaces(
        host in "[a-z]{1,8}(\\.[a-z]{2,5})?|10\\.0\\.0\\.[1-9]|\\[fd00::[1-9a-f]\\]",
        port in 1024_u16..,
        prefix in "(/[a-q]{1,6}){0,2}",
        bits: u64,
        gap in "[ \t\n]{0,3}",
    ) {
        let text = format!("https://{host}:{port}{prefix}/r/{}", RoomCode::from_random(bits));
        prop_assert_eq!(format!("{gap}{text}{gap}").parse::<Invite>().map(|invite| invite.to_string()), Ok(text));
    }

    #[test]
    fn whatever_is_read_as_an_invite_reads_the_same_when_shown(parts in prop::collection::vec(select(ADDRESS_PARTS), 0..7)) {
        if let Ok(Destination::Room(invite)) = format!("{}/r/K7MPQ3", parts.concat()).parse() {
            prop_assert_eq!(invite.to_string().parse(), Ok(invite));
        }
    }
}
