//! An accepted name is short and printable, and is accepted again unchanged.

#![no_main]

use mazerace_protocol::{Name, Text};

libfuzzer_sys::fuzz_target!(|text: &str| {
    assert!(!Text::from(text).contains(char::is_control));
    if let Ok(name) = text.parse::<Name>() {
        assert!((1..=20).contains(&name.as_str().chars().count()) && !name.as_str().contains(char::is_control));
        assert_eq!(name.as_str().parse(), Ok(name));
    }
});
