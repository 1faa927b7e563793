//! What the game says, in the player's language. The strings are Fluent resources under `locales/`.

/// The message with this id, as in `t!("board-daily", date = "2027-01-05")`. Values are numbers or strings.
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::translate($id, [$((stringify!($name), ::fluent_bundle::FluentValue::from($value))),*])
    };
}

mod describe;
mod game;
mod maze_files;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub(crate) use self::describe::{Describe, counts_on};

macro_rules! resources {
    ($tag:literal) => {
        &[
            include_str!(concat!("../../locales/", $tag, "/common.ftl")),
            include_str!(concat!("../../locales/", $tag, "/editor.ftl")),
            include_str!(concat!("../../locales/", $tag, "/errors.ftl")),
            include_str!(concat!("../../locales/", $tag, "/files.ftl")),
            include_str!(concat!("../../locales/", $tag, "/menus.ftl")),
            include_str!(concat!("../../locales/", $tag, "/reader.ftl")),
            include_str!(concat!("../../locales/", $tag, "/room.ftl")),
        ]
    };
}

/// The first is the fallback.
pub(crate) const LANGUAGES: [Language; 2] = [
    Language { tag: "en", own_name: "English", resources: resources!("en") },
    Language { tag: "zh-CN", own_name: "简体中文", resources: resources!("zh-CN") },
];

pub(crate) struct Language {
    pub(crate) tag: &'static str,
    pub(crate) own_name: &'static str,
    resources: &'static [&'static str],
}

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; LANGUAGES.len()]> =
    LazyLock::new(|| LANGUAGES.each_ref().map(Language::bundle));
static CURRENT: AtomicUsize = AtomicUsize::new(0);

/// Speaks the language with this tag from now on, or else the system's.
pub(crate) fn set_language(tag: Option<&str>) {
    let mut wanted = tag.map(str::to_owned).into_iter().chain(sys_locale::get_locales());
    CURRENT.store(wanted.find_map(|tag| closest_language(&tag)).unwrap_or(0), Ordering::Relaxed);
}

pub(crate) fn translate<const N: usize>(id: &str, values: [(&str, FluentValue<'_>); N]) -> String {
    let bundle = &BUNDLES[CURRENT.load(Ordering::Relaxed)];
    let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else { return id.to_owned() };
    bundle.format_pattern(pattern, Some(&FluentArgs::from_iter(values)), &mut Vec::new()).into_owned()
}

fn closest_language(tag: &str) -> Option<usize> {
    let primary = |tag: &str| tag.split(['-', '_', '.']).next().map(str::to_lowercase);
    LANGUAGES.iter().position(|language| primary(language.tag) == primary(tag))
}

impl Language {
    fn bundle(&self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(vec![self.tag.parse().expect("our own tags are valid")]);
        // The isolating marks would be drawn as boxes, and names cannot change the text's direction anyway.
        bundle.set_use_isolating(false);
        for &source in self.resources {
            let resource = FluentResource::try_new(source.to_owned()).expect("our own resources parse");
            bundle.add_resource(resource).expect("our own ids are unique");
        }
        bundle
    }
}
