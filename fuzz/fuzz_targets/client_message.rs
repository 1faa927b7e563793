//! What a server reads: a frame is a message that survives a round trip, or a printable error.

#![no_main]

use mazerace_protocol::{ClientMessage, Settings};

libfuzzer_sys::fuzz_target!(|frame: &str| {
    match ClientMessage::decode(frame) {
        Ok(message) => {
            assert_eq!(ClientMessage::decode(&message.encode()).as_ref(), Ok(&message));
            if let ClientMessage::Configure { settings } = message
                && let Ok(settings) = Settings::default().patched(&settings)
            {
                assert!(Settings::STEP_MS.contains(&settings.step_ms));
            }
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
