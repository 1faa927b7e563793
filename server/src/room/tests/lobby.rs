use super::*;

#[test]
fn the_race_starts_when_every_connected_racer_is_ready_and_that_clears_the_flags() {
    let mut table = Table::new(CORRIDOR, json!({}));
    let [bob, cat, _] = ["Bob", "Cat", "Watching"].map(|name| table.join(name));
    table.ready(ANN);
    table.ready(bob);
    assert!(table.room.is_between_races());
    table.forget_events();
    table.drop_connection(cat);
    assert_eq!(table.events_with_room(bob), ["room", "race"]);
    assert_eq!(table.race(bob).racers, [PlayerId(1), PlayerId(2)]);
    let room = table.last_room(bob);
    assert!(room.phase == Phase::Racing && !room.players.iter().any(|player| player.ready));
}

#[test]
fn a_drop_clears_the_flag_and_nothing_starts_while_the_host_is_away() {
    let mut table = Table::new(CORRIDOR, json!({}));
    table.join("Bob");
    table.ready(ANN);
    table.drop_connection(ANN);
    table.ready(BOB);
    table.resume(ANN).unwrap();
    assert!(table.room.is_between_races() && !table.room.state().players[0].ready);
}

#[test]
fn a_watching_host_starts_by_hand_and_needs_a_racer() {
    let mut table = Table::with(CORRIDOR, json!({}), "Watching", &Limits::default());
    table.say(ANN, "start");
    assert_eq!(table.events(ANN), ["joined 1", "error wrong_phase"]);
    table.join("Bob");
    table.ready(BOB);
    table.ready(ANN);
    assert!(table.room.is_between_races());
    table.start();
    assert_eq!(table.race(ANN).racers, [PlayerId(2)]);
}

#[test]
fn commands_in_the_wrong_phase_change_nothing() {
    let mut table = Table::new(CORRIDOR, json!({}));
    table.say(ANN, "end");
    table.say(ANN, "give_up");
    assert_eq!(table.events(ANN), ["joined 1", "error wrong_phase", "error wrong_phase"]);
    table.start();
    table.say(ANN, "start");
    table.send(ANN, json!({ "type": "configure", "settings": { "step_ms": 50 } }));
    assert_eq!(table.events_with_room(ANN), ["error wrong_phase"; 2]);
}

#[test]
fn configure_keeps_what_it_leaves_out_and_a_bad_one_changes_nothing() {
    let mut table = Table::new(CORRIDOR, json!({ "fog": 3 }));
    table.join("Bob");
    table.forget_events();
    for settings in [json!({ "step_ms": 50 }), json!({ "rounds": 2, "fog": 1 }), json!({ "max_racers": 1 })] {
        table.send(ANN, json!({ "type": "configure", "settings": settings }));
    }
    table.wait(250);
    assert_eq!(table.events(ANN), ["error bad_settings"; 2]);
    let settings = table.last_room(BOB).settings;
    assert_eq!((settings.step_ms, settings.fog, settings.rounds, settings.max_racers), (50, 3, 1, 64));
}

#[test]
fn a_maze_for_a_start_that_was_called_off_is_dropped() {
    let mut table = Table::new(CORRIDOR, json!({}));
    table.held_draws = Some(Vec::new());
    for kind in ["start", "end", "start"] {
        table.say(ANN, kind);
    }
    let requests = table.held_draws.take().unwrap();
    table.answer(&requests[0]);
    assert_eq!(table.events(ANN), ["joined 1"]);
    table.answer(&requests[1]);
    assert_eq!(table.events(ANN), ["race"]);
}

#[test]
fn a_maze_that_cannot_be_raced_is_reported_once_to_the_host() {
    let mut table = Table::new(&["S#G"], json!({}));
    table.ready(ANN);
    table.wait(60_000);
    assert_eq!(table.events(ANN), ["joined 1", "error bad_settings"]);
}

#[test]
fn no_race_starts_in_a_draining_room() {
    let mut table = Table::new(CORRIDOR, json!({}));
    table.room.handle_drain();
    table.ready(ANN);
    table.say(ANN, "start");
    assert_eq!(table.events(ANN), ["joined 1", "error draining"]);
}

#[test]
fn starts_are_limited_by_the_bytes_that_they_cause_and_a_ready_room_starts_when_it_may() {
    let row = format!("SG{}", "#".repeat(510));
    let wall = "#".repeat(512);
    let rows: Vec<&str> = [row.as_str()].into_iter().chain([wall.as_str(); 3]).collect();
    let limits = Limits { start_kib_per_s: NonZeroU32::new(4).unwrap(), ..Limits::default() };
    for (guests, wait_ms) in [(0, 25_250), (1, 26_250)] {
        let mut table = Table::with(&rows, json!({}), "Ann", &limits);
        (0..guests).for_each(|_| _ = table.join("Watching"));
        table.start();
        table.say(ANN, "end");
        table.say(ANN, "start");
        assert_eq!(table.events(ANN), ["results", &format!("error rate_limited {wait_ms}")]);
        table.ready(ANN);
        table.wait(wait_ms - 1);
        assert_eq!(table.events(ANN), NOTHING);
        table.wait(1);
        assert_eq!(table.events(ANN), ["race"]);
    }
}

#[test]
fn someone_who_restarts_ten_times_a_second_is_never_limited() {
    let mut table = Table::new(CORRIDOR, json!({}));
    for _ in 0..500 {
        table.start();
        table.wait(100);
        table.say(ANN, "end");
    }
}

#[test]
fn no_seed_means_a_new_maze_each_race_on_the_difficultys_board() {
    let mut table = Table::racing(CORRIDOR, json!({ "maze": { "kind": "easy" } }), &[]);
    let first = table.race(ANN);
    table.say(ANN, "end");
    table.start();
    assert_ne!(table.race(ANN).rows, first.rows);
    assert_eq!((first.par_ms, first.boards), (RaceMs(6000), vec![first.course, "easy".parse().unwrap()]));
}

#[test]
fn a_daily_start_of_any_kind_is_recorded_for_its_racers() {
    for (step_ms, boards) in [(100, 2), (20, 1)] {
        let settings = json!({ "maze": { "kind": "daily" }, "step_ms": step_ms });
        let table = Table::racing(CORRIDOR, settings, &["Bob", "Watching"]);
        let [Save::DailyStart { day, race, players }] = &table.saves[..] else { panic!("{:?}", table.saves) };
        assert_eq!((&*day.to_string(), race, players.len()), ("2030-06-01", &table.race(ANN).race, 2));
        assert_eq!(table.race(ANN).boards.len(), boards);
        assert_eq!(table.race(ANN).seed, Some(mazerace_maze::daily_seed(2030, 6, 1)));
    }
}
