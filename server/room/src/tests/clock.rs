use super::*;

#[test]
fn a_bump_costs_neither_time_nor_a_step() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &[]);
    room.send_moves(ANN, "rurr");
    room.wait(200);
    let wanted = [
        "tick 0 [[1,2,1,1,1,0]]",
        "refused 2 wall 2 1",
        "tick 100 [[1,3,1,3,2,0]]",
        "tick 200 [[1,4,1,4,3,0]]",
        "finished 1 300",
        "results",
    ];
    assert_eq!(room.events(ANN), wanted);
}

#[test]
fn moves_sent_in_the_countdown_wait_for_go_and_give_par() {
    let mut room = TestRoom::racing(CORRIDOR, json!({ "countdown_ms": 3000 }), &[]);
    assert_eq!((room.race(ANN).starts_in_ms, room.race(ANN).par_ms), (RaceMs(3000), RaceMs(300)));
    for seq in 1..=3 {
        room.step(ANN, seq, "right", -9999);
    }
    room.wait(2999);
    assert_eq!(room.events(ANN), NOTHING);
    room.wait(201);
    assert_eq!(room.standings(ANN), ["1. Ann 300"]);
}

#[test]
fn lag_within_the_allowance_costs_nothing_and_past_it_costs_only_the_excess() {
    for (lag, time) in [(0, 500), (250, 500), (500, 500), (530, 530)] {
        let mut room = TestRoom::racing(CORRIDOR, json!({}), &[]);
        room.wait(lag);
        for (seq, stamp) in [(1, 0), (2, 200), (3, 400)] {
            room.step(ANN, seq, "right", stamp);
            room.wait(200);
        }
        assert_eq!(room.standings(ANN), [format!("1. Ann {time}")], "lag {lag}");
    }
}

#[test]
fn a_stamp_from_the_future_or_the_far_past_is_clamped() {
    for (stamp, time) in [(i64::MAX, 2300), (i64::MIN, 1800)] {
        let mut room = TestRoom::racing(CORRIDOR, json!({}), &[]);
        room.wait(2000);
        for seq in 1..=3 {
            room.step(ANN, seq, "right", stamp);
        }
        room.wait(200);
        assert_eq!(room.standings(ANN), [format!("1. Ann {time}")]);
    }
}

#[test]
fn the_65th_waiting_move_is_refused_and_the_others_stay() {
    let mut room = TestRoom::racing(CORRIDOR, json!({ "countdown_ms": 1000 }), &[]);
    room.send_moves(ANN, &("rl".repeat(32) + "r"));
    assert_eq!(room.events(ANN), ["refused 65 too_fast"]);
    room.wait(1000 + 6300);
    assert_eq!(room.events(ANN).last().unwrap(), "tick 6300 [[1,1,1,64,64,0]]");
}

#[test]
fn a_move_from_someone_who_is_not_running_in_that_race_is_refused() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    room.join("Bob");
    room.send_moves(ANN, "r");
    assert_eq!(room.events(ANN), ["joined 1", "refused 1 not_racing"]);
    room.start();
    room.send(ANN, json!({ "type": "move", "seq": 2, "dir": "right", "race": "another" }));
    room.send(ANN, json!({ "type": "move", "seq": 3, "dir": "right", "race": room.race(ANN).race }));
    room.command(ANN, "give_up");
    room.step(ANN, 4, "right", 0);
    assert_eq!(
        room.events(ANN),
        ["refused 2 not_racing", "tick 0 [[1,2,1,3,1,0]]", "retired 1", "refused 4 not_racing"]
    );
}

#[test]
fn under_first_move_the_time_runs_from_the_first_step_and_not_from_a_bump() {
    let mut room = TestRoom::racing(CORRIDOR, json!({ "clock": "first_move" }), &[]);
    room.send_moves(ANN, "u");
    room.wait(5000);
    room.send_moves(ANN, "rrr");
    room.wait(200);
    assert_eq!(room.standings(ANN), ["1. Ann 300"]);
}

#[test]
fn a_late_timer_changes_no_time() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob"]);
    room.send_moves(ANN, "rrr");
    room.now += Duration::from_secs(5);
    room.drop_connection(ANN);
    assert!(room.events(BOB).contains(&"finished 1 300".to_owned()));
}

#[test]
fn keys_doors_traps_and_portals_follow_the_step_rule() {
    let mut room = TestRoom::racing(&["#########", "#kS.D1#G#", "##^####1#", "#########"], json!({}), &[]);
    assert_eq!(room.race(ANN).par_ms, RaceMs(600));
    room.send_moves(ANN, "rrllrdrrru");
    room.wait(800);
    let events = room.events(ANN);
    assert_eq!(events[1], "refused 2 wall 3 1");
    assert_eq!(events[5], "tick 400 [[1,2,1,6,5,1]]", "the trap keeps the key");
    assert_eq!(events[8..], ["tick 700 [[1,7,2,9,8,1]]", "tick 800 [[1,7,1,10,9,1]]", "finished 1 900", "results"]);
}

#[test]
fn a_racer_retires_after_100_000_steps() {
    let mut room = TestRoom::racing(CORRIDOR, json!({ "step_ms": 20, "time_limit_s": 21_600 }), &[]);
    for seq in 0..100_000 {
        assert!(!room.inner.is_between_races());
        let dir = [Direction::Right, Direction::Left][seq as usize % 2];
        let step = ClientMessage::Move { seq, dir, t: None, race: None };
        while room.inner.poll_output().is_some() {}
        room.inner.handle_message(room.now, ConnectionId(1), step);
        room.now += Duration::from_millis(20);
    }
    room.deliver();
    assert_eq!(room.events(ANN), ["tick 1999980 [[1,1,1,99999,100000,0]]", "retired 1", "results"]);
}
