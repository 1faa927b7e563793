use mazerace_maze::Direction::{Down, Left, Right, Up};

use super::*;

/// Two bends, a junction at 7,3, and another bend before the goal.
const BENDS: &[&str] = &["#########", "#S..#####", "###.###.#", "###.....#", "#######.#", "#####G..#", "#########"];
/// Openings upward at 3,1 and downward at 5,1 and 7,1.
const COMB: &[&str] = &["###.######", "#S.......#", "#####.#.##", "#######G##"];
/// Ends at 1,3, heading left.
const HAIRPIN: &[&str] = &["G####", "#S..#", "###.#", "#...#", "#####"];

fn corridor(row: &str) -> Rig {
    let wall = "#".repeat(row.len());
    Rig::gliding(&[&wall, row, &wall])
}

#[test]
fn a_press_or_a_swipe_follows_the_bends_at_the_pace_and_stops_at_a_junction() {
    for gesture in [Rig::tap, Rig::swipe] {
        let mut rig = Rig::gliding(BENDS);
        let moves = gesture(rig.at(300), Right).at(2000).take_moves();
        let route = [Right, Right, Down, Down, Right, Right, Right, Right];
        assert_eq!(moves, (300..).step_by(100).zip(route).collect::<Vec<_>>());
        assert_eq!(gesture(&mut rig, Down).at(4000).position(), (5, 5));
    }
}

#[test]
fn it_stops_at_a_dead_end() {
    assert_eq!(Rig::gliding(HAIRPIN).at(0).swipe(Right).at(2000).take_moves().len(), 6);
}

#[test]
fn it_stops_before_a_trap_even_with_the_key_held_and_a_further_press_steps_on_it() {
    let mut rig = corridor("#S..^G#");
    assert_eq!(rig.at(0).press(Right).at(2000).position(), (3, 1));
    rig.release(Right).take_moves();
    assert_eq!((rig.press(Right).at(4000).take_moves(), rig.position()), (vec![(2000, Right)], (1, 1)));
}

#[test]
fn it_stops_before_a_portal_and_again_on_its_twin() {
    let mut rig = corridor("#S..1#1..G#");
    assert_eq!(rig.at(0).press(Right).at(2000).position(), (3, 1));
    assert_eq!(rig.release(Right).press(Right).at(4000).position(), (6, 1));
    assert_eq!(rig.swipe(Right).at(6000).position(), (9, 1));
}

#[test]
fn an_early_press_enters_a_portal_but_never_a_trap() {
    let end_with = |side_row| {
        Rig::gliding(&["#######G#1", "#S.....###", side_row]).at(0).swipe(Right).at(50).swipe(Down).at(2000).position()
    };
    assert_eq!(end_with("####1#####"), (9, 0));
    assert_eq!(end_with("####^#####"), (4, 1));
}

#[test]
fn it_stops_before_a_locked_door_even_at_a_bend() {
    let mut rig = Rig::gliding(&["######", "#S..DG", "###.##", "###k##"]);
    assert_eq!(rig.at(0).swipe(Right).at(1000).position(), (3, 1));
    assert_eq!(rig.swipe(Right).take_events(), [Event::Bumped(Right)]);
    assert_eq!(rig.swipe(Down).at(2000).swipe(Up).at(3000).swipe(Right).at(4000).position(), (5, 1));
}

#[test]
fn it_takes_a_key_and_opens_a_door_without_stopping() {
    let mut rig = corridor("#S.k.D.G#");
    assert_eq!((rig.at(0).swipe(Right).at(2000).position(), rig.take_events()), ((7, 1), vec![Event::KeyTaken]));
}

#[test]
fn a_press_on_the_way_is_taken_at_the_first_opening_that_way() {
    let mut rig = Rig::gliding(BENDS);
    assert_eq!(rig.at(0).swipe(Right).at(450).swipe(Down).at(2000).take_moves().last(), Some(&(1100, Left)));
    let mut rig = Rig::gliding(&["##########", "#S.......#", "#######G##"]);
    assert_eq!(rig.at(300).swipe(Right).at(310).swipe(Down).at(2000).position(), (7, 2));
}

