use super::*;

#[test]
fn a_bump_costs_neither_time_nor_a_step() {
    let mut table = Table::racing(CORRIDOR, json!({}), &[]);
    table.queue(ANN, "rurr");
    table.wait(200);
    let wanted = [
        "tick 0 [[1,2,1,1,1,0]]",
        "refused 2 wall 2 1",
        "tick 100 [[1,3,1,3,2,0]]",
        "tick 200 [[1,4,1,4,3,0]]",
        "finished 1 300",
        "results",
    ];
    assert_eq!(table.events(ANN), wanted);
}

#[test]
fn moves_sent_in_the_countdown_wait_for_go_and_give_par() {
    let mut table = Table::racing(CORRIDOR, json!({ "countdown_ms": 3000 }), &[]);
    assert_eq!((table.race(ANN).starts_in_ms, table.race(ANN).par_ms), (RaceMs(3000), RaceMs(300)));
    (1..=3).for_each(|seq| table.step(ANN, seq, "right", -9999));
    table.wait(2999);
    assert_eq!(table.events(ANN), NOTHING);
    table.wait(201);
    assert_eq!(table.standings(ANN), ["1. Ann 300"]);
}

#[test]
fn lag_within_the_allowance_costs_nothing_and_past_it_costs_only_the_excess() {
    for (lag, time) in [(0, 500), (250, 500), (500, 500), (530, 530)] {
        let mut table = Table::racing(CORRIDOR, json!({}), &[]);
        table.wait(lag);
        for (seq, stamp) in [(1, 0), (2, 200), (3, 400)] {
            table.step(ANN, seq, "right", stamp);
            table.wait(200);
        }
        assert_eq!(table.standings(ANN), [format!("1. Ann {time}")], "lag {lag}");
    }
}

#[test]
fn a_stamp_from_the_future_or_the_far_past_is_clamped() {
    for (stamp, time) in [(i64::MAX, 2300), (i64::MIN, 1800)] {
        let mut table = Table::racing(CORRIDOR, json!({}), &[]);
        table.wait(2000);
        (1..=3).for_each(|seq| table.step(ANN, seq, "right", stamp));
        table.wait(200);
        assert_eq!(table.standings(ANN), [format!("1. Ann {time}")]);
    }
}

#[test]
fn the_65th_waiting_move_is_refused_and_the_others_stay() {
    let mut table = Table::racing(CORRIDOR, json!({ "countdown_ms": 1000 }), &[]);
    table.queue(ANN, &("rl".repeat(32) + "r"));
    assert_eq!(table.events(ANN), ["refused 65 too_fast"]);
    table.wait(1000 + 6300);
    assert_eq!(table.events(ANN).last().unwrap(), "tick 6300 [[1,1,1,64,64,0]]");
}

#[test]
fn a_move_from_someone_who_is_not_running_in_that_race_is_refused() {
    let mut table = Table::new(CORRIDOR, json!({}));
    table.join("Bob");
    table.queue(ANN, "r");
    assert_eq!(table.events(ANN), ["joined 1", "refused 1 not_racing"]);
    table.start();
    table.send(ANN, json!({ "type": "move", "seq": 2, "dir": "right", "race": "another" }));
    table.send(ANN, json!({ "type": "move", "seq": 3, "dir": "right", "race": table.race(ANN).race }));
    table.say(ANN, "give_up");
    table.step(ANN, 4, "right", 0);
    assert_eq!(
        table.events(ANN),
        ["refused 2 not_racing", "tick 0 [[1,2,1,3,1,0]]", "retired 1", "refused 4 not_racing"]
    );
}

#[test]
fn under_first_move_the_time_runs_from_the_first_step_and_not_from_a_bump() {
    let mut table = Table::racing(CORRIDOR, json!({ "clock": "first_move" }), &[]);
    table.queue(ANN, "u");
    table.wait(5000);
    table.queue(ANN, "rrr");
    table.wait(200);
    assert_eq!(table.standings(ANN), ["1. Ann 300"]);
}

#[test]
fn a_late_timer_changes_no_time() {
    let mut table = Table::racing(CORRIDOR, json!({}), &["Bob"]);
    table.queue(ANN, "rrr");
    table.now += Duration::from_secs(5);
    table.drop_connection(ANN);
    assert!(table.events(BOB).contains(&"finished 1 300".to_owned()));
}

#[test]
fn keys_doors_traps_and_portals_follow_the_step_rule() {
    let mut table = Table::racing(&["#########", "#kS.D1#G#", "##^####1#", "#########"], json!({}), &[]);
    assert_eq!(table.race(ANN).par_ms, RaceMs(600));
    table.queue(ANN, "rrllrdrrru");
    table.wait(800);
    let events = table.events(ANN);
    assert_eq!(events[1], "refused 2 wall 3 1");
    assert_eq!(events[5], "tick 400 [[1,2,1,6,5,1]]", "the trap keeps the key");
    assert_eq!(events[8..], ["tick 700 [[1,7,2,9,8,1]]", "tick 800 [[1,7,1,10,9,1]]", "finished 1 900", "results"]);
}

#[test]
fn a_racer_retires_after_100_000_steps() {
    let mut table = Table::racing(CORRIDOR, json!({ "step_ms": 20, "time_limit_s": 21_600 }), &[]);
    for seq in 0..100_000 {
        assert!(!table.room.is_between_races());
        let dir = [Direction::Right, Direction::Left][seq as usize % 2];
        let step = ClientMessage::Move { seq, dir, t: None, race: None };
        while table.room.poll_output().is_some() {}
        table.room.handle_message(table.now, ConnectionId(1), step);
        table.now += Duration::from_millis(20);
    }
    table.deliver();
    assert_eq!(table.events(ANN), ["tick 1999980 [[1,1,1,99999,100000,0]]", "retired 1", "results"]);
}
