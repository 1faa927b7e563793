use mazerace_protocol::PlayerId;

use super::party::party;
use super::*;
use crate::settings::Setting;

#[test]
fn a_second_enter_after_a_rename_does_not_start_the_race() {
    let mut rig = party(1, |_| {});
    rig.act(Intent::Rename(PlayerId(2)));
    assert_eq!(rig.model.question().unwrap().title, "A new name for Bo");
    for intent in [Intent::Type("Rob".into()), Intent::Answer(true), Intent::Start] {
        rig.act(intent);
    }
    assert_eq!(rig.sent(), [json!({"type": "rename", "id": 2, "name": "Rob"})]);
}

#[test]
fn a_double_tap_brings_no_warning_and_no_refusal_is_in_the_servers_words() {
    let mut rig = party(1, |_| {});
    rig.act(Intent::Start);
    rig.act(Intent::Start);
    for code in ["wrong_phase", "bad_settings", "rate_limited", "bad_message", "from_a_later_server"] {
        rig.hear(json!({"type": "error", "code": code, "message": "RAW"}));
        let warning = |it| if let Effect::Warn(text) = it { Some(text) } else { None };
        let is_raw = rig.effects().into_iter().find_map(warning).map(|text| text.contains("RAW"));
        assert_eq!(is_raw, (code != "wrong_phase").then_some(false), "{code}");
    }
}

#[test]
fn what_would_throw_something_away_asks_first_and_the_chosen_mode_again_does_nothing() {
    let mut rig = party(1, |room| {
        room["round"] = 2.into();
        room["settings"] = json!({"rounds": 3, "teams": 2, "playlist": [{"fog": 4}]});
    });
    for intent in [Intent::Set(Setting::Teams, 3), Intent::UseUpload("id".into(), "mine".into())] {
        rig.act(intent);
        assert!(rig.model.question().is_some());
        rig.act(Intent::Answer(false));
    }
    rig.act(Intent::Set(Setting::Mode, rig.lobby().form.unwrap().mode.value));
    rig.change_room(|room| room["phase"] = "racing".into());
    assert!(rig.model.question().is_none());
    rig.hear(json!({
        "type": "build", "rows": ROWS, "start": [1, 1], "goals": [[10, 1]], "racers": [1], "walls_each": 2, "ends_in_ms": 9000,
    }));
    rig.act(Intent::EndRace);
    assert!(rig.model.question().is_some() && rig.sent().is_empty());
}
