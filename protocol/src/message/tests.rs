use mazerace_maze::{Direction, Point, Position};

use super::*;
use crate::{MazeChoice, PlayerId, RaceMs};

#[test]
fn optional_fields_may_be_absent_or_null_and_unknown_ones_are_ignored() {
    let wanted = ClientMessage::Move { seq: 1, dir: Direction::Up, t: None, race: None };
    assert_eq!(ClientMessage::decode(r#"{"type":"move","seq":1,"dir":"up"}"#).unwrap(), wanted);
    assert_eq!(ClientMessage::decode(r#"{"seq":1,"dir":"up","t":null,"new":[],"type":"move"}"#).unwrap(), wanted);
    assert_eq!(ClientMessage::decode(r#"{"type":"give_up","why":"lost"}"#).unwrap(), ClientMessage::GiveUp);
}

#[test]
fn what_is_not_a_message_is_refused() {
    let deep = format!(r#"{{"type":"start","x":{}"#, "[".repeat(3000));
    for text in
        ["", "{", "null", r#"["start"]"#, r#"{"type":"dance"}"#, r#"{"type":"move","seq":-1,"dir":"up"}"#, &deep]
    {
        assert!(ClientMessage::decode(text).is_err(), "{text}");
    }
}

#[test]
fn a_tick_is_compact_and_may_grow() {
    let position = Position { at: Point::new(3, 4), has_key: true };
    let racer = RacerState { id: PlayerId(2), position, seq: 9, steps: 8 };
    let tick = ServerMessage::Tick { ms: RaceMs(850), racers: vec![racer] };
    assert_eq!(tick.encode(), r#"{"type":"tick","ms":850,"racers":[[2,3,4,9,8,1]]}"#);
    assert_eq!(ServerMessage::decode(r#"{"type":"tick","ms":850,"racers":[[2,3,4,9,8,1,"new",{}]]}"#).unwrap(), tick);
}

#[test]
fn a_client_tolerates_what_a_later_server_may_say() {
    assert_eq!(ServerMessage::decode(r#"{"type":"weather","rain":true}"#).unwrap(), ServerMessage::Unknown);
    assert_eq!(
        ServerMessage::decode(r#"{"type":"error","code":"too_cold","message":"Brr"}"#).unwrap(),
        ServerMessage::Error(Failure::new(ErrorCode::Unknown, "Brr"))
    );
    assert_eq!(
        ServerMessage::decode(r#"{"type":"refused","seq":1,"reason":"ice"}"#).unwrap(),
        ServerMessage::Refused { seq: 1, reason: Refusal::Unknown, x: None, y: None }
    );
    let room = r#"{"type":"room","code":"ABCDEF","phase":"voting","host":1,"round":1,"seeded":false,"players":[],
        "settings":{"maze":{"kind":"hexagonal","rings":9}}}"#;
    let ServerMessage::Room(room) = ServerMessage::decode(room).unwrap() else { panic!("not a room") };
    assert_eq!((room.phase, room.settings.maze), (Phase::Unknown, MazeChoice::Unknown));
}
