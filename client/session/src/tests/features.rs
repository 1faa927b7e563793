use mazerace_protocol::{ErrorCode, feature};

use super::*;
use crate::{Ending, Status};

fn welcomed() -> Rig {
    let mut rig = Rig::dialling_with(resume_entry(), |session| session.with_features(&[feature::RESULTS, "other"]));
    rig.session.handle_connected();
    rig.hear(json!({"type": "welcome", "protocol": 1}));
    rig
}

fn with_results_enabled() -> Rig {
    let mut rig = welcomed();
    rig.hear(json!({"type": "enabled", "features": ["results"]}));
    rig
}

fn joined(seat: &str) -> Value {
    json!({"type": "joined", "room": "ABCDEF", "you": 1, "seat": seat})
}

fn results(race: &str) -> Value {
    json!({"type": "results", "race": race, "round": 1, "rows": CORRIDOR, "standings": []})
}

fn requests_on_arriving(rig: &mut Rig, seat: &str, phase: &str) -> usize {
    [joined(seat), room(phase), room("lobby")].into_iter().for_each(|message| rig.hear(message));
    rig.take_actions().into_iter().filter(|action| *action == Action::Send(ClientMessage::GetResults)).count()
}

#[test]
fn features_are_asked_for_between_each_hello_and_join() {
    use ClientMessage::{Enable, Hello, Join};
    let mut rig = with_results_enabled();
    assert_eq!(["results", "other"].map(|name| rig.session.has_feature(name)), [true, false]);
    for _ in 0..2 {
        let sent = rig.take_actions();
        assert!(matches!(
            sent[..],
            [.., Action::Send(Hello { .. }), Action::Send(Enable { .. }), Action::Send(Join { .. })]
        ));
        rig.hear(joined("seat"));
        rig.drop_connection(None).session.handle_connected();
    }
}

#[test]
fn an_older_servers_answer_is_hidden_and_a_later_error_is_not() {
    let mut rig = welcomed();
    rig.hear(error("bad_message"));
    assert_eq!(requests_on_arriving(&mut rig, "seat", "lobby"), 0);
    assert_eq!((rig.session.has_feature("results"), rig.take_events()), (false, vec![Event::Joined]));
    rig.hear(error("bad_message"));
    assert!(matches!(rig.take_events()[..], [Event::Refused(_)]));
}

#[test]
fn an_error_that_answers_the_join_still_ends_the_session() {
    let code_after = |errors: &[&str]| {
        let mut rig = welcomed();
        errors.iter().for_each(|code| rig.hear(error(code)));
        let Status::Ended(Ending::Refused(failure)) = rig.session.status() else { panic!("not refused") };
        failure.code
    };
    assert_eq!(code_after(&["bad_message", "room_full"]), ErrorCode::RoomFull);
    assert_eq!(code_after(&["bad_message", "bad_message"]), ErrorCode::BadMessage);
    assert_eq!(code_after(&["server_full"]), ErrorCode::ServerFull);
}

#[test]
fn results_are_asked_for_once_on_arriving_in_a_lobby_without_them() {
    assert_eq!(requests_on_arriving(&mut with_results_enabled(), "seat", "racing"), 0);
    let mut rig = with_results_enabled();
    assert_eq!(requests_on_arriving(&mut rig, "seat", "lobby"), 1);
    rig.hear(results("r1"));
    assert_eq!(requests_on_arriving(rig.drop_connection(None), "seat", "lobby"), 0);
    // Without the old seat, the server does not know which results were missed.
    assert_eq!(requests_on_arriving(rig.drop_connection(None), "another", "lobby"), 1);
}

#[test]
fn results_that_arrive_after_the_next_race_began_do_not_end_it() {
    let mut rig = Rig::racing(CORRIDOR);
    rig.hear(results("r0"));
    assert!(rig.session.running_race().is_some() && rig.session.results().is_none());
    assert_eq!(rig.take_events(), []);
}
