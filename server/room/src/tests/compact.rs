use mazerace_protocol::compact::Move;

use super::*;

const RIGHT: u8 = 1;

/// Ann and Bob take compact frames, and Cat JSON.
fn mixed_race(rows: &[&str]) -> TestRoom {
    let mut room = TestRoom::racing(rows, json!({}), &["Bob", "Cat"]);
    for who in [ANN, BOB] {
        room.inner.handle_compact_enabled(who);
    }
    room
}

fn step_right(room: &mut TestRoom, who: ConnectionId, races: u8, seq: u8) {
    let sent = Move::decode(&[1, RIGHT, races, seq, 0, 0, 0, 0, 0, 0, 0]).unwrap();
    room.inner.handle_compact_move(room.now, who, sent);
    room.deliver();
}

#[test]
fn a_plain_step_is_one_byte_and_any_other_change_is_json() {
    let mut room = mixed_race(&["########", "#S.k...G", "########"]);
    for seq in [1, 2, 3, 5] {
        step_right(&mut room, BOB, 1, seq);
        room.wait(100);
    }
    let (key, gap) = ("tick 100 [[2,3,1,2,2,1]]", "tick 300 [[2,5,1,5,4,1]]");
    assert_eq!(room.events(ANN), ["[1, 5]", key, "[1, 5]", gap]);
    assert_eq!(room.events(CAT), ["tick 0 [[2,2,1,1,1,0]]", key, "tick 200 [[2,4,1,3,3,1]]", gap]);
}

#[test]
fn nobody_is_sent_a_held_step_twice() {
    let mut room = mixed_race(CORRIDOR);
    room.inner.set_tick_hold(Duration::from_millis(90));
    step_right(&mut room, ANN, 1, 1);
    step_right(&mut room, BOB, 1, 1);
    room.step(ANN, 2, "right", 0);
    step_right(&mut room, ANN, 0, 3);
    let dan = room.join("Dan");
    room.inner.handle_compact_enabled(dan);
    room.step(CAT, 1, "right", 0);
    room.wait(90);
    assert_eq!(room.events(ANN), ["[1, 1]", "[1, 5]", "refused 3 not_racing", "[1, 9]"]);
    assert_eq!(room.events(BOB), ["[1, 1]", "[1, 5, 9]"]);
    assert_eq!(room.events(dan)[2..], ["tick 0 [[1,2,1,1,1,0],[2,2,1,1,1,0],[3,1,1,0,0,0]]", "[1, 9]"]);
}

#[test]
fn a_move_counts_only_in_the_last_race_that_its_connection_was_sent() {
    let mut room = mixed_race(CORRIDOR);
    room.command(ANN, "end");
    room.start();
    step_right(&mut room, ANN, 1, 1);
    step_right(&mut room, ANN, 2, 1);
    assert_eq!(room.events(ANN), ["refused 1 not_racing", "[1, 1]"]);

    let bob = room.resume(BOB).unwrap();
    room.forget_events();
    step_right(&mut room, bob, 1, 1);
    assert_eq!(room.events(ANN), ["[1, 5]"]);
    assert_eq!(room.inner.handle_leave(room.now, ANN).unwrap().races_sent, 2);
}
