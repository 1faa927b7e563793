use super::*;

const LANE: &[&str] = &["S....1#...1.G"];
const WATCHER: ConnectionId = CAT;

fn foggy() -> TestRoom {
    TestRoom::racing(LANE, json!({ "fog": 2 }), &["Bob", "Watching"])
}

#[test]
fn a_step_reveals_what_is_new_to_its_racer_and_to_watchers_before_its_tick() {
    let mut room = foggy();
    assert_eq!(room.race(WATCHER).rows.rows(), ["S..??????????"]);
    room.send_moves(ANN, "r");
    let seen = ["reveal 3 0 [.]", "tick 0 [[1,1,0,1,1,0]]"];
    assert_eq!([room.events(ANN), room.events(WATCHER)], [seen, seen]);
    assert_eq!(room.events(BOB), seen[1..]);

    room.send_moves(BOB, "r");
    assert_eq!(room.events(BOB), ["reveal 3 0 [.]", "tick 0 [[2,1,0,1,1,0]]"]);
    assert_eq!(room.events(WATCHER), ["tick 0 [[2,1,0,1,1,0]]"]);
}

#[test]
fn a_racers_own_sight_is_not_held_with_the_tick() {
    let mut room = foggy();
    room.inner.set_tick_hold(Duration::from_millis(100));
    room.send_moves(BOB, "r");
    room.wait(100);
    room.send_moves(BOB, "l");
    room.forget_events();
    room.send_moves(ANN, "r");
    assert_eq!(room.events(ANN), ["reveal 3 0 [.]"]);
}

#[test]
fn the_far_end_of_a_portal_comes_into_sight_step_by_step() {
    let mut room = foggy();
    room.send_moves(ANN, "rrrrr");
    room.wait(400);
    for member in [ANN, WATCHER] {
        let reveals = Vec::from_iter(room.events(member).into_iter().filter(|event| event.starts_with("reveal")));
        let expected = ["5 0 [1]", "10 0 [1]", "6 0 [#]", "9 0 [.?.]", "8 0 [.???G]", "7 0 [.]"];
        assert_eq!(reveals[2..], expected.map(|patch| format!("reveal {patch}")));
    }
}

#[test]
fn someone_who_arrives_mid_race_gets_only_what_they_may_know() {
    let mut room = foggy();
    room.send_moves(ANN, "rrr");
    room.send_moves(BOB, "r");
    room.wait(200);
    let (bob, newcomer) = (room.resume(BOB).unwrap(), room.join("Dan"));
    assert_eq!(room.race(bob).rows.rows(), ["S...?????????"]);
    assert_eq!(room.race(newcomer).rows.rows(), ["S....1????1??"]);
}

#[test]
fn a_racer_who_is_done_sees_no_more_until_the_results() {
    let mut room = foggy();
    room.command(BOB, "give_up");
    room.send_moves(ANN, "rrrrrrr");
    room.wait(600);
    assert!(!room.events(BOB).iter().any(|event| event.starts_with("reveal")));
    assert_eq!(room.results(BOB).rows.rows(), LANE);
}

#[test]
fn the_seed_is_kept_back_until_the_results() {
    let maze = json!({ "kind": "generated", "seed": 987_654_321 });
    let mut room = TestRoom::racing(LANE, json!({ "fog": 2, "maze": maze }), &["Bob"]);
    assert!(!room.messages(BOB).iter().any(|message| message.encode().contains("987654321")));
    room.command(ANN, "end");
    assert_eq!(room.results(BOB).seed.unwrap().get(), 987_654_321);
}

#[test]
fn the_room_says_that_there_is_a_seed_without_giving_it_away() {
    for (maze, seeded) in [(json!({ "kind": "easy", "seed": 7 }), true), (json!({ "kind": "easy" }), false)] {
        let state = TestRoom::new(LANE, json!({ "fog": 4, "maze": maze })).last_room(ANN);
        assert_eq!((state.seeded, state.settings.maze.seed()), (seeded, None));
    }
}

#[test]
fn only_the_host_is_shown_the_id_of_an_upload_under_fog() {
    let playlist = json!([{ "fog": 2 }, { "maze": { "kind": "uploaded", "id": "later" }, "fog": 2 }]);
    let mut room = TestRoom::racing(CORRIDOR, json!({ "playlist": playlist }), &["Bob", "Onlooker"]);
    for guest in [BOB, CAT] {
        let seen = format!("{:?}", room.messages(guest));
        assert!(!seen.contains("drawn") && !seen.contains("later"), "{seen}");
    }
    assert_eq!(room.last_room(ANN).settings, *room.inner.settings());
    room.command(ANN, "leave");
    room.wait(200);
    assert_eq!(room.last_room(BOB).settings, *room.inner.settings());
}
