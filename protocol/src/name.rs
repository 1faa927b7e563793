//! Players' names, and other text that comes from outside.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::unicode::{is_format, is_mark, nfc, nfkc, nfkd};

/// What keyboards and word processors put for `'`.
const APOSTROPHES: [char; 9] = ['‘', '’', '‛', '`', '´', 'ʹ', 'ʻ', 'ʼ', '′'];

/// A player's name: trimmed, normalised, short, visible, and safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

/// Why some text cannot be a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// Nothing in it can be seen.
    #[error("a name needs at least one visible character")]
    Invisible,
    /// It is longer than [`Name::MAX_CHARS`].
    #[error("a name can have at most {} characters", Name::MAX_CHARS)]
    TooLong,
    /// It would disturb the text around it.
    #[error("a name cannot contain control or text direction characters")]
    Control,
}

impl Name {
    /// The most Unicode scalar values in a name.
    pub const MAX_CHARS: usize = 20;

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let name = nfc(text.trim());
        if name.chars().any(is_control_or_bidi) {
            Err(NameError::Control)
        } else if name.chars().count() > Self::MAX_CHARS {
            Err(NameError::TooLong)
        } else if !name.chars().any(is_visible) {
            Err(NameError::Invisible)
        } else {
            Ok(Self(name))
        }
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        text.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// One line of text from the other end, safe to print: control and text direction characters have become `�`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string", rename = "PlainText"))]
pub struct Text(String);

impl Text {
    /// What is left without invisible characters and with spaces folded. Two names that share it look the same.
    pub fn appearance(&self) -> String {
        let shown: String = self.0.chars().filter(|&c| !is_invisible(c)).collect();
        let words: Vec<&str> = shown.split(is_blank).filter(|word| !word.is_empty()).collect();
        nfkc(&words.join(" "))
    }

    /// What to search and sort names by: their appearance, whatever the case, the accents and the kind of apostrophe.
    ///
    /// Boards store it, so a change here needs a migration.
    pub fn search_key(&self) -> String {
        let plain = Self(self.0.replace(APOSTROPHES, "'")).appearance();
        let mut key = String::new();
        for letter in nfkd(&plain).chars().filter(|&c| !is_mark(c)).flat_map(char::to_lowercase) {
            match base_letters(letter) {
                Some(base) => key.push_str(base),
                None => key.push(letter),
            }
        }
        key
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self(text.replace(is_control_or_bidi, "\u{fffd}"))
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<Name> for Text {
    fn from(name: Name) -> Self {
        Self(name.0)
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// For the letters that Unicode does not split into a base and a mark.
fn base_letters(c: char) -> Option<&'static str> {
    Some(match c {
        'æ' => "ae",
        'đ' | 'ð' => "d",
        'ı' => "i",
        'ł' => "l",
        'ø' => "o",
        'œ' => "oe",
        'ß' => "ss",
        'ς' => "σ",
        _ => return None,
    })
}

/// Controls, line and paragraph separators, and bidirectional embeddings, overrides and isolates.
fn is_control_or_bidi(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_visible(c: char) -> bool {
    !is_blank(c) && !is_invisible(c) && !is_mark(c)
}

/// Unicode classes the Hangul fillers as letters and the empty Braille cell as a symbol.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{2800}' | '\u{3164}' | '\u{ffa0}')
}

/// Format characters, and the rest of what Unicode tells fonts to draw as nothing, such as variation selectors.
fn is_invisible(c: char) -> bool {
    let is_ignorable = matches!(c, '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{2065}')
        || matches!(c, '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' | '\u{fff0}'..='\u{fff8}')
        || matches!(c, '\u{e0000}'..='\u{e0fff}');
    is_ignorable || (!c.is_ascii() && is_format(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_trimmed_and_composed() {
        assert_eq!("  Zoe\u{308} ".parse::<Name>().unwrap().as_str(), "Zoë");
        assert!("e\u{308}".repeat(20).parse::<Name>().is_ok());
    }

    #[test]
    fn names_in_any_script_are_kept() {
        for name in ["Иван", "李雷", "مريم", "👩\u{200d}🚀", "<b>&\""] {
            assert_eq!(name.parse::<Name>().unwrap().as_str(), name);
        }
    }

    #[test]
    fn a_bad_name_is_told_why() {
        for blank in ["", "   ", "\u{200b}", "\u{3164}", "\u{fe0f}", "\u{200b} \u{2800}"] {
            assert_eq!(blank.parse::<Name>(), Err(NameError::Invisible), "{blank:?}");
        }
        for control in ["a\nb", "a\x1b[2J", "a\u{202e}b", "a\u{2067}b", "a\u{9b}b", "a\u{2028}b"] {
            assert_eq!(control.parse::<Name>(), Err(NameError::Control), "{control:?}");
        }
        assert_eq!("x".repeat(21).parse::<Name>(), Err(NameError::TooLong));
    }

    #[test]
    fn names_sort_by_their_letters() {
        let mut names = ["Zoe", "Łukasz", "Émile", "adam", "Eve", "Øystein"].map(Text::from);
        names.sort_by_key(Text::search_key);
        assert_eq!(names.each_ref().map(|name| &**name), ["adam", "Émile", "Eve", "Łukasz", "Øystein", "Zoe"]);
    }

    #[test]
    fn names_that_look_the_same_have_one_appearance() {
        let copies = ["Ann\u{a0}Lee", "Ann  Lee\u{200b}", "A\u{ad}nn\u{3164}Lee", "Ann\u{fe0f} \u{2060} Lee\u{e0041}"];
        for copy in copies {
            assert_eq!(Text::from(copy).appearance(), "Ann Lee", "{copy:?}");
        }
        assert_eq!(Text::from("Zoe\u{200d}\u{308}").appearance(), "Zoë");
        assert_eq!(Text::from("AnnLee").appearance(), "AnnLee");
    }

    #[test]
    fn a_search_key_is_the_same_in_every_release() {
        let names = ["ÉMILE\u{200b}", "O’Brien", "O´Brien", "İpek\u{a0} Straße", "ΝΊΚΟΣ", "Νίκος", "李雷"];
        let keys = ["emile", "o'brien", "o'brien", "ipek strasse", "νικοσ", "νικοσ", "李雷"];
        assert_eq!(names.map(|name| Text::from(name).search_key()), keys);
    }

    #[test]
    fn text_from_a_server_cannot_control_a_terminal() {
        let text: Text = serde_json::from_str(r#""a\u001b[2J\nb""#).unwrap();
        assert_eq!(&*text, "a�[2J�b");
    }
}
