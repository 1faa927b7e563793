//! Placing and finding walls, head starts, teams, emotes and renames.

use mazerace_maze::Direction::{Down, Right};
use mazerace_protocol::{Emote, PlayerId, Team};

use super::*;

/// 10 steps along the top, 14 along the bottom.
const RING: &[&str] = &["#############", "#S.........G#", "#.#########.#", "#...........#", "#############"];

fn build() -> Value {
    json!({
        "type": "build", "rows": RING, "start": [1, 1], "goals": [[11, 1]], "racers": [1, 2], "walls_each": 4,
        "ends_in_ms": 5000,
    })
}

fn placed(columns: &[u16]) -> Value {
    json!({"type": "placed", "walls": top_row(columns)})
}

fn top_row(columns: &[u16]) -> Vec<Point> {
    columns.iter().map(|&x| Point::new(x, 1)).collect()
}

fn place(columns: &[u16]) -> Action {
    Action::Send(ClientMessage::Place { walls: top_row(columns) })
}

fn placing() -> Rig {
    let mut rig = Rig::in_lobby();
    rig.hear(room("racing"));
    rig.take_events();
    rig.hear(build());
    assert_eq!(rig.take_events(), [Event::PlacingBegan]);
    rig
}

fn tap_walls(rig: &mut Rig, columns: &[u16]) {
    assert!(rig.session.place_walls(rig.now, top_row(columns)));
}

#[test]
fn quick_taps_show_at_once_and_are_sent_together_at_the_allowed_rate() {
    let mut rig = placing();
    for columns in [&[3][..], &[3, 4], &[3, 4, 5]] {
        tap_walls(&mut rig, columns);
        assert_eq!(rig.session.placing().unwrap().walls(), top_row(columns));
    }
    rig.hear(placed(&[3]));
    assert_eq!(rig.at(199).take_actions(), [place(&[3])]);
    assert_eq!(rig.at(200).take_actions(), [place(&[3, 4, 5])]);
    let placing = rig.session.placing().unwrap();
    assert_eq!((placing.accepted_walls(), placing.time_left(rig.now)), (&top_row(&[3])[..], RaceMs(4800)));
}

#[test]
fn a_refused_wall_is_taken_back_and_spares_the_one_after_it() {
    let mut rig = placing();
    tap_walls(&mut rig, &[3]);
    tap_walls(&mut rig, &[3, 4]);
    rig.hear(error("bad_place"));
    assert!(matches!(rig.take_events()[..], [Event::Refused(_)]));
    assert_eq!(rig.session.placing().unwrap().walls(), top_row(&[4]));
    assert_eq!(rig.at(200).take_actions(), [place(&[3]), place(&[4])]);
}

#[test]
fn placing_goes_on_after_a_drop_and_ends_with_the_race_or_the_lobby() {
    for next in [race(RING, 1000), room("lobby")] {
        let mut rig = placing();
        tap_walls(&mut rig, &[3]);
        rig.drop_connection(None);
        assert!(!rig.session.place_walls(rig.now, top_row(&[4])));
        rig.enter();
        for message in [room("racing"), build(), placed(&[3])] {
            rig.hear(message);
        }
        assert_eq!(rig.take_events(), [Event::Joined]);
        assert_eq!(rig.session.placing().unwrap().walls(), top_row(&[3]));
        rig.hear(next);
        assert!(rig.session.placing().is_none());
    }
}

#[test]
fn a_found_wall_is_told_once_stops_a_glide_and_lengthens_the_way() {
    let mut rig = Rig::gliding(RING);
    rig.at(0).tap(Right).at(550);
    assert_eq!(rig.position(), (7, 1));
    for _ in 0..2 {
        rig.hear(json!({"type": "reveal", "x": 6, "y": 1, "rows": ["#"]}));
    }
    assert_eq!(rig.take_events(), [Event::WallFound(Point::new(6, 1))]);
    assert_eq!(rig.at(1000).position(), (5, 1));
    let race = rig.session.race().unwrap();
    assert_eq!(race.found_walls(), top_row(&[6]));
}

#[test]
fn a_racer_who_waits_neither_moves_nor_bumps_and_their_last_swipe_moves_at_the_end() {
    for steering in [Steering::Glide, Steering::Step] {
        let mut rig = Rig::in_lobby();
        rig.session.set_steering(steering);
        let mut start = race(CORRIDOR, 0);
        start["waits"] = json!([[1, 1500]]);
        start["resume"] = json!({"free_ms": 1500});
        rig.hear(start);
        rig.hear(tick(1, 1, 0, 0));
        rig.take_events();
        rig.at(300).swipe(Down).at(600).swipe(Right).at(1499);
        assert_eq!((rig.take_moves(), rig.take_events()), (vec![], vec![]));
        assert_eq!(rig.at(1500).take_moves(), [(1500, Right)]);
        assert_eq!([1, 2].map(|id| rig.session.race().unwrap().wait_of(PlayerId(id))), [RaceMs(1500), RaceMs::ZERO]);
    }
}

#[test]
fn a_rename_reaches_the_race_and_the_results_of_someone_who_has_left() {
    let mut rig = Rig::racing(CORRIDOR);
    rig.hear(json!({
        "type": "results", "race": "r1", "round": 1, "rows": CORRIDOR, "cup": [{"id": 2, "name": "Rude", "points": 0}],
        "standings": [{"id": 2, "name": "Rude", "steps": 0, "points": 0, "team": 2}],
    }));
    rig.take_events();
    rig.hear(json!({"type": "renamed", "names": [[2, "Sam"]]}));
    assert_eq!(rig.take_events(), [Event::Renamed { id: PlayerId(2), name: "Sam".into() }]);
    let (racer, results) = (rig.session.race().unwrap().racer(PlayerId(2)).unwrap(), rig.session.results().unwrap());
    assert_eq!([&*racer.name, &results.standings[0].name, &results.cup[0].name], ["Sam"; 3]);
    assert_eq!(racer.team, Some(Team(2)));
}

#[test]
fn emotes_and_the_sheet_become_events() {
    let mut rig = Rig::in_lobby();
    rig.take_events();
    rig.hear(json!({"type": "emoted", "id": 2, "emote": "wow"}));
    rig.hear(json!({"type": "sheet", "csv": "Name", "barred": [], "races": 0, "absent": []}));
    let events = rig.take_events();
    assert_eq!(events[0], Event::Emoted { id: PlayerId(2), emote: Emote::Wow });
    assert!(matches!(&events[1], Event::Sheet(sheet) if sheet.csv == "Name"));
}
