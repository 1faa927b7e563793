//! What a client reads: a frame is a message that survives a round trip, or a printable error.

#![no_main]

use mazerace_protocol::ServerMessage;

libfuzzer_sys::fuzz_target!(|frame: &str| {
    match ServerMessage::decode(frame) {
        Ok(message) => assert_eq!(ServerMessage::decode(&message.encode()), Ok(message)),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
