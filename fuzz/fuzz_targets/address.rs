//! Whatever is pasted into Join means the same when it is shown and pasted again.

#![no_main]

use mazerace_protocol::Destination;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(destination) = text.parse() else { return };
    let shown = match &destination {
        Destination::Room(invite) => invite.to_string(),
        Destination::Server(server) => {
            assert!(server.websocket().starts_with("ws") && !server.label().is_empty());
            server.to_string()
        }
        Destination::Code(code) => code.to_string(),
    };
    assert!(!shown.contains(char::is_control));
    assert_eq!(shown.parse(), Ok(destination), "shown as {shown}");
});
