use mazerace_protocol::{CloseCode, PlayerId};

use super::party::party;
use super::questions::asked;
use super::*;

/// Ann has made the room, and only watches.
fn teacher() -> Rig {
    party(1, |room| {
        room["fixed_host"] = true.into();
        room["players"][0]["watching"] = true.into();
        room["players"][0]["creator"] = true.into();
    })
}

#[test]
fn closing_is_asked_about_and_brings_the_last_marks_before_the_room_goes() {
    let mut rig = teacher();
    assert!(rig.offered().contains(&"Close the room".into()));
    assert_eq!(asked(&mut rig, Intent::Close).unwrap(), "Close the room?");
    rig.act(Intent::Answer(true));
    assert_eq!(
        Vec::from_iter(rig.sent_with_requests().iter().map(|message| message["type"].clone())),
        ["get_sheet", "close"]
    );

    rig.effects();
    rig.hear(json!({"type": "sheet", "csv": "marks", "races": 1, "absent": [], "barred": []}));
    rig.session.handle_closed(rig.now, Some(CloseCode::ROOM_CLOSED));
    rig.model.update(&mut rig.session, rig.now);
    assert!(matches!(rig.effects()[..], [Effect::SheetCame(_), Effect::Closed, Effect::Leave]));
    assert_eq!(rig.model.sheet(), Some("marks"));
}

#[test]
fn a_stand_in_can_neither_close_the_room_nor_touch_its_creator() {
    let rig = party(1, |room| room["players"][1]["creator"] = true.into());
    assert!(!rig.offered().contains(&"Close the room".into()));
    assert_eq!(Vec::from_iter(rig.lobby().members.iter().map(|member| member.offers.len())), [1, 0, 2]);
}

#[test]
fn the_host_is_told_who_is_away_and_a_guest_that_the_host_is() {
    let mut rig = teacher();
    assert_eq!(rig.lobby().waiting, None);
    rig.change_room(|room| room["players"][2]["connected"] = false.into());
    assert_eq!(rig.lobby().waiting.unwrap(), "Away, and would miss the start: Cy");

    let guest = party(2, |room| room["players"][1]["connected"] = false.into());
    assert!(guest.lobby().waiting.unwrap().contains("The host is away"));
}

#[test]
fn someone_who_has_left_can_be_renamed_during_a_race() {
    let mut rig = teacher();
    rig.change_room(remove_bo);
    rig.hear(json!({"type": "sheet", "csv": "", "races": 1, "absent": [{"id": 2, "name": "Bo"}], "barred": []}));
    rig.begin_race();
    assert_eq!(members(&rig.model).last().unwrap().offers[0].intent, Intent::Rename(PlayerId(2)));
}
