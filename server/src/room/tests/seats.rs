use super::*;

#[test]
fn a_repeated_name_gets_the_first_free_suffix() {
    let mut table = Table::new(CORRIDOR, json!({}));
    let [second, ..] = ["Ann", "Ann (3)", "Ann"].map(|name| table.join(name));
    table.say(second, "leave");
    table.join("Ann");
    let names: Vec<_> = table.room.state().players.iter().map(|player| player.name.to_string()).collect();
    assert_eq!(names, ["Ann", "Ann (3)", "Ann (4)", "Ann (2)"]);
}

#[test]
fn held_seats_count_toward_max_racers_and_256_more_may_watch() {
    let mut table = Table::racing(CORRIDOR, json!({ "max_racers": 2 }), &["Bob"]);
    table.drop_connection(BOB);
    assert_eq!(table.try_join("Cat", None), Err(ErrorCode::RoomFull));
    assert_eq!((0..257).filter(|n| table.try_join(&format!("Watching {n}"), None).is_ok()).count(), 256);
    assert!(table.resume(BOB).is_ok());
}

#[test]
fn a_newcomer_is_brought_up_to_date_watches_and_races_in_the_next() {
    let mut table = Table::racing(CORRIDOR, json!({}), &["Bob", "Cat"]);
    table.queue(BOB, "rrr");
    table.say(CAT, "give_up");
    table.wait(1000);
    let dan = table.join("Dan");
    table.queue(dan, "r");
    let tick = "tick 1000 [[1,1,1,0,0,0],[2,4,1,3,3,0],[3,1,1,0,0,0]]";
    let wanted = ["joined 4", "room", "race", tick, "finished 2 300", "retired 3", "refused 1 not_racing"];
    assert_eq!(table.events_with_room(dan), wanted);
    assert_eq!((table.race(dan).starts_in_ms, table.race(dan).resume), (RaceMs(-1000), None));
    table.say(ANN, "end");
    table.start();
    assert_eq!(table.race(dan).racers, [1, 2, 3, 4].map(PlayerId));
}

#[test]
fn a_dropped_racer_loses_their_waiting_moves_and_carries_on_with_the_clock_running() {
    let mut table = Table::racing(CORRIDOR, json!({}), &["Bob"]);
    table.wait(20);
    table.queue(BOB, "rrr");
    table.drop_connection(BOB);
    table.wait(1980);
    assert!(!table.last_room(ANN).players[1].connected);
    let bob = table.resume(BOB).unwrap();
    assert_eq!(table.events(bob), ["joined 2", "race", "tick 2000 [[1,1,1,0,0,0],[2,2,1,1,1,0]]"]);
    let resume = table.race(bob).resume.unwrap();
    assert_eq!((resume.free_ms, resume.first_ms), (RaceMs(120), Some(RaceMs(20))));
    table.queue(bob, "rr");
    table.wait(100);
    table.say(ANN, "end");
    assert_eq!(table.standings(bob), ["1. Bob 2200", "- Ann"]);
}

#[test]
fn a_newer_connection_takes_the_seat_and_the_older_one_no_longer_counts() {
    let mut table = Table::racing(CORRIDOR, json!({}), &[]);
    table.queue(ANN, "rrr");
    table.forget_events();
    table.resume(ANN).unwrap();
    table.queue(ANN, "r");
    table.drop_connection(ANN);
    table.wait(1000);
    assert_eq!(table.events(ANN), ["close 4001"]);
    assert_eq!(table.room.racers()[0].steps, 1);
    assert!(table.room.state().players[0].connected);
}

#[test]
fn a_seat_is_held_for_60_s_and_then_its_racer_retires() {
    let mut table = Table::racing(CORRIDOR, json!({}), &["Bob"]);
    table.drop_connection(BOB);
    table.wait(59_999);
    assert_eq!(table.events(ANN), NOTHING);
    table.wait(1);
    assert_eq!(table.events(ANN), ["retired 2"]);
    assert_eq!(table.resume(BOB), Err(ErrorCode::NoSuchSeat));
}

#[test]
fn someone_who_was_disconnected_at_the_start_is_not_in_the_race() {
    let mut table = Table::new(CORRIDOR, json!({}));
    table.join("Bob");
    table.drop_connection(BOB);
    table.start();
    let bob = table.resume(BOB).unwrap();
    assert_eq!((table.race(bob).racers, table.race(bob).resume), (vec![PlayerId(1)], None));
}

#[test]
fn results_and_save_news_are_repeated_until_they_are_known_to_have_arrived() {
    let mut table = Table::racing(CORRIDOR, json!({}), &[]);
    table.queue(ANN, "rrr");
    table.wait(200);
    table.drop_connection(ANN);
    for news in [SaveNews::Delayed, SaveNews::Saved(Vec::new())] {
        assert!(table.room.handle_save_news(PlayerId(1), table.race(ANN).race, news));
    }
    let second = table.resume(ANN).unwrap();
    assert_eq!(table.events(second), ["joined 1", "results", "saved"]);
    table.room.handle_receipt(ConnectionId(second.0));
    let third = table.resume(ANN).unwrap();
    assert_eq!(table.events(third), ["joined 1"]);
}

#[test]
fn missed_results_are_not_repeated_to_a_newcomer_or_in_a_later_race() {
    let mut table = Table::racing(CORRIDOR, json!({}), &["Bob"]);
    table.drop_connection(BOB);
    table.say(ANN, "end");
    let cat = table.join("Cat");
    let cat = table.resume(cat).unwrap();
    assert_eq!(table.events(cat), ["joined 3"]);
    table.start();
    let bob = table.resume(BOB).unwrap();
    assert!(!table.events(bob).contains(&"results".to_owned()));
}

#[test]
fn a_leaver_retires_hears_no_more_and_is_still_in_the_standings() {
    let mut table = Table::racing(CORRIDOR, json!({}), &["Bob"]);
    table.say(BOB, "leave");
    table.say(ANN, "give_up");
    assert_eq!(table.events(ANN), ["retired 2", "retired 1", "results"]);
    assert_eq!(table.events_with_room(BOB), NOTHING);
    assert_eq!(table.standings(ANN), ["- Ann", "- Bob"]);
    assert!(!table.room.handle_save_news(PlayerId(2), table.race(ANN).race, SaveNews::Delayed));
}

#[test]
fn a_kick_retires_closes_and_bars_the_key() {
    let mut table = Table::racing(CORRIDOR, json!({}), &["Bob"]);
    for id in [1, 9, 2] {
        table.send(ANN, json!({ "type": "kick", "id": id }));
    }
    assert_eq!(table.events(ANN), ["error bad_message", "error bad_message", "retired 2"]);
    assert_eq!(table.events(BOB), ["error kicked", "close 4002"]);
    assert_eq!(table.try_join("Bob", None), Err(ErrorCode::Kicked));
    assert_eq!(table.resume(BOB), Err(ErrorCode::NoSuchSeat));
}
