//! The one catalogue of what the games, the pages and the sheet say. The messages are Fluent files under `locales/`.
//!
//! Nothing here has a current language: whoever needs words is given a [`Language`].

mod built_in;
#[cfg(test)]
mod tests;

use std::fmt;

pub use fluent_bundle::FluentValue;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub use self::built_in::{LANGUAGES, LanguageName};

/// A message, as in `t!(lang, "board-daily", date = "2027-01-05")`. Values are numbers or strings.
///
/// The id must be a literal, so that a test can check that it exists.
#[macro_export]
macro_rules! t {
    ($language:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $language.translate($id, vec![$((stringify!($name), $crate::FluentValue::from($value))),*])
    };
}

/// The messages of one language.
#[derive(Clone, Copy)]
pub struct Language {
    tag: &'static str,
    bundle: &'static FluentBundle<FluentResource>,
}

impl Language {
    /// From Fluent `source`, such as [`LanguageName::page_source`]. It is never freed, so parse each language once.
    pub fn parse(name: LanguageName, source: String) -> Self {
        let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(name.tag.parse()));
        // The isolating marks would be drawn as boxes and copied with a code, and names cannot change the direction.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable));
        Self { tag: name.tag, bundle: Box::leak(Box::new(bundle)) }
    }

    /// Such as `zh-CN`.
    pub fn tag(self) -> &'static str {
        self.tag
    }

    /// Rust calls this through [`t!`].
    pub fn translate(self, id: &str, values: Vec<(&str, FluentValue<'_>)>) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else { return id.into() };
        self.bundle.format_pattern(pattern, Some(&FluentArgs::from_iter(values)), &mut Vec::new()).into_owned()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag)
    }
}