#[test]
fn a_newer_press_replaces_it() {
    assert_eq!(Rig::gliding(COMB).at(0).swipe(Right).at(10).swipe(Down).at(20).swipe(Up).at(2000).position(), (3, 0));
    assert_eq!(Rig::gliding(COMB).at(0).swipe(Right).at(10).swipe(Up).at(20).swipe(Down).at(2000).position(), (3, 1));
}

#[test]
fn stopping_forgets_it() {
    let mut rig = Rig::gliding(COMB);
    assert_eq!(rig.at(0).swipe(Right).at(10).swipe(Down).at(1000).position(), (3, 1));
    assert_eq!((rig.swipe(Right).at(2000).position(), rig.take_events()), ((5, 1), vec![]));
}

#[test]
fn a_fresh_press_against_the_way_of_travel_turns_back_at_once() {
    let mut rig = Rig::gliding(CORRIDOR);
    rig.at(0).swipe(Right).at(150).swipe(Left).at(2000);
    assert_eq!(rig.take_moves(), [(0, Right), (100, Right), (200, Left), (300, Left)]);
}

#[test]
fn a_kept_press_does_not_turn_back_after_a_bend() {
    assert_eq!(Rig::gliding(BENDS).at(0).swipe(Right).at(50).swipe(Up).at(2000).position(), (7, 2));
}

#[test]
fn a_held_key_carries_on_through_junctions_where_its_way_is_open() {
    let mut rig = Rig::gliding(COMB);
    assert_eq!((rig.at(0).press(Right).at(2000).take_moves().pop(), rig.position()), (Some((600, Right)), (8, 1)));
    assert_eq!(Rig::gliding(BENDS).at(0).press(Right).at(2000).position(), (7, 3));
}

#[test]
fn a_held_key_never_turns_the_racer_back() {
    let mut rig = Rig::gliding(HAIRPIN);
    rig.at(0).press(Right).at(1000).hear(tick(2, 1, 1, 1));
    assert_eq!((rig.at(2000).take_moves().len(), rig.position()), (6, (1, 3)));
}

#[test]
fn on_open_floor_a_tap_or_swipe_is_one_step_and_holding_runs() {
    for length in 60..=180 {
        let mut rig = Rig::gliding(OPEN_FLOOR);
        assert_eq!(rig.at(0).press(Right).at(length).release(Right).at(2000).position(), (2, 1), "{length} ms");
    }
    let mut rig = Rig::gliding(OPEN_FLOOR);
    assert_eq!(rig.at(0).swipe(Right).at(150).swipe(Right).at(300).swipe(Down).at(1000).position(), (3, 2));
    assert_eq!(rig.press(Right).at(2000).position(), (5, 2));
}

#[test]
fn a_terminals_key_repeat_acts_as_a_held_key() {
    let end_in = |rows| {
        let mut rig = Rig::gliding(rows);
        for ms in (0..2000).step_by(33) {
            _ = rig.at(ms).swipe(Right);
        }
        (rig.at(3000).position(), rig.take_events())
    };
    assert_eq!(end_in(COMB), ((8, 1), vec![]));
    assert_eq!(end_in(HAIRPIN), ((1, 3), vec![]));
    assert_eq!(end_in(&["######", "#S..^G", "######"]), ((3, 1), vec![]));
}

#[test]
fn the_last_swipe_of_the_countdown_moves_at_go() {
    assert_eq!(Rig::gliding(OPEN_FLOOR).swipe(Right).swipe(Down).at(2000).take_moves(), [(0, Down)]);
}

