use super::*;

#[test]
fn equal_times_share_a_place_and_non_finishers_come_last() {
    let mut table = Table::racing(CORRIDOR, json!({}), &["Bob", "Cat", "Dan"]);
    table.say(ANN, "give_up");
    table.queue(Who(4), "rrr");
    table.queue(CAT, "rrr");
    table.wait(50);
    table.queue(BOB, "rrr");
    table.wait(200);
    assert_eq!(table.standings(ANN), ["1. Cat 300", "1. Dan 300", "3. Bob 350", "- Ann"]);
    assert_eq!(table.events_with_room(ANN).last_chunk(), Some(&["results".to_owned(), "room".to_owned()]));
    assert_eq!(table.last_room(ANN).phase, Phase::Lobby);
}

#[test]
fn a_lagged_finish_is_placed_by_its_time_and_not_by_its_arrival() {
    let mut table = Table::racing(CORRIDOR, json!({}), &["Bob"]);
    table.wait(100);
    table.queue(ANN, "rrr");
    table.wait(300);
    (1..=3).for_each(|seq| table.step(BOB, seq, "right", 0));
    assert_eq!(table.standings(ANN), ["1. Bob 300", "2. Ann 400"]);
}

#[test]
fn the_race_waits_out_the_allowance_for_a_finish_inside_the_limit() {
    let mut table = Table::racing(CORRIDOR, json!({ "time_limit_s": 1 }), &["Bob", "Cat"]);
    table.wait(1200);
    (1..=3).for_each(|seq| table.step(ANN, seq, "right", 700));
    (1..=3).for_each(|seq| table.step(BOB, seq, "right", 701));
    table.wait(299);
    let outcomes: Vec<_> = table.events(CAT).into_iter().filter(|event| !event.starts_with("tick")).collect();
    assert_eq!(outcomes, ["finished 1 1000", "retired 2"]);
    table.wait(1);
    assert_eq!(table.standings(CAT), ["1. Ann 1000", "- Bob", "- Cat"]);
    assert_eq!(table.results(CAT).standings[1].steps, 2, "the step past the limit is not taken");
}

#[test]
fn the_first_finish_by_a_person_brings_the_close_forward() {
    let mut table = Table::racing(CORRIDOR, json!({ "finish_window_s": 2 }), &["Bob", "Robot", "Idler"]);
    let mut closes = Vec::new();
    for who in [CAT, ANN, BOB] {
        table.queue(who, "rrr");
        table.wait(1000);
        closes.push(serde_json::to_value(table.messages(ANN).last()).unwrap()["closes_ms"].clone());
    }
    assert_eq!(closes, [300_000, 3300, 3300]);
    table.wait(799);
    assert!(!table.room.is_between_races());
    table.wait(1);
    assert!(table.room.is_between_races());
}

#[test]
fn a_window_of_0_waits_for_everyone() {
    let mut table = Table::racing(CORRIDOR, json!({ "finish_window_s": 0 }), &["Bob"]);
    table.queue(ANN, "rrr");
    table.wait(299_000);
    table.queue(BOB, "rrr");
    table.wait(200);
    assert_eq!(table.standings(ANN), ["1. Ann 300", "2. Bob 299300"]);
}

#[test]
fn a_finish_is_saved_at_once_and_the_others_runs_at_the_close() {
    let mut table = Table::racing(CORRIDOR, json!({}), &["Ann"]);
    table.saves.clear();
    table.queue(BOB, "rurrl");
    table.queue(ANN, "r");
    table.wait(500);
    let [Save::Finish(finish)] = &table.saves[..] else { panic!("{:?}", table.saves) };
    assert_eq!((&*finish.run.name, &*finish.run.shown_name, finish.time), ("Ann", "Ann (2)", RaceMs(300)));
    assert_eq!(finish.run.moves, [0, 100, 200].map(|at| (RaceMs(at), Direction::Right)));
    assert_eq!(finish.finished_at.to_string(), "2030-06-01T12:00:00.2Z");

    table.say(ANN, "end");
    let [_, Save::RaceOver { race, unfinished }] = &table.saves[..] else { panic!("{:?}", table.saves) };
    assert_eq!((race, unfinished.len(), unfinished[0].moves.len()), (&table.race(ANN).race, 1, 1));
    assert_eq!(table.standings(ANN), ["1. Ann (2) 300", "- Ann"]);
}

#[test]
fn a_race_without_a_finisher_stores_no_run() {
    let mut table = Table::racing(CORRIDOR, json!({}), &[]);
    table.queue(ANN, "r");
    table.say(ANN, "give_up");
    assert_eq!(table.saves, [Save::UploadRaced { id: "drawn".into() }]);
}

#[test]
fn a_new_race_carries_nothing_over() {
    let mut table = Table::racing(CORRIDOR, json!({}), &[]);
    let first = table.race(ANN);
    table.queue(ANN, "rr");
    table.say(ANN, "end");
    table.start();
    table.wait(1000);
    assert_eq!(table.events(ANN), NOTHING);
    table.step(ANN, 7, "right", 1000);
    assert_eq!(table.events(ANN), ["tick 1000 [[1,2,1,7,1,0]]"]);
    assert_ne!(table.race(ANN).race, first.race);
}

#[test]
fn closing_the_room_ends_its_race_first_and_lets_nobody_in() {
    let mut table = Table::racing(CORRIDOR, json!({}), &[]);
    table.room.handle_close(table.now, CloseCode::GOING_AWAY);
    table.deliver();
    assert_eq!(table.events(ANN), ["results", "close 1001"]);
    assert!(table.is_closed && table.room.poll_timeout().is_none());
    assert_eq!(table.try_join("Bob", None), Err(ErrorCode::NoSuchRoom));
}
