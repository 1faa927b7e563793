//! Binary frames: a move has one encoding, and steps that a client accepts are steps that a server would write.

#![no_main]

use mazerace_maze::Position;
use mazerace_protocol::{
    RacerState, ServerMessage,
    compact::{ClientCodec, Move, Step},
};

const RACE: &str = r#"{"type":"race","race":"r","course":"course-1","boards":[],"rows":["SG"],"start":[1,65534],
    "goals":[[1,0]],"racers":[0,1,2,3,4,5],"step_ms":100,"par_ms":100,"starts_in_ms":0,"closes_ms":9000}"#;

libfuzzer_sys::fuzz_target!(|frame: &[u8]| {
    if let Some(sent) = Move::decode(frame) {
        assert_eq!(sent.encode(), frame);
    }

    let Ok(ServerMessage::Race(race)) = ServerMessage::decode(RACE) else { panic!("not a race") };
    let at_start = |&id| RacerState { id, position: Position::new(race.start), seq: 0, steps: 0 };
    let (mut racers, mut codec) = (Vec::from_iter(race.racers.iter().map(at_start)), ClientCodec::default());
    codec.note(&ServerMessage::Race(race));
    let (mut again, decoded) = (codec.clone(), codec.decode(frame));
    let steps = decoded.iter().map(|&after| {
        let slot = after.id.0 as usize;
        Step::between(slot, std::mem::replace(&mut racers[slot], after), after).expect("a plain step")
    });
    assert_eq!(again.decode(&Step::encode_all(steps)), decoded);
});
