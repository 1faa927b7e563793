//! Locks, aliases, renames, pardons and the sheet.

use mazerace_protocol::{ServerMessage, Sheet};

use super::*;

fn names(room: &TestRoom) -> Vec<String> {
    room.inner.state().players.iter().map(|player| player.name.to_string()).collect()
}

fn sheet(room: &mut TestRoom, who: ConnectionId) -> Sheet {
    room.command(who, "get_sheet");
    let Some(ServerMessage::Sheet(sheet)) = room.messages(who).last() else { panic!("no sheet") };
    *sheet.clone()
}

fn rows(room: &mut TestRoom) -> Vec<String> {
    sheet(room, ANN).csv.lines().skip(1).map(String::from).collect()
}

fn column(room: &mut TestRoom, title: &str) -> Vec<String> {
    let csv = sheet(room, ANN).csv;
    let mut lines = csv.trim_start_matches('\u{feff}').lines();
    let index = lines.next().unwrap().split(',').position(|other| other == title).unwrap();
    lines.map(|line| line.split(',').nth(index).unwrap().to_owned()).collect()
}

fn race(room: &mut TestRoom, finishers: &[ConnectionId]) {
    room.start();
    for &who in finishers {
        room.send_moves(who, "rrr");
        room.wait(300);
    }
    room.command(ANN, "end");
}

fn configure(room: &mut TestRoom, settings: serde_json::Value) {
    room.send(ANN, json!({ "type": "configure", "settings": settings }));
}

#[test]
fn a_lock_works_in_a_race_and_lets_in_only_former_members_and_nameless_onlookers() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob"]);
    configure(&mut room, json!({ "locked": true, "fog": 2 }));
    configure(&mut room, json!({ "locked": true }));
    assert_eq!(room.events(ANN), ["error wrong_phase"]);
    room.command(BOB, "leave");
    room.join("Bob");
    room.join("Onlooker");
    for name in ["Cat", "Watching", "Racing/Onlooker"] {
        assert_eq!(room.try_join(name, None), Err(ErrorCode::RoomLocked));
    }
    assert!(names(&room).len() == 3 && names(&room)[2] != "Onlooker");
}

#[test]
fn a_rename_reaches_all_that_is_sent_or_stored_and_outlasts_leaving() {
    let mut room = TestRoom::new(CORRIDOR, json!({ "rounds": 5 }));
    room.join("Rude");
    race(&mut room, &[BOB]);
    room.command(BOB, "leave");
    let rude = room.join("Rude");
    room.start();
    room.send_moves(rude, "rrr");
    room.wait(300);
    room.command(rude, "leave");
    room.saves.clear();
    room.send(ANN, json!({ "type": "rename", "id": 2, "name": " Sam " }));
    assert_eq!(room.events(ANN).last().unwrap(), "renamed [[2,Sam]]");
    let [Save::Rename { name, runs }] = &room.saves[..] else { panic!("{:?}", room.saves) };
    assert_eq!((name.as_deref(), runs.iter().map(|run| run.id.0).collect()), (Some("Sam"), vec![2, 2]));

    let newcomer = room.join("Watching");
    room.command(ANN, "end");
    let sam = room.join("Ruder/Rude");
    race(&mut room, &[sam]);
    let all = format!("{:?} {:?} {:?}", rows(&mut room), room.messages(newcomer), room.saves);
    assert!(!all.contains("Rude"), "{all}");
    assert_eq!(names(&room), ["Ann", "Watching", "Sam"]);
}

#[test]
fn results_that_are_asked_for_or_resumed_have_the_new_name_and_repeat_saved() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    room.join("Rude");
    race(&mut room, &[BOB]);
    room.inner.handle_save_status(PlayerId(2), room.race(ANN).race, SaveStatus::Saved(Vec::new()));
    room.inner.handle_receipt(BOB);
    room.drop_connection(BOB);
    room.send(ANN, json!({ "type": "rename", "id": 2, "name": "Ann" }));
    let bob = room.resume(BOB).unwrap();
    assert_eq!((&*room.standings(bob)[0], &*room.results(bob).cup[0].name), ("1. Ann (2) 300", "Ann (2)"));
    room.forget_events();
    room.command(bob, "get_results");
    assert_eq!(room.events(bob), ["results", "saved"]);
}

