use mazerace_maze::Direction::Right;

use super::*;
use crate::{Ending, Status};

fn dropped_at(ms: u64) -> Rig {
    let mut rig = Rig::racing(CORRIDOR);
    rig.press(Right).at(ms).hear(tick(2, 1, 1, 1));
    rig.session.handle_closed(rig.now, None);
    rig.at(ms).take_actions();
    rig
}

#[test]
fn a_silent_server_is_reported_within_five_seconds() {
    let mut rig = Rig::dialling();
    assert_eq!(rig.at(4000).session.status(), Status::Connecting);
    assert_eq!(rig.at(4900).session.status(), Status::Ended(Ending::Unreachable));
}

#[test]
fn after_a_drop_the_race_goes_on_from_the_servers_position_without_resending() {
    let mut rig = dropped_at(350);
    assert_eq!((rig.session.status(), rig.position()), (Status::Reconnecting, (2, 1)));
    rig.at(1000).enter();
    assert!(
        rig.take_actions().iter().any(|sent| matches!(sent, Action::Send(ClientMessage::Join { seat: Some(_), .. })))
    );
    let mut resumed = race(CORRIDOR, -1000);
    resumed["resume"] = json!({"free_ms": 200, "first_ms": 0});
    rig.hear(resumed);
    assert_eq!((rig.take_moves(), rig.position()), (vec![], (2, 1)));
    rig.hear(tick(3, 1, 40, 2));
    let race = Some(rig.session.race().unwrap().id().clone());
    let next = ClientMessage::Move { seq: 41, dir: Right, t: Some(RaceMs(1000)), race };
    assert_eq!((rig.take_actions(), rig.position()), (vec![Action::Send(next)], (4, 1)));
    assert_eq!(rig.take_events(), [Event::Joined]);
}

#[test]
fn attempts_back_off_and_end_once_the_seat_must_be_gone() {
    let mut rig = dropped_at(0);
    let mut attempts = Vec::new();
    for ms in (0..100_000).step_by(125) {
        if ms == 0 || rig.at(ms).take_actions().iter().any(is_connect) {
            attempts.push(ms);
            rig.session.handle_closed(rig.now, None);
        }
    }
    assert_eq!(attempts[..7], [0, 125, 375, 875, 1875, 3875, 5875]);
    assert_eq!((attempts.last(), rig.session.status()), (Some(&81_875), Status::Ended(Ending::Lost)));
}

#[test]
fn silence_shows_as_lag_and_then_counts_as_a_drop() {
    let mut rig = Rig::racing(CORRIDOR);
    rig.at(0).deaf = true;
    rig.at(1400);
    assert!(!rig.session.is_lagging(rig.now));
    assert!(rig.session.is_lagging(rig.origin + Duration::from_millis(1600)));
    assert_eq!(rig.at(4900).session.status(), Status::Online);
    assert_eq!(rig.at(5000).session.status(), Status::Reconnecting);
}

#[test]
fn a_final_close_code_is_not_retried() {
    let endings = [Ending::Incompatible, Ending::SeatTaken, Ending::Kicked, Ending::RoomClosed];
    for (code, ending) in (4000..).zip(endings) {
        let mut rig = Rig::racing(CORRIDOR);
        rig.session.handle_closed(rig.now, Some(CloseCode(code)));
        assert_eq!(rig.at(60_000).take_actions(), [Action::Disconnect]);
        assert_eq!(rig.session.status(), Status::Ended(ending));
    }
}

#[test]
fn a_lost_seat_becomes_a_fresh_join_and_a_lost_room_the_end() {
    let mut rig = dropped_at(0);
    rig.hear(error("no_such_seat"));
    assert!(matches!(rig.take_actions()[..], [Action::Send(ClientMessage::Join { seat: None, .. })]));
    rig.hear(error("no_such_room"));
    assert_eq!(rig.session.status(), Status::Ended(Ending::RoomClosed));
}

#[test]
fn a_busy_server_is_tried_again_when_it_says() {
    let mut rig = dropped_at(0);
    rig.hear(json!({"type": "error", "code": "rate_limited", "message": "Wait.", "retry_ms": 3000}));
    assert!(!rig.at(2999).take_actions().iter().any(is_connect));
    assert!(rig.at(3000).take_actions().iter().any(is_connect));
}

