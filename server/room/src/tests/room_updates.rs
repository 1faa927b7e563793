use mazerace_protocol::ServerMessage;

use super::*;

#[test]
fn a_flood_of_changes_keeps_watchers_within_the_budget_and_racers_up_to_date() {
    const WATCHERS: usize = 40;
    const SECONDS: usize = 20;
    let limits = RoomLimits { roster_kib_per_s: NonZeroU32::new(64).unwrap(), ..RoomLimits::DEFAULT };
    let mut room = TestRoom::with(CORRIDOR, json!({}), "Watching Ann", limits);
    room.join("Bob");
    let watchers: Vec<_> = (0..WATCHERS).map(|_| room.join("Watching")).collect();
    room.wait(60_000);
    let before = room.messages(watchers[0]).len();
    for step_ms in (20..).take(SECONDS * 5) {
        room.send(ANN, json!({ "type": "configure", "settings": { "step_ms": step_ms } }));
        room.wait(200);
        assert_eq!([ANN, BOB].map(|who| room.last_room(who).settings.step_ms), [step_ms; 2]);
    }
    let sent: Vec<_> = room.messages(watchers[0])[before..].iter().map(ServerMessage::encode).collect();
    let kib = sent.iter().map(|message| message.len()).sum::<usize>() * WATCHERS / 1024;
    assert!(sent.len() > 5 && kib < 64 * SECONDS * 3 / 2, "{} messages, {kib} KiB", sent.len());

    room.wait(3000);
    assert_eq!(room.last_room(watchers[0]), room.inner.state());
}

#[test]
fn racers_keep_to_the_budget_too_and_only_the_host_never_waits() {
    const RACERS: usize = 60;
    const SECONDS: usize = 40;
    let limits = RoomLimits { roster_kib_per_s: NonZeroU32::new(256).unwrap(), ..RoomLimits::DEFAULT };
    let mut room = TestRoom::with(CORRIDOR, json!({}), "Watching Ann", limits);
    let racers: Vec<_> = (0..RACERS).map(|number| room.join(&format!("{}{number}", "😀".repeat(18)))).collect();
    room.wait(60_000);
    let before = room.messages(racers[0]).len();
    for step_ms in (20..).take(SECONDS * 5) {
        room.send(ANN, json!({ "type": "configure", "settings": { "step_ms": step_ms } }));
        room.wait(200);
        assert_eq!(room.last_room(ANN).settings.step_ms, step_ms);
    }
    let kib = room.messages(racers[0])[before..].iter().map(|it| it.encode().len()).sum::<usize>() * RACERS / 1024;
    assert!((256 * SECONDS..256 * (SECONDS + 8)).contains(&kib), "{kib} KiB");

    room.wait(5000);
    assert_eq!(room.last_room(racers[0]), room.inner.state());
}
