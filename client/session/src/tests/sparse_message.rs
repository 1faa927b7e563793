//! The server's messages as tests write them. The game's tests use this file too.

use mazerace_protocol::ServerMessage;
use serde_json::{Value, json};

pub(super) const COURSE: &str = "course-000000000000000000000000";

/// A test gives only the fields that it is about.
pub(super) fn completed(mut message: Value) -> ServerMessage {
    fill(&mut message, json!({"seeded": false, "waits": [], "cup": [], "teams": [], "walls": []}));
    fill(&mut message, json!({"course": COURSE, "boards": [COURSE], "par_ms": 900, "fog": 0, "rounds": 1}));
    for list in ["standings", "cup"] {
        for row in message.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten() {
            fill(row, json!({"look": 0, "gained": 0}));
        }
    }
    ServerMessage::decode(&message.to_string()).unwrap()
}

fn fill(object: &mut Value, defaults: Value) {
    for (field, value) in defaults.as_object().unwrap() {
        object.as_object_mut().unwrap().entry(field).or_insert(value.clone());
    }
}
