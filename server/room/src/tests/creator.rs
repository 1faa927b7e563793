//! What belongs to the key that made a room.

use mazerace_protocol::limits::MAX_WATCHERS;

use super::*;

fn teachers_room() -> TestRoom {
    let mut room = TestRoom::with(CORRIDOR, json!({}), "Watching Ann", RoomLimits::DEFAULT);
    room.join("Bob");
    room
}

/// Bob hosts, after Ann, he and Cat have each finished a race.
fn with_stand_in() -> TestRoom {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob", "Cat"]);
    for who in [ANN, BOB, CAT] {
        room.send_moves(who, "rrr");
    }
    room.wait(300);
    room.drop_connection(ANN);
    room.wait(10_000);
    assert_eq!(room.host(), "Bob");
    room.saves.clear();
    room.forget_events();
    room
}

#[test]
fn a_teachers_room_waits_for_her_however_long_she_is_away() {
    for away_ms in [12_000, 70_000, 3_600_000] {
        let mut room = teachers_room();
        room.drop_connection(ANN);
        room.wait(away_ms);
        room.forget_events();
        for kind in ["get_sheet", "start", "close"] {
            room.command(BOB, kind);
            assert_eq!(room.events(BOB), ["error not_host"]);
        }
        room.join("Onlooker/Watching Ann");
        assert_eq!(room.inner.state().host, PlayerId(1));
        room.join("Ms Lee/Watching Ann");
        assert_eq!(room.host(), "Ms Lee");
    }
}

#[test]
fn a_teachers_empty_room_keeps_its_marks_for_five_minutes() {
    let mut room = teachers_room();
    room.command(BOB, "leave");
    room.drop_connection(ANN);
    room.wait(299_999);
    assert!(!room.is_closed);
    room.wait(1);
    assert!(room.is_closed);
}

#[test]
fn the_creator_hosts_again_without_a_seat_but_not_as_an_onlooker() {
    let mut room = with_stand_in();
    room.wait(60_000);
    room.join("Onlooker/Ann");
    assert_eq!(room.host(), "Bob");
    room.join("Ann");
    assert_eq!(room.host(), "Ann");
    room.join("Second/Ann");
    assert_eq!(room.host(), "Ann");
}

#[test]
fn a_stand_in_cannot_touch_the_creator() {
    let mut room = with_stand_in();
    room.send(BOB, json!({ "type": "kick", "id": 1 }));
    room.send(BOB, json!({ "type": "rename", "id": 1, "name": "Dunce" }));
    room.command(BOB, "close");
    room.wait(60_000);
    room.send(BOB, json!({ "type": "rename", "id": 1, "name": "Dunce" }));
    assert_eq!(room.events(BOB), ["error not_host"; 4]);
}

#[test]
fn a_stand_ins_rename_is_shown_and_never_stored() {
    let mut room = with_stand_in();
    room.send(BOB, json!({ "type": "rename", "id": 3, "name": "Insult" }));
    room.command(CAT, "leave");
    let cat = room.join("Cat");
    room.command(BOB, "start");
    room.send_moves(cat, "rrr");
    room.wait(300);
    room.command(BOB, "end");
    room.send(BOB, json!({ "type": "kick", "id": 3 }));
    room.send(BOB, json!({ "type": "configure", "settings": { "aliases": true } }));
    assert!(room.events(BOB).contains(&"renamed [[3,Insult]]".to_owned()));
    let [_, Save::Finish(finish), Save::RaceOver { .. }] = &room.saves[..] else { panic!("{:?}", room.saves) };
    assert_eq!((&*finish.run.name, &*finish.run.shown_name), ("Cat", "Cat"));
}

#[test]
fn the_creator_gets_into_a_full_room_and_cannot_overfill_it() {
    let mut room = teachers_room();
    room.send(ANN, json!({ "type": "configure", "settings": { "max_racers": 1, "locked": true } }));
    for _ in 1..MAX_WATCHERS {
        room.join("Onlooker");
    }
    assert_eq!(room.try_join("Onlooker", None), Err(ErrorCode::RoomFull));
    for _ in 0..10 {
        room.join("Onlooker/Watching Ann");
    }
    room.join("Racing/Watching Ann");
    let players = room.inner.state().players;
    assert_eq!((players.len(), players.iter().filter(|it| !it.watching).count()), (MAX_WATCHERS as usize + 5, 1));
}

#[test]
fn removing_her_own_projector_does_not_bar_the_creator() {
    let mut room = teachers_room();
    room.join("Onlooker/Watching Ann");
    room.send(ANN, json!({ "type": "kick", "id": 3 }));
    assert_eq!(room.inner.state().players.len(), 2);
    room.join("Onlooker/Watching Ann");
}

#[test]
fn closing_ends_the_race_first_and_keeps_its_finishes() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob"]);
    room.send_moves(BOB, "rrr");
    room.wait(300);
    room.forget_events();
    room.command(ANN, "close");
    assert_eq!(room.events(BOB), ["results", "close 4003"]);
    assert!(room.is_closed && matches!(room.saves[..], [_, Save::Finish(_), Save::RaceOver { .. }]));
}
