use super::*;

#[test]
fn the_race_starts_when_every_connected_racer_is_ready_and_that_clears_the_flags() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    let [bob, cat, _] = ["Bob", "Cat", "Watching"].map(|name| room.join(name));
    room.ready(ANN);
    room.ready(bob);
    assert!(room.inner.is_between_races());
    room.forget_events();
    room.drop_connection(cat);
    assert_eq!(room.events_with_room(bob), ["room", "race"]);
    assert_eq!(room.race(bob).racers, [PlayerId(1), PlayerId(2)]);
    let state = room.last_room(bob);
    assert!(state.phase == Phase::Racing && !state.players.iter().any(|player| player.ready));
}

#[test]
fn a_drop_clears_the_flag_and_nothing_starts_while_the_host_is_away() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    room.join("Bob");
    room.ready(ANN);
    room.drop_connection(ANN);
    room.ready(BOB);
    room.resume(ANN).unwrap();
    assert!(room.inner.is_between_races() && !room.inner.state().players[0].ready);
}

#[test]
fn a_watching_host_starts_by_hand_and_needs_a_racer() {
    let mut room = TestRoom::with(CORRIDOR, json!({}), "Watching", RoomLimits::DEFAULT);
    room.command(ANN, "start");
    assert_eq!(room.events(ANN), ["joined 1", "error wrong_phase"]);
    room.join("Bob");
    room.ready(BOB);
    room.ready(ANN);
    assert!(room.inner.is_between_races());
    room.start();
    assert_eq!(room.race(ANN).racers, [PlayerId(2)]);
}

#[test]
fn commands_in_the_wrong_phase_change_nothing() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    room.command(ANN, "end");
    room.command(ANN, "give_up");
    assert_eq!(room.events(ANN), ["joined 1", "error wrong_phase", "error wrong_phase"]);
    room.start();
    room.command(ANN, "start");
    room.send(ANN, json!({ "type": "configure", "settings": { "step_ms": 50 } }));
    assert_eq!(room.events_with_room(ANN), ["error wrong_phase"; 2]);
}

#[test]
fn configure_keeps_what_it_leaves_out_and_a_bad_one_changes_nothing() {
    let mut room = TestRoom::new(CORRIDOR, json!({ "fog": 3 }));
    room.join("Bob");
    room.forget_events();
    for settings in [json!({ "step_ms": 50 }), json!({ "rounds": 2, "fog": 1 }), json!({ "max_racers": 1 })] {
        room.send(ANN, json!({ "type": "configure", "settings": settings }));
    }
    room.wait(250);
    assert_eq!(room.events(ANN), ["error bad_settings"; 2]);
    let settings = room.last_room(BOB).settings;
    assert_eq!((settings.step_ms, settings.fog, settings.rounds, settings.max_racers), (50, 3, 1, 64));
}

#[test]
fn a_maze_for_a_start_that_was_cancelled_is_dropped() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    room.held_requests = Some(Vec::new());
    for kind in ["start", "end", "start"] {
        room.command(ANN, kind);
    }
    let requests = room.held_requests.take().unwrap();
    room.answer(&requests[0]);
    assert_eq!(room.events(ANN), ["joined 1"]);
    room.answer(&requests[1]);
    assert_eq!(room.events(ANN), ["race"]);
}

#[test]
fn a_maze_that_cannot_be_raced_is_reported_once_to_the_host() {
    let mut room = TestRoom::new(&["S#G"], json!({}));
    room.ready(ANN);
    room.wait(60_000);
    assert_eq!(room.events(ANN), ["joined 1", "error bad_settings"]);
}

#[test]
fn no_race_starts_in_a_draining_room() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    room.inner.handle_drain();
    room.ready(ANN);
    room.command(ANN, "start");
    assert_eq!(room.events(ANN), ["joined 1", "error draining"]);
}

#[test]
fn starts_are_limited_by_the_bytes_that_they_cause_and_a_ready_room_starts_when_it_may() {
    let row = format!("SG{}", "#".repeat(510));
    let wall = "#".repeat(512);
    let rows: Vec<&str> = [row.as_str()].into_iter().chain([wall.as_str(); 3]).collect();
    let limits = RoomLimits { start_kib_per_s: NonZeroU32::new(4).unwrap(), ..RoomLimits::DEFAULT };
    for (guests, wait_ms) in [(0, 25_500), (1, 27_000)] {
        let mut room = TestRoom::with(&rows, json!({}), "Ann", limits);
        for _ in 0..guests {
            _ = room.join("Watching");
        }
        room.start();
        room.command(ANN, "end");
        room.command(ANN, "start");
        assert_eq!(room.events(ANN), ["results", &format!("error rate_limited {wait_ms}")]);
        room.ready(ANN);
        room.wait(wait_ms - 1);
        assert_eq!(room.events(ANN), NOTHING);
        room.wait(1);
        assert_eq!(room.events(ANN), ["race"]);
    }
}

#[test]
fn someone_who_restarts_ten_times_a_second_is_never_limited() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    for _ in 0..500 {
        room.start();
        room.wait(100);
        room.command(ANN, "end");
    }
}

#[test]
fn no_seed_means_a_new_maze_each_race_on_the_difficultys_board() {
    let mut room = TestRoom::racing(CORRIDOR, json!({ "maze": { "kind": "easy" } }), &[]);
    let first = room.race(ANN);
    room.command(ANN, "end");
    room.start();
    assert_ne!(room.race(ANN).rows, first.rows);
    assert_eq!((first.par_ms, first.boards), (RaceMs(6000), vec![first.course, "easy".parse().unwrap()]));
}
