//! Text in scripts that run from right to left. egui draws one character after another, and joins none.

use unicode_bidi::{Level, ParagraphBidiInfo};

/// With Arabic letters in their joined forms, and all of it in the order in which it stands from left to right.
pub(super) fn in_drawing_order(text: &str) -> String {
    if text.is_ascii() {
        return text.into();
    }
    let joined = ar_reshaper::reshape_line(text);
    // The game's own sentences all run from left to right.
    ParagraphBidiInfo::new(&joined, Some(Level::ltr())).reorder_line(0..joined.len()).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hebrew_is_reversed_arabic_is_joined_too_and_the_rest_stays() {
        assert_eq!(in_drawing_order("\u{5d3}\u{5e0}\u{5d4} came first"), "\u{5d4}\u{5e0}\u{5d3} came first");
        assert_eq!(in_drawing_order("\u{639}\u{644}\u{64a}"), "\u{fef2}\u{fee0}\u{fecb}");
        assert_eq!(in_drawing_order("Zoë 李雷"), "Zoë 李雷");
    }
}