#[test]
fn only_the_host_renames_and_only_to_a_proper_name() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob"]);
    for (who, id, name, code) in [(BOB, 1, "X", "not_host"), (ANN, 2, " ", "bad_name"), (ANN, 9, "X", "bad_message")] {
        room.send(who, json!({ "type": "rename", "id": id, "name": name }));
        assert_eq!(room.events(who), [format!("error {code}")]);
    }
}

#[test]
fn aliases_are_unique_and_kept_and_only_the_creator_learns_who_is_behind_them() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    room.join("Secret bot");
    configure(&mut room, json!({ "aliases": true }));
    for number in 0..62 {
        _ = room.join(&format!("Secret {number}"));
    }
    let before = names(&room);
    assert!(before.iter().all(|name| !name.contains("Secret") && !name.contains('(') && name != "Ann"), "{before:?}");
    configure(&mut room, json!({ "aliases": false }));
    room.command(CAT, "leave");
    let cat = room.join("Secret 0");
    assert_eq!(names(&room).last(), before.get(2));
    race(&mut room, &[cat]);
    assert!(!format!("{:?} {:?}", room.messages(cat), room.saves).contains("Secret"));
    assert!(rows(&mut room).contains(&format!("{},10,Secret 0,300,3,1,10", before[2])));
    room.command(ANN, "leave");
    assert!(!sheet(&mut room, ConnectionId(4)).csv.contains("Secret"));
}

#[test]
fn a_kick_takes_every_seat_of_the_key_until_a_pardon() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    let seats = ["Bob", "Robert/Bob"].map(|name| room.join(name));
    race(&mut room, &[BOB]);
    room.forget_events();
    room.send(ANN, json!({ "type": "kick", "id": 2 }));
    for seat in seats {
        assert_eq!(room.events(seat), ["error kicked", "close 4002"]);
    }
    assert_eq!(json!(sheet(&mut room, ANN).barred), json!([{ "id": 2, "name": "Bob" }]));
    assert_eq!((rows(&mut room).len(), room.try_join("Bob", None)), (1, Err(ErrorCode::Kicked)));
    room.send(ANN, json!({ "type": "pardon", "id": 2 }));
    assert_eq!((rows(&mut room).len(), room.try_join("Bob", None).is_ok()), (2, true));
}

#[test]
fn the_sheet_has_a_row_a_person_in_whatever_order_namesakes_come_back() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    let [first, second] = ["Zoe/one", "Zoe/two"].map(|name| room.join(name));
    room.send(ANN, json!({ "type": "add_bot", "speed": 10 }));
    race(&mut room, &[first, second]);
    for who in [first, second] {
        room.command(who, "leave");
    }
    let [second, _, _] = ["Zoe/two", "Zoe/one", "Émile"].map(|name| room.join(name));
    race(&mut room, &[second]);
    room.join("=1+1");
    let wanted = [
        "\u{feff}Name,Points,Race 1 time (ms),Race 1 steps,Race 1 place,Race 1 points,\
         Race 2 time (ms),Race 2 steps,Race 2 place,Race 2 points",
        "'=1+1,0,,,,,,,,",
        "Ann,0,,0,DNF,0,,0,DNF,0",
        "Émile,0,,,,,,0,DNF,0",
        "Zoe,10,300,3,1,10,,0,DNF,0",
        "Zoe (2),16,600,3,2,6,300,3,1,10",
    ];
    assert_eq!(sheet(&mut room, ANN).csv.lines().collect::<Vec<_>>(), wanted);
}

#[test]
fn the_sheet_keeps_a_hundred_races_and_every_point() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    for _ in 0..102 {
        race(&mut room, &[ANN]);
    }
    assert!(sheet(&mut room, ANN).csv.contains("Points,Race 3 time"));
    assert_eq!(rows(&mut room), [format!("Ann,1020{}", ",300,3,1,10".repeat(100))]);
}

#[test]
fn the_sheet_has_each_cups_total_as_the_projector_showed_it() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    room.join("Bob");
    race(&mut room, &[BOB, ANN]);
    configure(&mut room, json!({ "rounds": 2 }));
    race(&mut room, &[ANN, BOB]);
    race(&mut room, &[ANN]);
    let cup: Vec<_> = room.results(ANN).cup.iter().map(|row| row.points).collect();
    race(&mut room, &[BOB]);
    assert_eq!(cup, [20, 6]);
    assert_eq!(column(&mut room, "Cup 1 total"), ["20", "6"]);
    assert_eq!(column(&mut room, "Cup 2 total"), ["0", "10"]);
    assert_eq!(column(&mut room, "Race 1 points"), ["6", "10"]);
    assert_eq!(column(&mut room, "Points"), ["26", "26"]);
}