#[test]
fn an_error_ends_the_session_only_before_joining() {
    let mut rig = Rig::dialling();
    rig.hear(error("room_full"));
    assert!(matches!(rig.session.status(), Status::Ended(Ending::Refused(_))));
    let mut rig = Rig::racing(CORRIDOR);
    rig.hear(error("not_host"));
    assert_eq!(rig.session.status(), Status::Online);
    assert!(matches!(rig.take_events()[..], [Event::Refused(_)]));
}

#[test]
fn a_redirect_is_followed_but_not_in_circles() {
    let mut rig = Rig::dialling();
    let redirect = json!({"type": "redirect", "url": "wss://two.example/race/ws"});
    rig.hear(redirect.clone());
    assert_eq!(rig.take_actions().last(), Some(&Action::Connect("https://two.example/race".parse().unwrap())));
    for _ in 0..4 {
        rig.hear(redirect.clone());
    }
    assert_eq!(rig.session.status(), Status::Ended(Ending::Unreachable));
}

#[test]
fn a_session_that_keeps_trying_waits_no_longer_and_comes_back_as_a_newcomer() {
    let mut rig = Rig::dialling_with(resume_entry(), Session::keep_trying);
    rig.enter();
    rig.drop_connection(None).drop_connection(None);
    for attempt in 1..=1000 {
        assert!(rig.at(attempt * 2000).take_actions().iter().any(is_connect), "attempt {attempt}");
        rig.session.handle_closed(rig.now, None);
    }
    rig.at(2_002_000).take_actions();
    rig.hear(error("no_such_seat"));
    assert!(matches!(rig.take_actions()[..], [Action::Send(ClientMessage::Join { seat: None, .. })]));
    assert_eq!(rig.session.status(), Status::Reconnecting);
}

#[test]
fn a_first_socket_that_fails_is_tried_twice_more_by_a_session_that_keeps_trying() {
    for entry in [resume_entry(), Entry::Onlook { room: "ABCDEF".parse().unwrap() }] {
        let mut rig = Rig::dialling_with(entry, Session::keep_trying);
        for ms in [400, 800] {
            assert_eq!(rig.drop_connection(None).session.status(), Status::Connecting);
            assert!(rig.at(ms).take_actions().iter().any(|action| matches!(action, Action::Connect(_))));
        }
        assert_eq!(rig.drop_connection(None).session.status(), Status::Ended(Ending::Unreachable));
    }
}

#[test]
fn an_onlooker_has_no_seat_and_joins_anew_after_a_drop() {
    let mut rig = Rig::dialling_with(Entry::Onlook { room: "ABCDEF".parse().unwrap() }, |session| session);
    let join = ClientMessage::Join { room: "ABCDEF".into(), seat: None, watch: Some(true), onlooker: Some(true) };
    for _ in 0..2 {
        rig.enter();
        assert_eq!((rig.take_actions().pop(), rig.session.seat()), (Some(Action::Send(join.clone())), None));
        rig.drop_connection(None);
    }
}

#[test]
fn a_server_that_said_it_was_stopping_has_stopped_if_the_next_attempt_fails() {
    let failures: [fn(&mut Rig); 3] =
        [|rig| rig.session.handle_closed(rig.now, None), |rig| rig.hear(error("no_such_room")), |rig| _ = rig.at(5000)];
    for fail in failures {
        let mut rig = Rig::in_lobby();
        assert_eq!(rig.drop_connection(Some(CloseCode::GOING_AWAY)).session.status(), Status::Reconnecting);
        fail(&mut rig);
        assert_eq!(rig.session.status(), Status::Ended(Ending::ServerStopped));
    }
}

#[test]
fn a_close_from_a_reloading_proxy_is_forgotten_once_the_player_is_back() {
    let mut rig = Rig::in_lobby();
    rig.drop_connection(Some(CloseCode::GOING_AWAY)).enter();
    assert_eq!(rig.drop_connection(None).drop_connection(None).session.status(), Status::Reconnecting);
}
