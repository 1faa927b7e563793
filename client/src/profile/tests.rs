use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use mazerace_protocol::RaceMs;
use serde_json::{Value, json};
use tempfile::TempDir;

use mazerace_protocol::PlayerTag;

use super::*;

fn open(data: &TempDir, name: Option<&str>) -> Profile {
    let (profile, errors) = Profile::open(data.path(), name.map(|name| name.parse().unwrap()).as_ref());
    assert!(errors.is_empty(), "{errors:?}");
    profile
}

fn with_settings(contents: &str) -> (TempDir, PathBuf) {
    let data = TempDir::new().unwrap();
    let file = data.path().join("players/1/settings.json");
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, contents).unwrap();
    (data, file)
}

#[test]
fn games_on_one_data_folder_are_separate_players_and_each_is_remembered() {
    let data = TempDir::new().unwrap();
    let (ann, bob, twin) = (open(&data, Some("Ann")), open(&data, Some("Bob")), open(&data, Some("Ann")));
    assert_eq!(tag(&open(&data, None)), None);
    assert_ne!(tag(&ann), tag(&twin));
    let tags = (tag(&ann), tag(&bob));
    drop((ann, bob, twin));
    assert_eq!(tag(&open(&data, Some("Bob"))), tags.1);
    open(&data, Some("Cat"));
    assert_eq!(tag(&open(&data, None)), tags.0);
}

#[test]
fn progress_of_format_1_opens_and_keeps_only_better_times() {
    let data = tempfile::tempdir().unwrap();
    let folder = data.path().join("players/1");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("progress.json"), include_str!("../../fixtures/progress-format-1.json")).unwrap();
    let (mut profile, course) = (open(&data, None), "course-d3b24a81e0113613c7d6b45a".parse().unwrap());
    assert_eq!(profile.progress.pack, Some("levels/mine".into()));
    for (time, best) in [(5000, 4321), (4000, 4000)] {
        profile.progress.update(|progress| progress.best.record(&course, RaceMs(time))).unwrap();
        assert_eq!(profile.progress.best.get(&course), Some(RaceMs(best)));
    }
}

#[test]
fn settings_of_format_1_open_whole_and_keep_what_a_later_version_added() {
    let mut wanted: Value = serde_json::from_str(include_str!("../../fixtures/settings-format-1.json")).unwrap();
    wanted["confetti"] = json!({"amount": "more"});
    let (data, file) = with_settings(&wanted.to_string());
    let mut profile = open(&data, None);
    assert_eq!(profile.credentials().unwrap().identity(None).name.as_str(), "Zoë");
    profile.preferences.update(|preferences| preferences.volume_percent += 1).unwrap();
    wanted["volume_percent"] = json!(31);
    let saved: Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
    for (field, value) in wanted.as_object().unwrap() {
        assert_eq!(saved[field], *value, "{field}");
    }
}

#[test]
fn a_new_player_glides_and_one_with_a_file_from_before_there_was_a_choice_steps() {
    let (new, (old, _)) =
        (TempDir::new().unwrap(), with_settings(include_str!("../../fixtures/settings-format-1.json")));
    open(&new, Some("Ann"));
    assert_eq!([&new, &old].map(|data| open(data, None).steering()), [Steering::Glide, Steering::Step]);
}

#[test]
fn a_damaged_file_is_set_aside() {
    let (data, file) = with_settings(r#"{"version": 1, "name": "An"#);
    let (profile, errors) = Profile::open(data.path(), Some(&"Ann".parse().unwrap()));
    let [StoredError::Damaged { aside, .. }] = &errors[..] else { panic!("{errors:?}") };
    assert_eq!(fs::read_to_string(aside).unwrap(), r#"{"version": 1, "name": "An"#);
    assert_eq!(Stored::<Preferences>::peek(file.parent().unwrap()).as_ref(), Some(&*profile.preferences));
}

#[test]
fn a_newer_file_is_left_alone_and_the_game_goes_on() {
    let (data, file) = with_settings(r#"{"version": 2, "name": ["Ann"]}"#);
    let (profile, errors) = Profile::open(data.path(), Some(&"Ann".parse().unwrap()));
    assert!(matches!(errors[..], [StoredError::Newer(_)]) && profile.credentials().is_some());
    assert_eq!(fs::read_to_string(file).unwrap(), r#"{"version": 2, "name": ["Ann"]}"#);
}

#[test]
fn an_unusable_data_folder_is_reported_and_the_game_goes_on() {
    let (_data, file) = with_settings("");
    let (profile, errors) = Profile::open(&file, Some(&"Ann".parse().unwrap()));
    assert!(matches!(errors[..], [StoredError::Io { .. }]) && profile.credentials().is_some());
}

#[test]
fn a_seat_is_offered_after_a_restart_but_not_for_ever() {
    let data = TempDir::new().unwrap();
    let noted_at = Timestamp::UNIX_EPOCH;
    let held =
        HeldSeat { invite: "den/r/ABCDEF".parse().unwrap(), seat: Seat::from_random([7; 16]), watch: false, noted_at };
    open(&data, Some("Ann")).store_seat(Some(held.clone())).unwrap();
    let restarted = open(&data, None);
    assert_eq!(restarted.held_seat(noted_at + SignedDuration::from_secs(20)), Some(&held));
    assert_eq!(restarted.held_seat(noted_at + REJOIN_OFFER), None);
}

fn tag(profile: &Profile) -> Option<PlayerTag> {
    Some(profile.credentials()?.identity(None).tag())
}

#[test]
fn each_server_gets_a_lasting_key_of_its_own_that_a_released_key_does_not_give_away() {
    let keys = |data: &TempDir| {
        let credentials = open(data, None).credentials().unwrap();
        let servers = [None, Some("den"), Some("http://DEN:7878/"), Some("den:7879"), Some("https://den:7878")];
        servers.map(|server| credentials.identity(server.map(|it| it.parse().unwrap()).as_ref()).key)
    };
    let released = || {
        let data = TempDir::new().unwrap();
        let folder = data.path().join("players/1");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("settings.json"), r#"{"version": 1, "name": "Ann", "key": "0123456789abcdef"}"#).unwrap();
        data
    };
    let data = released();
    let [own, den, respelt, other_port, secure] = keys(&data);
    assert_eq!((own.expose(), &den), ("0123456789abcdef", &respelt));
    assert_eq!(HashSet::from([&own, &den, &other_port, &secure]).len(), 4);
    assert_eq!(keys(&data)[1], den);
    assert_ne!(keys(&released())[1], den);
}