#[test]
fn the_sheet_has_the_finishes_of_a_race_that_is_still_on() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob"]);
    assert_eq!(sheet(&mut room, ANN).races, 0);
    room.send_moves(BOB, "rrr");
    room.wait(300);
    room.command(BOB, "leave");
    assert_eq!(rows(&mut room), ["Ann,0,,,,", "Bob,0,300,3,1,"]);
}

#[test]
fn the_sheet_speaks_the_language_asked_for_or_else_english() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    race(&mut room, &[]);
    for (lang, start, no_finish) in
        [("zh-CN", "名字,总积分,第 1 场用时（毫秒）", "未完成"), ("fr", "Name,Points", "DNF")]
    {
        room.send(ANN, json!({ "type": "get_sheet", "lang": lang }));
        let Some(ServerMessage::Sheet(sheet)) = room.messages(ANN).last() else { panic!("no sheet") };
        assert!(sheet.csv.starts_with(&format!("\u{feff}{start}")) && sheet.csv.contains(no_finish), "{}", sheet.csv);
    }
}

#[test]
fn a_corrected_name_is_the_same_row() {
    let mut room = TestRoom::new(CORRIDOR, json!({ "rounds": 3 }));
    let isla = room.join("Isla");
    race(&mut room, &[isla]);
    room.command(isla, "leave");
    let isla = room.join("Isla B/Isla");
    room.command(isla, "get_results");
    assert_eq!(room.standings(isla)[0], "1. Isla B 300");
    race(&mut room, &[isla]);
    assert_eq!(column(&mut room, "Name"), ["Ann", "Isla B"]);
    assert_eq!(column(&mut room, "Points"), ["0", "20"]);
    assert_eq!(json!(room.results(ANN).cup[0]), json!({ "id": 2, "name": "Isla B", "points": 20, "look": 1 }));
}

#[test]
fn aliases_cover_those_who_have_raced_and_left() {
    let mut room = TestRoom::new(CORRIDOR, json!({ "rounds": 3 }));
    let secret = room.join("Secret");
    race(&mut room, &[secret]);
    room.command(secret, "leave");
    room.saves.clear();
    configure(&mut room, json!({ "aliases": true }));
    let renamed = |save: &Save| matches!(save, Save::Rename { runs, .. } if runs[0].id == PlayerId(2));
    assert_eq!(room.saves.iter().filter(|save| renamed(save)).count(), 1);
    race(&mut room, &[]);
    assert!(!format!("{:?} {:?}", room.results(ANN), sheet(&mut room, ANN).absent).contains("Secret"));
    assert!(column(&mut room, "Typed name").contains(&"Secret".to_owned()));
}

#[test]
fn a_kick_covers_the_name_everywhere_until_a_pardon() {
    let mut room = TestRoom::new(CORRIDOR, json!({ "rounds": 3 }));
    let rude = room.join("Rude");
    race(&mut room, &[rude]);
    room.start();
    room.saves.clear();
    room.send(ANN, json!({ "type": "kick", "id": 2 }));
    room.command(ANN, "end");
    let [Save::Rename { name: Some(_), runs }] = &room.saves[..] else { panic!("{:?}", room.saves) };
    assert_eq!(runs.len(), 2);
    assert!(!format!("{:?} {:?}", room.results(ANN), room.saves).contains("Rude"));
    assert_eq!(json!(sheet(&mut room, ANN).barred), json!([{ "id": 2, "name": "Rude" }]));

    room.send(ANN, json!({ "type": "pardon", "id": 2 }));
    assert!(matches!(room.saves.last(), Some(Save::Rename { name: Some(name), .. }) if &**name == "Rude"));
    assert_eq!(json!(sheet(&mut room, ANN).absent), json!([{ "id": 2, "name": "Rude" }]));
}

#[test]
fn a_copied_name_gets_a_suffix_however_it_is_spelt() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    room.join("A B");
    room.join("A\u{a0}B\u{200b}");
    room.join("Cat");
    room.send(ANN, json!({ "type": "rename", "id": 4, "name": "A  B" }));
    assert_eq!(names(&room)[2..], ["A\u{a0}B\u{200b} (2)", "A  B (3)"]);
}
