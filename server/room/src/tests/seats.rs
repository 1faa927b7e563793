use super::*;

#[test]
fn a_repeated_name_gets_the_first_free_suffix() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    let [second, ..] = ["Ann", "Ann (3)", "Ann"].map(|name| room.join(name));
    room.command(second, "leave");
    room.join("Ann");
    let names: Vec<_> = room.inner.state().players.iter().map(|player| player.name.to_string()).collect();
    assert_eq!(names, ["Ann", "Ann (3)", "Ann (4)", "Ann (2)"]);
}

#[test]
fn held_seats_count_toward_max_racers_and_256_more_may_watch() {
    let mut room = TestRoom::racing(CORRIDOR, json!({ "max_racers": 2 }), &["Bob"]);
    room.drop_connection(BOB);
    assert_eq!(room.try_join("Cat", None), Err(ErrorCode::RoomFull));
    assert_eq!((0..257).filter(|n| room.try_join(&format!("Watching {n}"), None).is_ok()).count(), 256);
    assert!(room.resume(BOB).is_ok());
}

#[test]
fn a_newcomer_is_brought_up_to_date_watches_and_races_in_the_next() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob", "Cat"]);
    room.send_moves(BOB, "rrr");
    room.command(CAT, "give_up");
    room.wait(1000);
    let dan = room.join("Dan");
    room.send_moves(dan, "r");
    let tick = "tick 1000 [[1,1,1,0,0,0],[2,4,1,3,3,0],[3,1,1,0,0,0]]";
    let wanted = ["joined 4", "room", "race", tick, "finished 2 300", "retired 3", "refused 1 not_racing"];
    assert_eq!(room.events_with_room(dan), wanted);
    assert_eq!((room.race(dan).starts_in_ms, room.race(dan).resume), (RaceMs(-1000), None));
    room.command(ANN, "end");
    room.start();
    assert_eq!(room.race(dan).racers, [1, 2, 3, 4].map(PlayerId));
}

#[test]
fn a_dropped_racer_loses_their_waiting_moves_and_carries_on_with_the_clock_running() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob"]);
    room.wait(20);
    room.send_moves(BOB, "rrr");
    room.drop_connection(BOB);
    room.wait(1980);
    assert!(!room.last_room(ANN).players[1].connected);
    let bob = room.resume(BOB).unwrap();
    assert_eq!(room.events(bob), ["joined 2", "race", "tick 2000 [[1,1,1,0,0,0],[2,2,1,1,1,0]]"]);
    let resume = room.race(bob).resume.unwrap();
    assert_eq!((resume.free_ms, resume.first_ms), (RaceMs(120), Some(RaceMs(20))));
    room.send_moves(bob, "rr");
    room.wait(100);
    room.command(ANN, "end");
    assert_eq!(room.standings(bob), ["1. Bob 2200", "- Ann"]);
}

#[test]
fn a_newer_connection_takes_the_seat_and_the_older_one_no_longer_counts() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &[]);
    room.send_moves(ANN, "rrr");
    room.forget_events();
    room.resume(ANN).unwrap();
    room.send_moves(ANN, "r");
    room.drop_connection(ANN);
    room.wait(1000);
    assert_eq!(room.events(ANN), ["close 4001"]);
    assert_eq!(room.inner.racers()[0].steps, 1);
    assert!(room.inner.state().players[0].connected);
}

#[test]
fn a_seat_is_held_for_60_s_and_then_its_racer_retires() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob"]);
    room.drop_connection(BOB);
    room.wait(59_999);
    assert_eq!(room.events(ANN), NOTHING);
    room.wait(1);
    assert_eq!(room.events(ANN), ["retired 2"]);
    assert_eq!(room.resume(BOB), Err(ErrorCode::NoSuchSeat));
}

#[test]
fn someone_who_was_disconnected_at_the_start_is_not_in_the_race() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    room.join("Bob");
    room.drop_connection(BOB);
    room.start();
    let bob = room.resume(BOB).unwrap();
    assert_eq!((room.race(bob).racers, room.race(bob).resume), (vec![PlayerId(1)], None));
}

#[test]
fn results_and_the_save_status_are_repeated_until_they_are_known_to_have_arrived() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &[]);
    room.send_moves(ANN, "rrr");
    room.wait(200);
    room.drop_connection(ANN);
    for status in [SaveStatus::Delayed, SaveStatus::Saved(Vec::new())] {
        assert!(room.inner.handle_save_status(PlayerId(1), room.race(ANN).race, status));
    }
    let second = room.resume(ANN).unwrap();
    assert_eq!(room.events(second), ["joined 1", "results", "saved"]);
    room.inner.handle_receipt(second);
    let third = room.resume(ANN).unwrap();
    assert_eq!(room.events(third), ["joined 1"]);
}

#[test]
fn missed_results_are_not_repeated_to_a_newcomer_or_in_a_later_race() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob"]);
    room.drop_connection(BOB);
    room.command(ANN, "end");
    let cat = room.join("Cat");
    let cat = room.resume(cat).unwrap();
    assert_eq!(room.events(cat), ["joined 3"]);
    room.start();
    let bob = room.resume(BOB).unwrap();
    assert!(!room.events(bob).contains(&"results".to_owned()));
}

