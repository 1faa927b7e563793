use mazerace_maze::Direction::Right;
use mazerace_protocol::Look;

use super::*;
use crate::Outcome;

#[test]
fn a_new_session_on_an_old_seat_has_the_whole_race_and_continues_its_moves() {
    let mut rig = Rig::dialling_with(resume_entry(), |session| session);
    rig.enter();
    rig.hear(room("racing"));
    let mut resumed = race(CORRIDOR, -5000);
    resumed["racers"] = json!([1, 2, 3]);
    resumed["resume"] = json!({"free_ms": 5050, "first_ms": 0});
    resumed["departed"] = json!([{"id": 2, "name": "Bo", "look": 7}, {"id": 3, "name": "Cy", "look": 8}]);
    rig.hear(resumed);
    rig.hear(
        json!({"type": "tick", "ms": 5000, "racers": [[1, 4, 1, 40, 3, 1], [2, 10, 1, 9, 9, 0], [3, 8, 1, 7, 7, 0]]}),
    );
    rig.hear(json!({"type": "finished", "id": 2, "time_ms": 900, "steps": 9, "closes_ms": 60_900}));
    rig.hear(json!({"type": "retired", "id": 3}));

    let race = rig.session.race().unwrap().clone();
    let standings: Vec<_> = race.racers().iter().map(|racer| (&*racer.name, racer.steps, racer.outcome)).collect();
    let expected =
        [("Ann", 3, Outcome::Running), ("Bo", 9, Outcome::Finished(RaceMs(900))), ("Cy", 7, Outcome::Retired)];
    assert_eq!(standings, expected);
    assert_eq!(race.racers()[1].look, serde_json::from_value::<Look>(json!(7)).unwrap());
    assert_eq!((race.stopwatch(rig.now), race.closes()), (RaceMs(5000), RaceMs(60_900)));
    assert_eq!((rig.position(), race.you().unwrap().position.has_key), ((4, 1), true));

    rig.take_actions();
    let next = ClientMessage::Move { seq: 41, dir: Right, t: Some(RaceMs(5050)), race: Some(race.id().clone()) };
    assert_eq!(rig.swipe(Right).at(1000).take_actions(), [Action::Send(next)]);
}
