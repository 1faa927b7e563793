use mazerace_maze::Direction::Right;

use super::*;

#[test]
fn unconfirmed_moves_are_replayed_from_the_confirmed_position() {
    let mut rig = Rig::racing(CORRIDOR);
    rig.press(Right).at(250).release(Right).hear(tick(2, 1, 1, 1));
    assert_eq!(rig.position(), (4, 1));
    rig.hear(tick(6, 1, 2, 2));
    assert_eq!(rig.position(), (7, 1));
}

#[test]
fn a_refused_move_is_taken_back() {
    let mut rig = Rig::racing(CORRIDOR);
    rig.press(Right).at(250).release(Right).hear(json!({"type": "refused", "seq": 3, "reason": "too_fast"}));
    assert_eq!(rig.position(), (3, 1));
    rig.hear(tick(2, 1, 1, 1));
    rig.hear(json!({"type": "refused", "seq": 2, "reason": "wall", "x": 2, "y": 1}));
    assert_eq!(rig.position(), (2, 1));
}

#[test]
fn no_more_than_64_moves_are_unconfirmed() {
    let long = format!("#S{}G#", ".".repeat(100));
    let wall = "#".repeat(long.len());
    let mut rig = Rig::racing(&[&wall, &long, &wall]);
    assert_eq!(rig.press(Right).at(9000).take_moves().len(), 64);
    rig.hear(tick(2, 1, 1, 1));
    assert_eq!(rig.at(9500).take_moves(), [(9000, Right)]);
}

#[test]
fn the_racer_waits_at_the_edge_of_the_fog_until_it_lifts() {
    let mut rig = Rig::racing(&["####???", "#S..?G?", "####???"]);
    assert_eq!(rig.press(Right).at(700).take_moves(), [(0, Right), (100, Right)]);
    rig.hear(json!({"type": "reveal", "x": 4, "y": 0, "rows": ["##", ".?", "##"]}));
    assert_eq!(rig.at(2000).take_moves(), [(700, Right), (800, Right)]);
}

#[test]
fn after_a_portal_with_an_unseen_twin_the_server_says_where() {
    let mut rig = Rig::racing(&["####?????", "#S1#???G?", "####?????"]);
    assert_eq!(rig.press(Right).at(300).take_moves(), [(0, Right)]);
    rig.hear(json!({"type": "reveal", "x": 4, "y": 0, "rows": ["#####", "#1.G#", "#####"]}));
    rig.hear(tick(5, 1, 1, 1));
    assert_eq!((rig.at(2000).take_moves(), rig.position()), (vec![(300, Right), (400, Right)], (7, 1)));
}

#[test]
fn a_key_opens_a_door_before_the_server_has_heard_of_it() {
    let mut rig = Rig::racing(&["######", "#SkDG#", "######"]);
    rig.press(Right).at(2000);
    assert_eq!((rig.position(), rig.take_events()), ((4, 1), vec![Event::KeyTaken]));
}
