use super::*;

/// Races so that these finish in this order, and returns the round and the points by place.
fn round(room: &mut TestRoom, finishers: &[ConnectionId]) -> (u32, Vec<u32>) {
    room.start();
    for &who in finishers {
        room.send_moves(who, "rrr");
        room.wait(10);
    }
    room.wait(200);
    room.command(ANN, "end");
    let results = room.results(ANN);
    (results.round, results.standings.iter().map(|standing| standing.points).collect())
}

fn cup_of(rounds: u32, others: &[&str]) -> TestRoom {
    let mut room = TestRoom::new(CORRIDOR, json!({ "rounds": rounds }));
    for name in others {
        _ = room.join(name);
    }
    room
}

#[test]
fn places_score_10_6_4_3_2_and_any_other_finish_1() {
    let mut room = cup_of(1, &["B", "C", "D", "E", "F", "G", "H"]);
    assert_eq!(round(&mut room, &[1, 2, 3, 4, 5, 6, 7].map(ConnectionId)), (1, vec![10, 6, 4, 3, 2, 1, 1, 0]));
}

#[test]
fn points_add_up_and_start_again_after_the_last_round() {
    let mut room = cup_of(2, &["Bob"]);
    assert_eq!(round(&mut room, &[ANN, BOB]), (1, vec![10, 6]));
    assert_eq!(room.last_room(BOB).round, 2);
    assert_eq!(round(&mut room, &[BOB]), (2, vec![16, 10]));
    assert_eq!(round(&mut room, &[BOB, ANN]), (1, vec![10, 6]));
}

#[test]
fn points_follow_a_player_who_leaves_and_joins_again() {
    let mut room = cup_of(3, &["Bob"]);
    round(&mut room, &[BOB]);
    room.command(BOB, "leave");
    let bob = room.join("Bob");
    assert_eq!(round(&mut room, &[bob]), (2, vec![20, 0]));
}

#[test]
fn a_player_who_is_in_a_race_twice_scores_once() {
    let mut room = cup_of(2, &["Ann"]);
    assert_eq!(round(&mut room, &[ANN, BOB]), (1, vec![10, 10]));
}

#[test]
fn only_a_change_of_rounds_starts_the_cup_again() {
    let mut room = cup_of(3, &[]);
    round(&mut room, &[ANN]);
    room.send(ANN, json!({ "type": "configure", "settings": { "rounds": 3, "public": true } }));
    assert_eq!(round(&mut room, &[ANN]), (2, vec![20]));
    room.send(ANN, json!({ "type": "configure", "settings": { "rounds": 4 } }));
    assert_eq!(round(&mut room, &[ANN]), (1, vec![10]));
}
