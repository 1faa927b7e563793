use mazerace_protocol::PlayerId;

use super::*;

/// Into a race with Bob.
fn connect(rig: &mut Rig) {
    rig.session.handle_connected();
    let joined = json!({"type": "joined", "room": "ABCDEF", "you": 1, "seat": "secret"});
    let mut start = race(OPEN_FLOOR, 0);
    start["racers"] = json!([2, 1]);
    for message in [json!({"type": "enabled", "features": ["compact"]}), joined, start] {
        rig.hear(message);
    }
    rig.take_actions();
}

fn next_move(rig: &mut Rig) -> Option<Vec<u8>> {
    rig.press(Direction::Right).collect();
    let [Action::Send(message)] = &rig.take_actions()[..] else { panic!("one move") };
    rig.session.to_binary(message)
}

#[test]
fn steps_move_racers_by_their_slots_and_each_connection_counts_its_own_races() {
    let mut rig = Rig::dialling();
    connect(&mut rig);
    rig.session.handle_binary(rig.now, &[1, 1, 2]);
    assert_eq!(rig.session.race().unwrap().racer(PlayerId(2)).unwrap().position.at, Point::new(2, 2));
    connect(rig.drop_connection(None));
    assert_eq!(next_move(&mut rig).unwrap(), [1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0]);
}
