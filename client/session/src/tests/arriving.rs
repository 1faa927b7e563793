use super::*;

fn welcomed() -> Rig {
    let mut rig = Rig::dialling_with(resume_entry(), |session| session);
    rig.session.handle_connected();
    rig.hear(json!({"type": "welcome", "protocol": 1}));
    rig
}

fn joined(seat: &str) -> Value {
    json!({"type": "joined", "room": "ABCDEF", "you": 1, "seat": seat})
}

fn results(race: &str) -> Value {
    json!({"type": "results", "race": race, "round": 1, "rows": CORRIDOR, "standings": []})
}

fn requests_on_arriving(rig: &mut Rig, seat: &str, phase: &str) -> usize {
    for message in [joined(seat), room(phase), room("lobby")] {
        rig.hear(message);
    }
    rig.take_actions().into_iter().filter(|action| *action == Action::Send(ClientMessage::GetResults)).count()
}

#[test]
fn compact_frames_are_asked_for_between_each_hello_and_join() {
    use ClientMessage::{Enable, Hello, Join};
    let mut rig = welcomed();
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
fn results_are_asked_for_once_on_arriving_in_a_lobby_without_them() {
    assert_eq!(requests_on_arriving(&mut welcomed(), "seat", "racing"), 0);
    let mut rig = welcomed();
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
