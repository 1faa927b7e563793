use super::*;

/// Races so that these finish in this order, and returns the round and the points by place.
fn round(table: &mut Table, finishers: &[Who]) -> (u32, Vec<u32>) {
    table.start();
    for &who in finishers {
        table.queue(who, "rrr");
        table.wait(10);
    }
    table.wait(200);
    table.say(ANN, "end");
    let results = table.results(ANN);
    (results.round, results.standings.iter().map(|standing| standing.points).collect())
}

fn cup_of(rounds: u32, others: &[&str]) -> Table {
    let mut table = Table::new(CORRIDOR, json!({ "rounds": rounds }));
    others.iter().for_each(|name| _ = table.join(name));
    table
}

#[test]
fn places_score_10_6_4_3_2_and_any_other_finish_1() {
    let mut table = cup_of(1, &["B", "C", "D", "E", "F", "G", "H"]);
    assert_eq!(round(&mut table, &[1, 2, 3, 4, 5, 6, 7].map(Who)), (1, vec![10, 6, 4, 3, 2, 1, 1, 0]));
}

#[test]
fn points_add_up_and_start_again_after_the_last_round() {
    let mut table = cup_of(2, &["Bob"]);
    assert_eq!(round(&mut table, &[ANN, BOB]), (1, vec![10, 6]));
    assert_eq!(table.last_room(BOB).round, 2);
    assert_eq!(round(&mut table, &[BOB]), (2, vec![16, 10]));
    assert_eq!(round(&mut table, &[BOB, ANN]), (1, vec![10, 6]));
}

#[test]
fn points_follow_a_player_who_leaves_and_joins_again() {
    let mut table = cup_of(3, &["Bob"]);
    round(&mut table, &[BOB]);
    table.say(BOB, "leave");
    let bob = table.join("Bob");
    assert_eq!(round(&mut table, &[bob]), (2, vec![20, 0]));
}

#[test]
fn a_player_who_is_in_a_race_twice_scores_once() {
    let mut table = cup_of(2, &["Ann"]);
    assert_eq!(round(&mut table, &[ANN, BOB]), (1, vec![10, 10]));
}

#[test]
fn only_a_change_of_rounds_starts_the_cup_again() {
    let mut table = cup_of(3, &[]);
    round(&mut table, &[ANN]);
    table.send(ANN, json!({ "type": "configure", "settings": { "rounds": 3, "public": true } }));
    assert_eq!(round(&mut table, &[ANN]), (2, vec![20]));
    table.send(ANN, json!({ "type": "configure", "settings": { "rounds": 4 } }));
    assert_eq!(round(&mut table, &[ANN]), (1, vec![10]));
}
