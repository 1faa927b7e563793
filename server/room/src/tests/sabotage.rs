use mazerace_maze::{Maze, Point, Tile};
use mazerace_protocol::ServerMessage;
use serde_json::Value;

use super::*;

/// 14 steps along the top, 18 along the bottom.
const RING: &[&str] = &[
    "#################", //
    "#S.............G#",
    "#.#############.#",
    "#...............#",
    "#################",
];

fn placing(others: &[&str]) -> TestRoom {
    TestRoom::racing(RING, json!({ "sabotage_s": 10 }), others)
}

fn place(room: &mut TestRoom, who: ConnectionId, walls: Value) -> Vec<String> {
    room.send(who, json!({ "type": "place", "walls": walls }));
    room.events(who)
}

fn top_row(room: &TestRoom, who: ConnectionId) -> String {
    room.race(who).rows.rows().swap_remove(1)
}

#[test]
fn the_more_racers_the_fewer_walls_each() {
    for (racers, wanted) in [(2, 4), (3, 3), (4, 3), (5, 2), (10, 2), (11, 1)] {
        let room = placing(&vec!["Bob"; racers - 1]);
        let Some(ServerMessage::Placing(build)) = room.messages(ANN).last() else { panic!("no build") };
        assert_eq!((build.walls_each, build.ends_in_ms), (wanted, RaceMs(10_000)));
        assert_eq!(room.last_room(ANN).phase, Phase::Racing);
    }
}

#[test]
fn walls_need_floor_and_must_leave_a_way_through() {
    let mut room = placing(&["Bob", "Watching"]);
    for walls in [json!([[0, 0]]), json!([[1, 1]]), json!([[99, 1]]), json!([[5, 1], [5, 3]]), json!(vec![[5, 1]; 5])] {
        assert_eq!(place(&mut room, ANN, walls), ["error bad_place"]);
    }
    assert_eq!(place(&mut room, ANN, json!([[5, 1], [5, 1]])), ["placed [[5,1]]"]);
    assert_eq!(place(&mut room, BOB, json!([[5, 3]])), ["error bad_place"]);
    assert_eq!(place(&mut room, BOB, json!([[5, 1]])), ["placed [[5,1]]"]);
    assert_eq!(place(&mut room, BOB, json!([])), ["placed []"]);
    assert_eq!(place(&mut room, ANN, json!([[5, 3]])), ["placed [[5,3]]"]);
    assert_eq!(place(&mut room, CAT, json!([[6, 3]])), ["error wrong_phase"]);
}

#[test]
fn placing_is_limited_to_ten_at_once() {
    let mut room = placing(&[]);
    let answers: Vec<_> = (0..11).flat_map(|_| place(&mut room, ANN, json!([]))).collect();
    assert_eq!(answers[9..], ["placed []", "error rate_limited 200"]);
}

#[test]
fn the_race_follows_a_second_after_the_last_connected_person_is_done() {
    let mut room = placing(&["Bob", "Cat", "A bot"]);
    place(&mut room, ANN, json!([[5, 1], [6, 1], [7, 1]]));
    room.wait(2000);
    place(&mut room, BOB, json!([[5, 1], [6, 1], [7, 1]]));
    room.drop_connection(CAT);
    room.wait(999);
    assert_eq!(room.events(ANN), NOTHING);
    room.wait(1);
    assert_eq!(room.race(ANN).racers.len(), 4);
}

#[test]
fn a_rivals_wall_is_sent_only_to_those_who_come_near_and_to_watchers() {
    let mut room = placing(&["Bob", "Watching"]);
    place(&mut room, ANN, json!([[12, 1]]));
    room.wait(10_000);
    let rows = [ANN, BOB, CAT].map(|who| top_row(&room, who));
    assert_eq!(rows, ["#S..........#..G#", RING[1], RING[1]]);
    assert_eq!((room.race(BOB).par_ms, room.race(BOB).boards.len()), (RaceMs(1400), 1));

    room.send_moves(BOB, "rrrrrrr");
    let reveals = |room: &mut TestRoom| {
        [ANN, BOB, CAT].map(|who| room.events(who).iter().filter(|event| *event == "reveal 12 1 [#]").count())
    };
    room.wait(599);
    assert_eq!(reveals(&mut room), [0, 0, 0]);
    room.wait(1);
    assert_eq!(reveals(&mut room), [0, 1, 1]);

    let bob = room.resume(BOB).unwrap();
    assert_eq!(
        (room.race(bob).found_walls, room.race(ANN).own_walls),
        (vec![Point::new(12, 1)], vec![Point::new(12, 1)])
    );
    room.command(ANN, "end");
    assert_eq!(json!(room.results(bob).walls), json!([{ "id": 1, "x": 12, "y": 1 }]));
}

