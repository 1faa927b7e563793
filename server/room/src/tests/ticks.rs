use super::*;

fn held_for_50_ms() -> TestRoom {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob", "Cat", "Dan"]);
    room.inner.set_tick_hold(Duration::from_millis(50));
    room.step(CAT, 1, "right", 0);
    assert_eq!(room.events(ANN), ["tick 0 [[3,2,1,1,1,0]]"], "the first move after a quiet spell is not held");
    room.wait(10);
    room.step(BOB, 1, "right", 10);
    room
}

#[test]
fn nothing_is_sent_and_no_timer_runs_while_nothing_happens() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    assert_eq!(room.inner.poll_timeout(), None);
    room.start();
    assert_eq!(room.inner.poll_timeout(), Some(room.now + Duration::from_millis(300_500)));
    room.wait(300_499);
    assert_eq!(room.events_with_room(ANN), NOTHING);
}

#[test]
fn held_moves_share_one_tick_that_is_timed_from_the_first_of_them() {
    let mut room = held_for_50_ms();
    room.wait(30);
    room.step(ANN, 1, "right", 40);
    room.wait(19);
    assert_eq!(room.events(ANN), NOTHING);
    room.wait(1);
    assert_eq!(room.events(ANN), ["tick 60 [[1,2,1,1,1,0],[2,2,1,1,1,0]]"]);
}

#[test]
fn a_hold_ends_as_soon_as_nobody_else_can_step_within_it() {
    let mut room = held_for_50_ms();
    room.step(ANN, 1, "right", 10);
    assert_eq!(room.events(ANN), NOTHING);
    room.step(ConnectionId(4), 1, "right", 10);
    assert_eq!(room.events(ANN), ["tick 10 [[1,2,1,1,1,0],[2,2,1,1,1,0],[4,2,1,1,1,0]]"]);
}

#[test]
fn a_tick_waits_for_a_racer_who_is_late_but_not_for_one_who_has_stopped() {
    for (pause_ms, ticks) in [(400, 1), (600, 2)] {
        let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob", "Cat"]);
        room.inner.set_tick_hold(Duration::from_millis(50));
        room.wait(pause_ms as u64);
        room.step(ANN, 1, "right", pause_ms);
        room.step(BOB, 1, "right", pause_ms);
        assert_eq!(room.events(ANN).len(), ticks, "after {pause_ms} ms");
    }
}

#[test]
fn a_class_gets_forty_ticks_a_second_however_often_others_walk_into_walls() {
    let names = Vec::from_iter((2..=30).map(|number| format!("Pupil {number}")));
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &Vec::from_iter(names.iter().map(String::as_str)));
    for (turn, ms) in (0..2000).step_by(4).enumerate() {
        let (pupil, lap) = (ConnectionId(2 + turn as u64 % 25), turn as u64 / 25);
        room.step(pupil, 2 * lap + 1, ["right", "left"][lap as usize % 2], ms);
        room.step(ConnectionId(30), turn as u64 + 1, "up", ms);
        room.wait(4);
    }
    assert_eq!(room.events(ANN).len(), 81);
}

#[test]
fn a_held_tick_comes_before_a_refusal_a_retirement_and_the_results() {
    let cases = [
        (json!({ "type": "move", "seq": 1, "dir": "up" }), "refused 1 wall 1 1"),
        (json!({ "type": "move", "seq": 1, "dir": "up", "race": "another" }), "refused 1 not_racing"),
        (json!({ "type": "give_up" }), "retired 1"),
        (json!({ "type": "end" }), "results"),
    ];
    for (message, event) in cases {
        let mut room = held_for_50_ms();
        room.send(ANN, message);
        assert_eq!(room.events(ANN), ["tick 10 [[2,2,1,1,1,0]]", event]);
    }
}

#[test]
fn a_held_tick_is_not_sent_to_a_newcomer_before_the_race() {
    let mut room = held_for_50_ms();
    let eve = room.join("Eve");
    room.wait(100);
    let everyone = "tick 10 [[1,1,1,0,0,0],[2,2,1,1,1,0],[3,2,1,1,1,0],[4,1,1,0,0,0]]";
    assert_eq!(room.events(eve), ["joined 5", "race", everyone]);
    assert_eq!(room.events(ANN), ["tick 60 [[2,2,1,1,1,0]]"]);
}

#[test]
fn demand_is_steps_times_audience_however_ticks_are_gathered() {
    let mut room = held_for_50_ms();
    assert_eq!((room.inner.take_demand(), room.inner.take_demand()), (2 * 4, 0));
}

#[test]
fn toggling_ready_in_a_full_room_is_merged_and_the_last_state_arrives_in_time() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    for number in 1..64 {
        _ = room.join(&format!("Pupil {number}"));
    }
    room.wait(250);
    room.forget_events();
    for toggle in 0..=100 {
        room.send(BOB, json!({ "type": "ready", "ready": toggle % 2 == 0 }));
        room.wait(10);
    }
    room.wait(200);
    assert_eq!(room.events_with_room(CAT), ["room"; 7]);
    assert!(room.last_room(CAT).players[1].ready);
}
