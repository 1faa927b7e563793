//! The language that the page speaks.

use std::cell::Cell;

use mazerace_text::{FluentValue, LANGUAGES, Language};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::json;

thread_local! {
    static CURRENT: Cell<Language> = Cell::new(Language::parse(LANGUAGES[0], String::new()));
}

pub(crate) fn language() -> Language {
    CURRENT.get()
}

/// `messages` are those that the server has for this tag.
#[wasm_bindgen(js_name = setLanguage)]
pub fn set_language(tag: &str, messages: String) {
    let name = LANGUAGES.into_iter().find(|name| name.tag == tag).unwrap_or(LANGUAGES[0]);
    CURRENT.set(Language::parse(name, messages));
}

/// Each language's tag and its own name for itself.
#[wasm_bindgen]
pub fn languages() -> String {
    json::write(&LANGUAGES.map(|name| (name.tag, name.own_name)))
}

/// The message with this id, and its one variable if it has one.
#[wasm_bindgen]
pub fn t(id: &str, variable: Option<String>, value: Option<String>) -> String {
    language().translate(id, Vec::from_iter(variable.as_deref().zip(value.map(FluentValue::from))))
}
