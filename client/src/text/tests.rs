use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::*;

/// Each message's id, and the variables that it uses.
fn messages(language: &Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut id = "";
    for line in language.resources.iter().flat_map(|source| source.lines()).filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split(' ').next().unwrap();
        }
        let variables = line.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
        if !id.is_empty() {
            messages.entry(id).or_default().extend(variables);
        }
    }
    messages
}

fn source_under(folder: &Path) -> String {
    let read = |path: &Path| if path.is_dir() { source_under(path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = messages(&LANGUAGES[0]);
    for (language, bundle) in LANGUAGES.iter().zip(&*BUNDLES) {
        let translated = messages(language);
        for id in english.keys().chain(translated.keys()) {
            assert!(bundle.has_message(id), "{id} in {}", language.tag);
            assert_eq!(translated.get(id), english.get(id), "{id} in {}", language.tag);
        }
    }
}

#[test]
fn the_code_asks_only_for_messages_that_exist() {
    let source = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let calls = source.match_indices("t!(").filter(|&(at, _)| !source[..at].ends_with(char::is_alphabetic));
    let ids =
        calls.filter_map(|(at, call)| source[at + call.len()..].trim_start().strip_prefix('"')?.split('"').next());
    let is_id = |id: &&str| id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    let missing: Vec<&str> = ids.filter(is_id).filter(|id| !BUNDLES[0].has_message(id)).collect();
    assert_eq!(missing, [""; 0]);
}

#[test]
fn a_system_locale_finds_its_language() {
    let found = ["en_GB.UTF-8", "zh-Hans-CN", "zh_CN.UTF-8", "fr-FR"].map(closest_language);
    assert_eq!(found, [Some(0), Some(1), Some(1), None]);
}