#[test]
fn a_wall_in_sight_of_the_start_is_revealed_at_once() {
    let mut room = placing(&["Bob"]);
    place(&mut room, ANN, json!([[5, 1]]));
    room.wait(10_000);
    assert_eq!(room.events(BOB), ["race", "reveal 5 1 [#]"]);
}

#[test]
fn newcomers_watch_a_resumed_seat_keeps_its_walls_and_a_leaver_takes_theirs() {
    let mut room = placing(&["Bob"]);
    place(&mut room, ANN, json!([[9, 1]]));
    place(&mut room, BOB, json!([[10, 1]]));
    let cat = room.join("Cat");
    assert_eq!(room.events(cat), ["joined 3", "build"]);
    let ann = room.resume(ANN).unwrap();
    assert_eq!(room.events(ann), ["joined 1", "build", "placed [[9,1]]"]);
    room.command(BOB, "leave");
    room.wait(10_000);
    room.command(ann, "end");
    assert_eq!((room.race(cat).racers, room.results(cat).walls.len()), (vec![PlayerId(1)], 1));
}

#[test]
fn ending_it_gives_no_results_and_spends_nothing() {
    let mut room = TestRoom::racing(RING, json!({ "sabotage_s": 10, "rounds": 2, "maze": { "kind": "daily" } }), &[]);
    room.command(ANN, "end");
    room.wait(20_000);
    assert_eq!(room.events(ANN), NOTHING);
    assert_eq!((room.last_room(ANN).phase, room.last_room(ANN).round, room.saves.len()), (Phase::Lobby, 1, 0));
}

#[test]
fn an_upload_that_is_too_large_does_not_start() {
    let row = format!("S{}G", ".".repeat(100));
    let mut room = TestRoom::new(&[&row], json!({ "sabotage_s": 3 }));
    room.command(ANN, "start");
    assert_eq!(room.events(ANN), ["joined 1", "error bad_settings"]);
}

/// Perfect bots take a shortest way by what they know, so any extra step is the work of a hidden wall.
#[test]
fn hidden_walls_change_the_route_in_most_races() {
    const RACES: usize = 100;
    for (kind, bots) in [("easy", 2), ("easy", 4), ("medium", 2), ("medium", 4), ("medium", 12), ("hard", 4)] {
        let settings = json!({ "maze": { "kind": kind }, "sabotage_s": 3, "step_ms": 20 });
        let mut room = TestRoom::with(RING, settings, "Watching", RoomLimits::DEFAULT);
        for _ in 0..bots {
            room.send(ANN, json!({ "type": "add_bot", "strategy": "perfect", "speed": 100 }));
        }
        let (mut races_changed, mut routes_changed, mut extra_steps) = (0, 0, 0);
        for _ in 0..RACES {
            room.start();
            room.wait(60_000);
            let results = room.results(ANN);
            let detours = results.standings.iter().map(|standing| {
                assert!(standing.time_ms.is_some(), "a bot did not finish");
                let mut known = results.rows.clone();
                for wall in &results.walls {
                    known.set(wall.at(), Tile::Floor);
                }
                let own = results.walls.iter().filter(|wall| wall.id == standing.id);
                for wall in own {
                    known.set(wall.at(), Tile::Wall);
                }
                standing.steps as usize - Maze::new(known).unwrap().shortest_path().unwrap().len()
            });
            let detours: Vec<_> = detours.filter(|&steps| steps > 0).collect();
            races_changed += usize::from(!detours.is_empty());
            routes_changed += detours.len();
            extra_steps += detours.iter().sum::<usize>();
        }
        let (share, mean) = (100 * routes_changed / (bots * RACES), extra_steps / routes_changed);
        println!("{kind}, {bots} racers: {races_changed} of {RACES} races, {share}% of routes, {mean} steps each");
        assert!(races_changed >= RACES * 3 / 4 && share > 50, "{kind}, {bots} racers: {races_changed}, {share}%");
    }
}