#[test]
fn a_leaver_retires_hears_no_more_and_is_still_in_the_standings() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob"]);
    room.command(BOB, "leave");
    room.command(ANN, "give_up");
    assert_eq!(room.events(ANN), ["retired 2", "retired 1", "results"]);
    assert_eq!(room.events_with_room(BOB), NOTHING);
    assert_eq!(room.standings(ANN), ["- Ann", "- Bob"]);
    assert!(!room.inner.handle_save_status(PlayerId(2), room.race(ANN).race, SaveStatus::Delayed));
}

#[test]
fn a_kick_retires_closes_and_bars_the_key() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob"]);
    for id in [1, 9, 2] {
        room.send(ANN, json!({ "type": "kick", "id": id }));
    }
    assert_eq!(room.events(ANN), ["error bad_message", "error bad_message", "renamed [[2,Merry Rabbit]]", "retired 2"]);
    assert_eq!(room.events(BOB), ["error kicked", "close 4002"]);
    assert_eq!(room.try_join("Bob", None), Err(ErrorCode::Kicked));
    assert_eq!(room.resume(BOB), Err(ErrorCode::NoSuchSeat));
}

#[test]
fn a_kick_takes_every_seat_of_the_key() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    let [_, spare] = ["Bob", "Spare/Bob"].map(|name| room.join(name));
    room.drop_connection(spare);
    room.send(ANN, json!({ "type": "kick", "id": 2 }));
    assert_eq!(room.resume(spare), Err(ErrorCode::NoSuchSeat));
}

#[test]
fn in_a_full_lobby_the_seat_that_was_dropped_first_gives_way_but_never_the_hosts() {
    let mut room = TestRoom::new(CORRIDOR, json!({ "max_racers": 3 }));
    let [bob, cat, watcher] = ["Bob", "Cat", "Watching"].map(|name| room.join(name));
    for who in [ANN, watcher, cat, bob] {
        room.drop_connection(who);
        room.wait(1);
    }
    room.join("Dan");
    assert_eq!(room.resume(cat), Err(ErrorCode::NoSuchSeat));
    assert!(room.resume(bob).is_ok());
    assert_eq!(room.try_join("Eve", None), Err(ErrorCode::RoomFull));
    assert!(room.resume(ANN).is_ok() && room.resume(watcher).is_ok());
}

#[test]
fn someone_who_is_refused_takes_no_dropped_seat_away() {
    let mut room = TestRoom::new(CORRIDOR, json!({ "max_racers": 2 }));
    room.join("Bob");
    room.send(ANN, json!({ "type": "configure", "settings": { "locked": true } }));
    room.drop_connection(BOB);
    assert_eq!(room.try_join("Cat", None), Err(ErrorCode::RoomLocked));
    assert!(room.resume(BOB).is_ok());
}

#[test]
fn coming_back_after_the_seat_has_gone_finds_the_same_id_look_team_and_results() {
    let mut room = TestRoom::racing(CORRIDOR, json!({ "teams": 2, "rounds": 3 }), &["Bob", "Cat", "Dan"]);
    let before = room.inner.state().player(PlayerId(3)).cloned();
    room.send_moves(CAT, "rrr");
    room.wait(300);
    room.drop_connection(CAT);
    room.command(ANN, "end");
    room.wait(70_000);
    room.inner.handle_save_status(PlayerId(3), room.race(ANN).race, SaveStatus::Saved(Vec::new()));
    room.join("Eve");
    room.join("Fay");
    room.command(BOB, "leave");

    let cat = room.join("Cat");
    assert_eq!(room.events(cat), ["joined 3"]);
    room.command(cat, "get_results");
    assert_eq!(room.events(cat), ["results", "saved"]);
    assert_eq!(room.inner.state().player(PlayerId(3)).cloned(), before);
}

#[test]
fn a_program_that_starts_afresh_with_its_key_is_sent_no_old_results() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob"]);
    room.drop_connection(BOB);
    room.command(ANN, "end");
    let bob = room.join("Bob");
    assert_eq!(room.events(bob), ["joined 2"]);
}

#[test]
fn a_look_is_kept_for_someone_who_sits_out_a_round_of_the_cup() {
    let mut room = TestRoom::racing(CORRIDOR, json!({ "rounds": 3 }), &["Bob"]);
    room.command(ANN, "end");
    room.command(BOB, "leave");
    room.start();
    room.join("Cat");
    room.join("Bob");
    assert_eq!(json!(Vec::from_iter(room.inner.state().players.iter().map(|it| it.look))), json!([0, 2, 1]));
}

#[test]
fn a_key_takes_its_held_seat_back_without_the_token() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob"]);
    room.drop_connection(BOB);
    let bob = room.join("Bob");
    room.send_moves(bob, "rrr");
    room.wait(300);
    assert_eq!(room.events(bob).last().unwrap(), "finished 2 300");

    room.drop_connection(bob);
    room.join("Robert/Bob");
    assert_eq!(Vec::from_iter(room.inner.state().players.iter().map(|it| it.name.to_string())), ["Ann", "Robert"]);
}
