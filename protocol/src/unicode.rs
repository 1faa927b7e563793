//! The facts about Unicode that we need. A browser is asked for them, as the tables would be a sixth of its download.

pub(crate) use self::source::{is_format, is_mark, nfc, nfkc, nfkd};

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
mod source {
    use unicode_normalization::UnicodeNormalization;
    use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

    pub(crate) fn nfc(text: &str) -> String {
        text.nfc().collect()
    }

    pub(crate) fn nfkc(text: &str) -> String {
        text.nfkc().collect()
    }

    pub(crate) fn nfkd(text: &str) -> String {
        text.nfkd().collect()
    }

    pub(crate) fn is_mark(c: char) -> bool {
        c.general_category_group() == GeneralCategoryGroup::Mark
    }

    pub(crate) fn is_format(c: char) -> bool {
        c.general_category() == GeneralCategory::Format
    }
}

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
mod source {
    use js_sys::{JsString, RegExp};

    pub(crate) fn nfc(text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }

    pub(crate) fn nfkc(text: &str) -> String {
        JsString::from(text).normalize("NFKC").into()
    }

    pub(crate) fn nfkd(text: &str) -> String {
        JsString::from(text).normalize("NFKD").into()
    }

    pub(crate) fn is_mark(c: char) -> bool {
        RegExp::new(r"\p{M}", "u").test(&c.to_string())
    }

    pub(crate) fn is_format(c: char) -> bool {
        RegExp::new(r"\p{Cf}", "u").test(&c.to_string())
    }
}
