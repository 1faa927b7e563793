use mazerace_maze::Point;
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};

use super::*;
use crate::{ClientMessage, PlayerId, ServerMessage};

const IDS: [u32; 3] = [7, 2, 9];

fn hear(codec: &mut ClientCodec, message: Value) {
    codec.note(&ServerMessage::decode(&message.to_string()).unwrap());
}

fn race(id: &str) -> Value {
    json!({
        "type": "race", "race": id, "course": "course-1", "boards": [], "rows": ["SG"], "start": [1, 1],
        "goals": [[1, 0]], "racers": IDS, "step_ms": 100, "par_ms": 100, "starts_in_ms": 0, "closes_ms": 9000,
        "waits": [],
    })
}

fn racing() -> ClientCodec {
    let mut codec = ClientCodec::default();
    hear(&mut codec, json!({ "type": "enabled", "features": ["compact"] }));
    hear(&mut codec, race("first"));
    codec
}

fn step_left(seq: u64, t: Option<i64>, race: &str) -> ClientMessage {
    let message = json!({ "type": "move", "seq": seq, "dir": "left", "t": t, "race": race });
    ClientMessage::decode(&message.to_string()).unwrap()
}

fn at_start(id: u32) -> RacerState {
    RacerState { id: PlayerId(id), position: Position::new(Point::new(1, 1)), seq: 0, steps: 0 }
}

#[test]
fn the_bytes_are_those_of_the_protocol() {
    let mut codec = racing();
    assert_eq!(codec.encode(&step_left(258, Some(-2), "first")).unwrap(), [1, 3, 1, 2, 1, 0, 0, 254, 255, 255, 255]);
    let racers = codec.decode(&[1, 0b001, 0b1010, 0b000, 0b111]);
    let expected = json!([[7, 2, 1, 1, 1, 0], [9, 1, 2, 1, 1, 0], [7, 2, 0, 2, 2, 0], [2, 0, 1, 1, 1, 0]]);
    assert_eq!(json!(racers), expected);
}

#[test]
fn a_move_that_the_frame_cannot_hold_goes_as_json() {
    let (mut codec, too_large) = (racing(), 1 << 32);
    let moves = [
        (too_large as u64, Some(0), "first"),
        (1, Some(too_large), "first"),
        (1, None, "first"),
        (1, Some(0), "other"),
    ];
    for (seq, t, race) in moves {
        assert_eq!(codec.encode(&step_left(seq, t, race)), None);
    }
    codec = ClientCodec::default();
    hear(&mut codec, race("first"));
    assert_eq!(codec.encode(&step_left(1, Some(0), "first")), None, "the server has not enabled it");
}

#[test]
fn races_are_counted_modulo_256_and_the_feature_stays_on() {
    let mut codec = racing();
    hear(&mut codec, json!({ "type": "enabled", "features": ["party"] }));
    for _ in 0..257 {
        hear(&mut codec, race("later"));
    }
    assert_eq!(Move::decode(&codec.encode(&step_left(1, Some(0), "later")).unwrap()).unwrap().races, 2);
}

#[test]
fn an_unknown_frame_or_an_impossible_step_moves_nobody() {
    let mut codec = racing();
    for frame in [&[][..], &[2, 1], &[1, 3 << 2]] {
        assert_eq!(codec.decode(frame), []);
    }
    assert_eq!(codec.decode(&[1, 0, 0]).len(), 1, "the second step is off the top of the grid");
    let moved = racing().decode(&[1, 1])[0];
    assert!(Step::between(63, at_start(7), moved).is_some() && Step::between(64, at_start(7), moved).is_none());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_move_has_one_encoding(mut frame in prop::collection::vec(any::<u8>(), 10..13), kind in 0..3u8, dir in 0..6u8) {
        frame[..2].copy_from_slice(&[kind, dir]);
        let is_move = frame.len() == 11 && kind == 1 && dir < 4;
        prop_assert_eq!(Move::decode(&frame).map(Move::encode), is_move.then_some(frame));
    }

    /// Each change is mostly a plain step, and otherwise a jump, a gap in `seq` or a key.
    #[test]
    fn a_client_knows_what_the_server_does_whichever_frame_carries_each_change(
        changes in prop::collection::vec((0..IDS.len(), 0..4usize, 0..12u8), 0..200),
    ) {
        let (mut codec, mut racers) = (racing(), IDS.map(at_start));
        for (slot, direction, oddity) in changes {
            let before = racers[slot];
            let next = before.position.at.neighbour(DIRECTIONS[direction]).filter(|_| oddity != 0);
            let at = next.unwrap_or(Point::new(before.position.at.x + 3, 5));
            let position = Position { at, has_key: before.position.has_key ^ (oddity == 1) };
            let seq = before.seq + 1 + u64::from(oddity == 2);
            racers[slot] = RacerState { position, seq, steps: before.steps + 1, ..before };

            let step = Step::between(slot, before, racers[slot]);
            prop_assert_eq!(step.is_some(), next.is_some() && oddity > 2);
            match step {
                Some(step) => prop_assert_eq!(codec.decode(&Step::encode_all([step])), [racers[slot]]),
                None => codec.note(&ServerMessage::Tick { ms: RaceMs::ZERO, racers: vec![racers[slot]] }),
            }
        }
    }
}