#[test]
fn a_full_room_on_the_largest_maze_always_keeps_a_way_through() {
    let maze =
        json!({ "kind": "generated", "algorithm": "wilson", "width": 101, "height": 101, "braid": 30, "seed": 1 });
    let mut room = TestRoom::new(RING, json!({ "maze": maze, "sabotage_s": 60 }));
    for _ in 1..32 {
        _ = room.join("Bob");
    }
    for _ in 0..32 {
        room.send(ANN, json!({ "type": "add_bot", "strategy": "perfect" }));
    }
    room.start();
    let Some(ServerMessage::Placing(build)) = room.messages(ANN).last() else { panic!("no build") };
    let maze = Maze::new(build.rows.clone()).unwrap();
    let route = maze.route(&maze.shortest_path().unwrap());
    for (who, position) in (1..=32).map(ConnectionId).cycle().zip(&route) {
        room.send(who, json!({ "type": "place", "walls": [position.at] }));
    }
    room.wait(1000);
    room.command(ANN, "end");
    let results = room.results(ANN);
    let steps = Maze::new(results.rows).unwrap().shortest_path().unwrap().len();
    assert!(results.walls.len() > 32 && steps >= route.len(), "{} walls, {steps} steps", results.walls.len());
    assert_eq!(results.par_ms, RaceMs(100).times(steps));
}

#[test]
fn a_race_is_announced_as_the_maze_without_walls_and_its_results_as_the_true_one() {
    let plain = TestRoom::racing(RING, json!({ "step_ms": 1000, "time_limit_s": 0 }), &[]).race(ANN);
    let mut room = TestRoom::racing(RING, json!({ "step_ms": 1000, "sabotage_s": 10 }), &["Bob"]);
    place(&mut room, ANN, json!([[12, 1]]));
    room.wait(10_000);
    let late = room.join("Watching");
    for race in [room.race(BOB), room.race(late)] {
        assert_eq!((race.course, race.boards, race.par_ms), (plain.course.clone(), plain.boards.clone(), plain.par_ms));
    }
    room.command(ANN, "end");
    assert_eq!(room.results(BOB).par_ms, RaceMs(18_000));
    assert_ne!(room.results(BOB).course, plain.course);
}

#[test]
fn no_wall_seals_a_portals_exit_even_while_its_entrance_is_walled_off() {
    let rows = ["##########", "#S......G#", "#.####.###", "#1####1###", "##########"];
    let mut room = TestRoom::racing(&rows, json!({ "sabotage_s": 10 }), &["Bob"]);
    assert_eq!(place(&mut room, ANN, json!([[6, 2]])), ["error bad_place"]);
    assert_eq!(place(&mut room, BOB, json!([[1, 2], [6, 2]])), ["error bad_place"]);
    assert_eq!(place(&mut room, ANN, json!([[4, 1]])), ["placed [[4,1]]"]);
}

#[test]
fn whoever_is_back_while_walls_are_placed_races_and_a_stranger_watches() {
    let mut room = TestRoom::new(RING, json!({ "sabotage_s": 20 }));
    room.join("Bob");
    room.join("Cat");
    room.drop_connection(BOB);
    room.command(CAT, "leave");
    room.start();
    room.wait(4000);
    let bob = room.resume(BOB).unwrap();
    room.join("Cat");
    room.join("Stranger");
    room.forget_events();
    assert_eq!(place(&mut room, bob, json!([[12, 1]])), ["placed [[12,1]]"]);
    room.wait(16_000);
    assert_eq!(json!(room.race(bob).racers), json!([1, 2, 3]));
}
