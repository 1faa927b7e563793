//! What the game says, in the player's language. The strings are Fluent resources under `locales/`.

/// The message with this id, as in `t!("board-daily", date = "2027-01-05")`. Values are numbers or strings.
#[macro_export]
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::translate($id, vec![$((stringify!($name), $crate::text::FluentValue::from($value))),*])
    };
}

mod describe;
#[cfg(feature = "desktop")]
mod maze_files;
#[cfg(test)]
#[cfg(feature = "desktop")]
mod tests;

use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

pub use fluent_bundle::FluentValue;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};
use unic_langid::LanguageIdentifier;

pub use self::describe::Describe;

macro_rules! resources {
    ($tag:literal) => {
        &[
            include_str!(concat!("../../locales/", $tag, "/common.ftl")),
            include_str!(concat!("../../locales/", $tag, "/errors.ftl")),
            include_str!(concat!("../../locales/", $tag, "/room.ftl")),
            include_str!(concat!("../../locales/", $tag, "/page.ftl")),
            include_str!(concat!("../../locales/", $tag, "/party.ftl")),
            #[cfg(feature = "desktop")]
            include_str!(concat!("../../locales/", $tag, "/editor.ftl")),
            #[cfg(feature = "desktop")]
            include_str!(concat!("../../locales/", $tag, "/files.ftl")),
            include_str!(concat!("../../locales/", $tag, "/menus.ftl")),
            #[cfg(feature = "desktop")]
            include_str!(concat!("../../locales/", $tag, "/reader.ftl")),
        ]
    };
}

/// The first is the fallback.
pub const LANGUAGES: [Language; 2] = [
    Language { tag: "en", own_name: "English", resources: resources!("en") },
    Language { tag: "zh-CN", own_name: "简体中文", resources: resources!("zh-CN") },
];

pub struct Language {
    pub tag: &'static str,
    pub own_name: &'static str,
    resources: &'static [&'static str],
}

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; LANGUAGES.len()]> =
    LazyLock::new(|| LANGUAGES.each_ref().map(Language::bundle));
static CURRENT: AtomicUsize = AtomicUsize::new(0);

/// From now on, speaks the language that best fits these tags, the most wanted first.
pub fn set_language(wanted: impl IntoIterator<Item = String>) {
    CURRENT.store(closest_language(wanted), Ordering::Relaxed);
}

/// The tag of the language that is being spoken.
pub fn language() -> &'static str {
    LANGUAGES[CURRENT.load(Ordering::Relaxed)].tag
}

pub fn translate(id: &str, values: Vec<(&str, FluentValue<'_>)>) -> String {
    let bundle = &BUNDLES[CURRENT.load(Ordering::Relaxed)];
    let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else { return id.to_owned() };
    bundle.format_pattern(pattern, Some(&FluentArgs::from_iter(values)), &mut Vec::new()).into_owned()
}

/// An index into [`LANGUAGES`].
fn closest_language(wanted: impl IntoIterator<Item = String>) -> usize {
    let (wanted, available) = (convert_vec_str_to_langids_lossy(wanted), LANGUAGES.each_ref().map(Language::id));
    let found = negotiate_languages(&wanted, &available, None, NegotiationStrategy::Matching);
    found.first().and_then(|&best| available.iter().position(|id| id == best)).unwrap_or(0)
}

impl Language {
    fn id(&self) -> LanguageIdentifier {
        self.tag.parse().expect("our own tags are valid")
    }

    fn bundle(&self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(vec![self.id()]);
        // The isolating marks would be drawn as boxes, and names cannot change the text's direction anyway.
        bundle.set_use_isolating(false);
        for &source in self.resources {
            let resource = FluentResource::try_new(source.to_owned()).expect("our own resources parse");
            bundle.add_resource(resource).expect("our own ids are unique");
        }
        bundle
    }
}
