//! Whose try at the daily maze is spent, and when.

use mazerace_protocol::{KeyTag, PlayerKey};

use super::*;

/// Ann hosts, Bob is ready, and Cat is not. The countdown of three seconds has just begun.
fn counting_down() -> TestRoom {
    let mut room = TestRoom::new(CORRIDOR, json!({ "maze": { "kind": "daily" }, "countdown_ms": 3000 }));
    room.join("Bob");
    room.join("Cat");
    room.ready(BOB);
    room.start();
    room
}

fn spent(room: &TestRoom) -> Vec<&'static str> {
    let has_spent = |name: &&str| {
        let tag = KeyTag::of(&PlayerKey::try_from(format!("the secret key of {name}")).unwrap(), room.daily.day);
        room.saves.iter().any(|save| matches!(save, Save::DailyTry { key, .. } if *key == tag))
    };
    ["Ann", "Bob", "Cat"].into_iter().filter(has_spent).collect()
}

fn take_a_step(room: &mut TestRoom, who: ConnectionId) {
    let way = room.daily.maze.shortest_path().unwrap()[0];
    room.send(who, json!({ "type": "move", "seq": 1, "dir": way }));
}

#[test]
fn go_spends_the_tries_of_those_who_asked_to_race_and_a_step_anyone_elses() {
    let mut room = counting_down();
    room.wait(2999);
    assert_eq!(spent(&room), NOTHING);
    room.wait(1);
    assert_eq!(spent(&room), ["Ann", "Bob"]);
    take_a_step(&mut room, BOB);
    take_a_step(&mut room, CAT);
    assert_eq!((spent(&room), room.saves.len()), (vec!["Ann", "Bob", "Cat"], 3));
}

#[test]
fn in_the_countdown_everyone_can_spend_only_their_own_try() {
    let kick = json!({ "type": "kick", "id": 2 });
    for (who, message, wanted) in [
        (ANN, json!({ "type": "end" }), &["Ann"][..]),
        (ANN, json!({ "type": "close" }), &["Ann"]),
        (BOB, json!({ "type": "give_up" }), &["Bob"]),
        (BOB, json!({ "type": "leave" }), &["Bob"]),
        (CAT, json!({ "type": "leave" }), &[]),
        (ANN, kick.clone(), &[]),
    ] {
        let mut room = counting_down();
        room.send(who, message);
        assert_eq!(spent(&room), wanted);
    }
    let mut room = counting_down();
    room.send(ANN, kick);
    room.wait(3000);
    assert_eq!(spent(&room), ["Ann"]);
}

#[test]
fn being_ready_for_another_maze_spends_nothing() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    room.join("Bob");
    room.ready(BOB);
    room.send(ANN, json!({ "type": "configure", "settings": { "maze": { "kind": "daily" } } }));
    room.start();
    assert_eq!(spent(&room), ["Ann"]);
}

#[test]
fn no_message_has_its_seed_and_under_other_rules_it_is_another_maze() {
    let others = [json!({ "fog": 4 }), json!({ "step_ms": 20 }), json!({ "locked": true }), json!({ "aliases": true })];
    for (mut settings, is_todays) in others.into_iter().map(|it| (it, false)).chain([(json!({}), true)]) {
        settings["maze"] = json!({ "kind": "daily" });
        let mut room = TestRoom::racing(CORRIDOR, settings, &[]);
        room.command(ANN, "end");
        let (race, results) = (room.race(ANN), room.results(ANN));
        assert_eq!((race.seed, results.seed), (None, None));
        let facts = [results.rows == *room.daily.maze.grid(), race.daily, results.daily, race.boards.len() == 2];
        assert_eq!((facts, spent(&room).len()), ([is_todays; 4], is_todays.into()));
    }
}

#[test]
fn the_same_tiles_by_another_way_spend_it_too() {
    let rows = TestRoom::new(CORRIDOR, json!({})).daily.maze.grid().rows();
    let mut room = TestRoom::racing(&Vec::from_iter(rows.iter().map(String::as_str)), json!({ "fog": 4 }), &["Bob"]);
    take_a_step(&mut room, BOB);
    assert_eq!((spent(&room), room.race(ANN).boards.len()), (vec!["Ann", "Bob"], 1));
}

#[test]
fn each_kind_of_server_bot_has_a_try_of_its_own() {
    let mut room = TestRoom::new(CORRIDOR, json!({ "maze": { "kind": "daily" } }));
    for speed in [50, 50, 75] {
        room.send(ANN, json!({ "type": "add_bot", "speed": speed }));
    }
    room.start();
    assert_eq!(room.saves.len(), 3);
}