#[test]
fn a_key_held_since_before_the_race_moves_at_go() {
    let mut rig = Rig::in_lobby();
    rig.session.set_steering(Steering::Glide);
    rig.press(Right).tap(Down).hear(race(OPEN_FLOOR, 1000));
    assert_eq!(rig.at(1150).take_moves(), [(0, Right), (100, Right)]);
}

#[test]
fn at_the_edge_of_the_fog_it_waits_and_keeps_the_press() {
    let mut rig = Rig::gliding(&["####???", "#S..???", "####?G?"]);
    assert_eq!(rig.at(0).swipe(Right).at(50).swipe(Down).at(700).take_moves(), [(0, Right), (100, Right)]);
    rig.hear(json!({"type": "reveal", "x": 4, "y": 0, "rows": ["###", "...", "#G#"]}));
    assert_eq!(rig.at(2000).take_moves(), [(700, Right), (800, Right), (900, Down)]);
}

#[test]
fn a_press_made_while_a_portals_twin_is_unseen_is_taken_there() {
    let mut rig = Rig::gliding(&["####?????", "#S1#???G?", "####?????"]);
    assert_eq!(rig.at(0).swipe(Right).at(200).swipe(Right).at(300).take_moves(), [(0, Right)]);
    rig.hear(json!({"type": "reveal", "x": 4, "y": 0, "rows": ["#####", "#1.G#", "#####"]}));
    rig.hear(tick(5, 1, 1, 1));
    assert_eq!(rig.at(2000).take_moves(), [(300, Right), (400, Right)]);
}

#[test]
fn a_drop_stops_the_racer_and_forgets_presses_made_before_and_during_it() {
    let mut rig = Rig::gliding(BENDS);
    rig.at(0).press(Right).at(450).swipe(Up).drop_connection(None).swipe(Left).at(1000).resume(BENDS, tick(2, 1, 1, 1));
    assert_eq!((rig.at(2000).take_moves(), rig.position()), (vec![], (2, 1)));
}

#[test]
fn a_key_pressed_during_a_drop_and_still_held_sets_the_racer_going() {
    let mut rig = Rig::gliding(BENDS);
    rig.at(500).drop_connection(None).press(Right).at(1000).resume(BENDS, tick(1, 1, 0, 0));
    assert_eq!(rig.at(3000).position(), (7, 3));
}

#[test]
fn a_swipe_in_the_countdown_outlasts_a_drop() {
    let mut rig = Rig::gliding(BENDS);
    rig.swipe(Right).drop_connection(None).at(0).resume(BENDS, tick(1, 1, 0, 0));
    assert_eq!(rig.at(3000).position(), (7, 3));
}

#[test]
fn a_refused_move_stops_the_racer() {
    let mut rig = Rig::gliding(CORRIDOR);
    rig.at(0).swipe(Right).at(150).hear(json!({"type": "refused", "seq": 2, "reason": "too_fast"}));
    assert_eq!(rig.at(2000).position(), (2, 1));
}

#[test]
fn a_new_race_keeps_nothing_of_the_last() {
    let mut rig = Rig::gliding(CORRIDOR);
    rig.at(0).swipe(Right).swipe(Down).take_moves();
    let mut next = race(OPEN_FLOOR, 0);
    next["race"] = json!("r2");
    rig.hear(next);
    assert_eq!(rig.at(2000).take_moves(), []);
}

#[test]
fn choosing_the_same_steering_again_does_not_stop_the_racer() {
    let mut rig = Rig::gliding(BENDS);
    rig.at(0).swipe(Right).at(150).session.set_steering(Steering::Glide);
    assert_eq!(rig.at(2000).position(), (7, 3));
}

#[test]
fn a_kind_of_steering_has_one_name_in_flags_and_files() {
    for (steering, name) in Steering::ALL.into_iter().zip(["glide", "step"]) {
        assert_eq!((steering.to_string(), name.parse(), json!(steering)), (name.into(), Ok(steering), json!(name)));
    }
    assert_eq!("fly".parse::<Steering>().unwrap_err().to_string(), "expected one of: glide, step");
}
