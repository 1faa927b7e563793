//! What a page needs before there is a room: words, a name and a key.

use mazerace_game::QrCode;
use mazerace_game::text::{self, Describe, FluentValue, LANGUAGES};
use mazerace_protocol::{PlayerKey, Name, Text};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::json;

#[wasm_bindgen(js_name = setLanguage)]
pub fn set_language(tag: String) {
    text::set_language([tag]);
}

/// Each language's tag and its own name for itself.
#[wasm_bindgen]
pub fn languages() -> String {
    json::write(&LANGUAGES.each_ref().map(|language| (language.tag, language.own_name)))
}

/// The message with this id, and its one variable if it has one.
#[wasm_bindgen]
pub fn t(id: &str, variable: Option<String>, value: Option<String>) -> String {
    text::translate(id, Vec::from_iter(variable.as_deref().zip(value.map(FluentValue::from))))
}

/// Why `typed` cannot be a name, if it cannot.
#[wasm_bindgen(js_name = nameProblem)]
pub fn name_problem(typed: &str) -> Option<String> {
    typed.parse::<Name>().err().map(|problem| problem.describe())
}

/// Whether two names differ only as one person might type theirs on two days.
#[wasm_bindgen(js_name = isSameName)]
pub fn is_same_name(one: &str, other: &str) -> bool {
    Text::from(one).search_key() == Text::from(other).search_key()
}

/// `stored` if it is a key, or else one made from 16 random bytes. Both are JSON.
#[wasm_bindgen(js_name = keyOrNew)]
pub fn key_or_new(stored: &str, random: &[u8]) -> Option<String> {
    let key = json::read::<PlayerKey>(stored).ok().or(random.try_into().ok().map(PlayerKey::from_random))?;
    Some(json::write(&key))
}

#[wasm_bindgen(js_name = qrCode)]
pub fn qr_code(text: &str) -> String {
    json::write(&QrCode::new(text))
}
