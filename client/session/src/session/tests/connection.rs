use mazerace_maze::Direction::Right;
use mazerace_protocol::{CloseCode, RaceMs};

use super::*;
use crate::{Ending, Status};

fn is_connect(action: &Action) -> bool {
    matches!(action, Action::Connect(_))
}

fn dropped_at(ms: u64) -> Rig {
    let mut rig = Rig::racing(CORRIDOR);
    rig.press(Right).at(ms).hear(tick(2, 1, 1, 1));
    rig.session.handle_closed(rig.now, None);
    rig.at(ms).take_actions();
    rig
}

fn error(code: &str) -> Value {
    json!({"type": "error", "code": code, "message": "No."})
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
fn a_final_close_code_is_not_fought() {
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
fn a_refusal_ends_an_entry_but_not_a_stay() {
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
    (0..4).for_each(|_| rig.hear(redirect.clone()));
    assert_eq!(rig.session.status(), Status::Ended(Ending::Unreachable));
}
