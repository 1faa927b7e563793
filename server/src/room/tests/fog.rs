use super::*;

const LANE: &[&str] = &["S....1#...1.G"];
const WATCHER: Who = CAT;

fn foggy() -> Table {
    Table::racing(LANE, json!({ "fog": 2 }), &["Bob", "Watching"])
}

#[test]
fn a_step_reveals_what_is_new_to_its_racer_and_to_watchers_before_its_tick() {
    let mut table = foggy();
    assert_eq!(table.race(WATCHER).rows.rows(), ["S..??????????"]);
    table.queue(ANN, "r");
    let seen = ["reveal 3 0 [.]", "tick 0 [[1,1,0,1,1,0]]"];
    assert_eq!([table.events(ANN), table.events(WATCHER)], [seen, seen]);
    assert_eq!(table.events(BOB), seen[1..]);

    table.queue(BOB, "r");
    assert_eq!(table.events(BOB), ["reveal 3 0 [.]", "tick 0 [[2,1,0,1,1,0]]"]);
    assert_eq!(table.events(WATCHER), ["tick 0 [[2,1,0,1,1,0]]"]);
}

#[test]
fn a_racers_own_sight_is_not_held_with_the_tick() {
    let mut table = foggy();
    table.room.set_tick_hold(Duration::from_millis(50));
    table.queue(BOB, "r");
    table.wait(100);
    table.queue(BOB, "l");
    table.forget_events();
    table.queue(ANN, "r");
    assert_eq!(table.events(ANN), ["reveal 3 0 [.]"]);
}

#[test]
fn a_portal_shows_its_far_end_only() {
    let mut table = foggy();
    table.queue(ANN, "rrrrr");
    table.wait(400);
    assert_eq!(table.events(ANN)[8..], ["reveal 8 0 [..1.G]", "tick 400 [[1,10,0,5,5,0]]"]);
}

#[test]
fn someone_who_arrives_mid_race_gets_only_what_they_may_know() {
    let mut table = foggy();
    table.queue(ANN, "rrr");
    table.queue(BOB, "r");
    table.wait(200);
    let (bob, newcomer) = (table.resume(BOB).unwrap(), table.join("Dan"));
    assert_eq!(table.race(bob).rows.rows(), ["S...?????????"]);
    assert_eq!(table.race(newcomer).rows.rows(), ["S....1???????"]);
}

#[test]
fn a_racer_who_is_done_sees_no_more_until_the_results() {
    let mut table = foggy();
    table.say(BOB, "give_up");
    table.queue(ANN, "rrrrrrr");
    table.wait(600);
    assert!(!table.events(BOB).iter().any(|event| event.starts_with("reveal")));
    assert_eq!(table.results(BOB).rows.rows(), LANE);
}

#[test]
fn the_seed_is_kept_back_until_the_results() {
    let maze = json!({ "kind": "generated", "seed": 987_654_321 });
    let mut table = Table::racing(LANE, json!({ "fog": 2, "maze": maze }), &["Bob"]);
    assert!(!table.messages(BOB).iter().any(|message| message.encode().contains("987654321")));
    table.say(ANN, "end");
    assert_eq!(table.results(BOB).seed.unwrap().get(), 987_654_321);
}

#[test]
fn the_room_says_that_there_is_a_seed_without_giving_it_away() {
    for (maze, seeded) in [(json!({ "kind": "easy", "seed": 7 }), true), (json!({ "kind": "easy" }), false)] {
        let room = Table::new(LANE, json!({ "fog": 4, "maze": maze })).last_room(ANN);
        assert_eq!((room.seeded, room.settings.maze.seed()), (seeded, None));
    }
}
