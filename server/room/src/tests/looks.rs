use super::*;

/// Each member's name and look, in the order in which they joined.
fn looks(room: &TestRoom) -> Vec<String> {
    let players = room.inner.state().players.into_iter();
    players.map(|player| format!("{} {}", player.name, json!(player.look))).collect()
}

#[test]
fn racers_and_bots_get_the_lowest_free_look_and_watchers_none() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    let [_, _, bob, _] = ["Watching", "Onlooker", "Bob", "Cat"].map(|name| room.join(name));
    room.command(bob, "leave");
    room.command(ANN, "add_bot");
    room.join("Dan");
    assert_eq!(looks(&room), ["Ann 0", "Watching null", "Onlooker null", "Cat 2", "Frontier bot 60% 1", "Dan 3"]);
}

#[test]
fn a_look_stays_through_a_dropped_connection_and_others_leaving() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob", "Cat"]);
    room.command(ANN, "end");
    room.drop_connection(CAT);
    room.start();
    room.join("Dan");
    room.command(BOB, "leave");
    room.resume(CAT).unwrap();
    assert_eq!(looks(&room), ["Ann 0", "Cat 2", "Dan 3"]);
}

#[test]
fn a_leavers_look_is_kept_from_newcomers_until_the_next_race_begins() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob"]);
    room.command(BOB, "leave");
    room.join("During");
    room.command(ANN, "end");
    let standings: Vec<_> = room.results(ANN).standings.iter().map(|row| json!([row.name, row.look])).collect();
    assert_eq!(standings, [json!(["Ann", 0]), json!(["Bob", 1])]);
    room.join("After");
    room.start();
    room.join("Next");
    assert_eq!(looks(&room), ["Ann 0", "During 2", "After 3", "Next 1"]);
}

#[test]
fn someone_who_arrives_mid_race_is_told_of_the_racers_who_have_left_the_room() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob", "Cat", "Dan", "Eve"]);
    assert_eq!(room.race(ANN).departed, []);
    room.send_moves(BOB, "rrr");
    room.wait(200);
    room.command(BOB, "leave");
    room.send(ANN, json!({ "type": "rename", "id": 3, "name": "Kit" }));
    room.send(ANN, json!({ "type": "kick", "id": 3 }));
    room.command(ConnectionId(4), "give_up");
    room.drop_connection(ConnectionId(5));
    for arrival in [room.join("Onlooker"), room.resume(ANN).unwrap()] {
        let departed = json!([{ "id": 2, "name": "Bob", "look": 1 }, { "id": 3, "name": "Kit", "look": 2 }]);
        assert_eq!(json!(room.race(arrival).departed), departed);
    }
}
