use super::*;

#[test]
fn equal_times_share_a_place_and_non_finishers_come_last() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob", "Cat", "Dan"]);
    room.command(ANN, "give_up");
    room.send_moves(ConnectionId(4), "rrr");
    room.send_moves(CAT, "rrr");
    room.wait(50);
    room.send_moves(BOB, "rrr");
    room.wait(200);
    assert_eq!(room.standings(ANN), ["1. Cat 300", "1. Dan 300", "3. Bob 350", "- Ann"]);
    assert_eq!(room.events_with_room(ANN).last_chunk(), Some(&["results".to_owned(), "room".to_owned()]));
    assert_eq!(room.last_room(ANN).phase, Phase::Lobby);
}

#[test]
fn a_lagged_finish_is_placed_by_its_time_and_not_by_its_arrival() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob"]);
    room.wait(100);
    room.send_moves(ANN, "rrr");
    room.wait(300);
    for seq in 1..=3 {
        room.step(BOB, seq, "right", 0);
    }
    assert_eq!(room.standings(ANN), ["1. Bob 300", "2. Ann 400"]);
}

#[test]
fn the_race_waits_out_the_allowance_for_a_finish_inside_the_limit() {
    let mut room = TestRoom::racing(CORRIDOR, json!({ "time_limit_s": 1 }), &["Bob", "Cat"]);
    room.wait(1200);
    for seq in 1..=3 {
        room.step(ANN, seq, "right", 700);
    }
    for seq in 1..=3 {
        room.step(BOB, seq, "right", 701);
    }
    room.wait(299);
    let outcomes: Vec<_> = room.events(CAT).into_iter().filter(|event| !event.starts_with("tick")).collect();
    assert_eq!(outcomes, ["finished 1 1000", "retired 2"]);
    room.wait(1);
    assert_eq!(room.standings(CAT), ["1. Ann 1000", "- Bob", "- Cat"]);
    assert_eq!(room.results(CAT).standings[1].steps, 2, "the step past the limit is not taken");
}

#[test]
fn the_first_finish_by_a_person_brings_the_close_forward() {
    let mut room = TestRoom::racing(CORRIDOR, json!({ "finish_window_s": 2 }), &["Bob", "Robot", "Idler"]);
    let mut closes = Vec::new();
    for who in [CAT, ANN, BOB] {
        room.send_moves(who, "rrr");
        room.wait(1000);
        closes.push(serde_json::to_value(room.messages(ANN).last()).unwrap()["closes_ms"].clone());
    }
    assert_eq!(closes, [300_000, 3300, 3300]);
    room.wait(799);
    assert!(!room.inner.is_between_races());
    room.wait(1);
    assert!(room.inner.is_between_races());
}

#[test]
fn a_window_of_0_waits_for_everyone() {
    let mut room = TestRoom::racing(CORRIDOR, json!({ "finish_window_s": 0 }), &["Bob"]);
    room.send_moves(ANN, "rrr");
    room.wait(299_000);
    room.send_moves(BOB, "rrr");
    room.wait(200);
    assert_eq!(room.standings(ANN), ["1. Ann 300", "2. Bob 299300"]);
}

#[test]
fn a_finish_is_saved_at_once_and_the_others_runs_at_the_close() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Ann"]);
    room.saves.clear();
    room.send_moves(BOB, "rurrl");
    room.send_moves(ANN, "r");
    room.wait(500);
    let [Save::Finish(finish)] = &room.saves[..] else { panic!("{:?}", room.saves) };
    assert_eq!((&*finish.run.name, &*finish.run.shown_name, finish.time), ("Ann", "Ann (2)", RaceMs(300)));
    assert_eq!(finish.run.moves, [0, 100, 200].map(|at| (RaceMs(at), Direction::Right)));
    assert_eq!(finish.finished_at.to_string(), "2030-06-01T12:00:00.2Z");

    room.command(ANN, "end");
    let [_, Save::RaceOver { race, unfinished }] = &room.saves[..] else { panic!("{:?}", room.saves) };
    assert_eq!((race, unfinished.len(), unfinished[0].moves.len()), (&room.race(ANN).race, 1, 1));
    assert_eq!(room.standings(ANN), ["1. Ann (2) 300", "- Ann"]);
}

#[test]
fn a_race_without_a_finisher_stores_no_run() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &[]);
    room.send_moves(ANN, "r");
    room.command(ANN, "give_up");
    assert_eq!(room.saves, [Save::UploadRaced { id: "drawn".into() }]);
}

#[test]
fn a_new_race_carries_nothing_over() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &[]);
    let first = room.race(ANN);
    room.send_moves(ANN, "rr");
    room.command(ANN, "end");
    room.start();
    room.wait(1000);
    assert_eq!(room.events(ANN), NOTHING);
    room.step(ANN, 7, "right", 1000);
    assert_eq!(room.events(ANN), ["tick 1000 [[1,2,1,7,1,0]]"]);
    assert_ne!(room.race(ANN).race, first.race);
}

#[test]
fn closing_the_room_ends_its_race_first_and_lets_nobody_in() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &[]);
    room.inner.handle_close(room.now, CloseCode::GOING_AWAY);
    room.deliver();
    assert_eq!(room.events(ANN), ["results", "close 1001"]);
    assert!(room.is_closed && room.inner.poll_timeout().is_none());
    assert_eq!(room.try_join("Bob", None), Err(ErrorCode::NoSuchRoom));
}
