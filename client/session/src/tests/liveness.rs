use super::*;
use crate::Status;

fn actions_of_a_check(rig: &mut Rig) -> Vec<Action> {
    rig.session.check_connection(rig.now);
    std::iter::from_fn(|| rig.session.poll_action()).collect()
}

#[test]
fn a_pong_message_measures_the_round_trip() {
    let mut rig = Rig::in_lobby();
    rig.deaf = true;
    rig.at(1080).hear(json!({"type": "pong", "n": 0}));
    assert_eq!(rig.session.ping(rig.origin + Duration::from_millis(1500)), Some(Duration::from_millis(80)));
}

#[test]
fn a_dead_connection_shows_within_four_seconds_in_every_phase() {
    for mut rig in [Rig::in_lobby(), Rig::racing(CORRIDOR)] {
        rig.at(2000).deaf = true;
        rig.at(5999);
        assert!(!rig.session.is_silent(rig.now));
        assert_eq!(rig.session.poll_timeout(), Some(rig.origin + Duration::from_secs(6)));
        rig.at(6000);
        assert!(rig.session.is_silent(rig.now));
    }
}

#[test]
fn a_lobby_that_is_only_slow_keeps_its_connection() {
    let mut rig = Rig::in_lobby();
    rig.deaf = true;
    assert_eq!(rig.at(15_000).take_actions(), []);
    rig.hear(room("lobby"));
    assert_eq!((rig.session.is_silent(rig.now), rig.session.status()), (false, Status::Online));
}

#[test]
fn a_check_while_waiting_to_retry_dials_at_once_and_only_once() {
    let mut rig = Rig::in_lobby();
    rig.drop_connection(None).drop_connection(None);
    assert!(matches!(actions_of_a_check(&mut rig)[..], [Action::Connect(_)]));
    assert_eq!(actions_of_a_check(&mut rig), []);
}

#[test]
fn a_check_in_a_race_takes_the_clock_from_the_server_again() {
    let mut rig = Rig::racing(CORRIDOR);
    assert!(matches!(actions_of_a_check(rig.at(1000))[..], [Action::Disconnect, Action::Connect(_)]));
    rig.enter();
    rig.hear(race(CORRIDOR, -31_000));
    assert_eq!(rig.session.race().unwrap().time(rig.now), RaceMs(31_000));
}

#[test]
fn a_check_in_the_lobby_gives_a_ping_two_seconds() {
    for (answered, status) in [(true, Status::Online), (false, Status::Reconnecting)] {
        let mut rig = Rig::in_lobby();
        assert_eq!(actions_of_a_check(rig.at(500)), [Action::Ping]);
        assert_eq!(actions_of_a_check(&mut rig), []);
        assert_eq!(rig.at(2499).session.status(), Status::Online);
        if answered {
            rig.session.handle_pong(rig.now);
        }
        assert_eq!(rig.at(2500).session.status(), status);
    }
}

#[test]
fn a_race_that_began_while_the_device_slept_is_asked_for_again() {
    let mut rig = Rig::in_lobby();
    actions_of_a_check(&mut rig);
    rig.hear(race(CORRIDOR, 3000));
    assert!(matches!(rig.take_actions()[..], [Action::Disconnect, Action::Connect(_)]));
}
