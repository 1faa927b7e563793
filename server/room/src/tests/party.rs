//! Head starts, teams, scoring, playlists, emotes, and calling a race off.

use mazerace_protocol::Team;

use super::*;

/// Each finishes with their first step at that time. Then the race is ended.
fn finish(room: &mut TestRoom, first_steps: &[(ConnectionId, u64)]) {
    let mut time = 0;
    for &(who, at) in first_steps {
        room.wait(at - std::mem::replace(&mut time, at));
        room.send_moves(who, "rrr");
    }
    room.wait(300);
    room.command(ANN, "end");
}

fn teams(room: &TestRoom) -> Vec<u32> {
    room.inner.state().players.iter().map(|player| player.team.map_or(0, |Team(team)| team)).collect()
}

fn set_team(room: &mut TestRoom, who: ConnectionId, team: u32, id: Option<u32>) -> Vec<String> {
    room.forget_events();
    room.send(who, json!({ "type": "set_team", "team": team, "id": id }));
    room.events(who)
}

#[test]
fn a_leader_waits_three_quarters_of_a_lead_that_does_not_count_waits() {
    let mut room = TestRoom::racing(CORRIDOR, json!({ "head_starts": true, "time_limit_s": 100 }), &["Bob", "Cat"]);
    finish(&mut room, &[(ANN, 0), (BOB, 2001)]);
    room.forget_events();
    room.command(ANN, "start");
    assert_eq!((room.events(ANN).len(), room.events(BOB)), (2, vec!["race".to_owned()]));
    let race = room.race(ANN);
    assert_eq!((race.waits, race.closes_ms), (vec![(PlayerId(1), RaceMs(1500))], RaceMs(101_500)));
    assert_eq!((race.resume.unwrap().free_ms, room.race(BOB).resume), (RaceMs(1500), None));

    finish(&mut room, &[(ANN, 0), (BOB, 400), (CAT, 40_000)]);
    assert_eq!(room.standings(ANN), ["1. Bob 700", "2. Ann 1800", "3. Cat 40300"]);
    assert_eq!(room.results(ANN).standings[1].wait_ms, Some(RaceMs(1500)));
    room.start();
    assert_eq!(json!(room.race(CAT).waits), json!([[1, 20_000], [2, 19_800]]));
    finish(&mut room, &[(ANN, 0), (CAT, 400), (BOB, 20_000)]);
    room.start();
    assert_eq!(json!(room.race(CAT).waits), json!([[1, 300], [2, 150]]));
}

#[test]
fn someone_who_did_not_finish_counts_as_running_the_rest_from_when_they_stopped() {
    let mut room = TestRoom::racing(CORRIDOR, json!({ "head_starts": true }), &["Bob", "Cat", "Idle"]);
    room.send_moves(ANN, "rrr");
    room.send_moves(BOB, "r");
    room.send_moves(CAT, "rr");
    room.wait(1000);
    room.command(CAT, "give_up");
    room.wait(3100);
    room.command(ANN, "end");
    room.start();
    // Bob counts as 4,300 ms, Cat as 1,100 and Ann took 300.
    assert_eq!(json!(room.race(BOB).waits), json!([[1, 3000], [3, 2400]]));
}

#[test]
fn equal_teams_add_up_and_a_smaller_one_is_scaled_half_up() {
    let gains = |others: &[&str]| {
        let mut room = TestRoom::racing(CORRIDOR, json!({ "teams": 2 }), others);
        finish(&mut room, &Vec::from_iter((0..=others.len() as u64).map(|n| (ConnectionId(n + 1), n * 10))));
        Vec::from_iter(room.results(ANN).teams.iter().map(|row| (row.racers, row.gained)))
    };
    assert_eq!(gains(&["Bob", "Cat", "Dan"]), [(2, 10 + 4), (2, 6 + 3)]);
    assert_eq!(gains(&["Bob", "Cat", "Dan", "Eve"]), [(3, 10 + 4 + 2), (2, 14)]);
}

#[test]
fn a_bot_waits_too_and_does_not_hurry_afterwards() {
    let mut room = TestRoom::new(CORRIDOR, json!({ "head_starts": true }));
    room.send(ANN, json!({ "type": "add_bot", "speed": 50 }));
    for wanted in [600, 1500] {
        room.start();
        finish(&mut room, &[(ANN, 1500)]);
        assert_eq!(room.results(ANN).standings[0].time_ms, Some(RaceMs(wanted)));
    }
}

#[test]
fn the_field_scores_by_racers_beaten_and_those_left_are_listed_nearest_first() {
    let mut room = TestRoom::racing(CORRIDOR, json!({ "scoring": "field" }), &["Bob", "Cat", "Dan", "Eve"]);
    room.send_moves(ConnectionId(5), "rr");
    finish(&mut room, &[(ANN, 0), (BOB, 0), (CAT, 10)]);
    let rows: Vec<_> = room.results(ANN).standings.iter().map(|row| json!([row.id, row.gained, row.left])).collect();
    assert_eq!(json!(rows), json!([[1, 4, null], [2, 4, null], [3, 3, null], [5, 0, 1], [4, 0, 3]]));
}

#[test]
fn the_cup_lists_a_leader_who_missed_the_last_round() {
    let mut room = TestRoom::racing(CORRIDOR, json!({ "rounds": 2 }), &["Bob"]);
    finish(&mut room, &[(BOB, 0)]);
    room.command(BOB, "leave");
    room.start();
    finish(&mut room, &[]);
    let results = room.results(ANN);
    let cup: Vec<_> = results.cup.iter().map(|row| (&*row.name, row.points)).collect();
    assert_eq!((cup, results.round, results.rounds), (vec![("Bob", 10), ("Ann", 0)], 2, 2));
}

#[test]
fn newcomers_go_to_the_smallest_team_and_a_change_deals_again() {
    let mut room = TestRoom::new(CORRIDOR, json!({ "teams": 2 }));
    for name in ["Bob", "Cat", "Watching"] {
        _ = room.join(name);
    }
    set_team(&mut room, CAT, 2, None);
    room.join("Eve");
    assert_eq!(teams(&room), [1, 2, 2, 0, 1]);
    for (count, wanted) in [(3, [1, 2, 3, 0, 1]), (0, [0; 5])] {
        room.send(ANN, json!({ "type": "configure", "settings": { "teams": count } }));
        assert_eq!(teams(&room), wanted);
    }
}

#[test]
fn a_teams_points_add_up_and_only_the_host_moves_racers_once_the_cup_is_on() {
    let mut room = TestRoom::new(CORRIDOR, json!({ "teams": 3, "rounds": 3, "scoring": "field" }));
    for name in ["Bob", "Cat"] {
        _ = room.join(name);
    }
    assert_eq!(set_team(&mut room, BOB, 1, Some(3)), ["error not_host"]);
    assert_eq!(set_team(&mut room, BOB, 4, None), ["error bad_message"]);
    assert_eq!(set_team(&mut room, CAT, 2, None), NOTHING);
    for _ in 0..2 {
        room.start();
        assert_eq!(set_team(&mut room, ANN, 2, None), ["error not_host"]);
        finish(&mut room, &[(BOB, 0), (CAT, 10), (ANN, 20)]);
    }
    let rows: Vec<_> = room.results(ANN).teams.iter().map(|row| (row.team.0, row.gained, row.points)).collect();
    assert_eq!(rows, [(2, 5, 10), (1, 2, 4), (3, 0, 0)]);
    assert_eq!(set_team(&mut room, BOB, 1, None), ["error not_host"]);
    assert_eq!(set_team(&mut room, ANN, 3, Some(2)), NOTHING);
    assert_eq!(teams(&room), [1, 3, 2]);
}

#[test]
fn a_playlist_sets_each_round_as_soon_as_it_is_next() {
    let mut room = TestRoom::new(CORRIDOR, json!({ "rounds": 3, "playlist": [{ "fog": 2 }, { "head_starts": true }] }));
    let mut seen = Vec::new();
    for _ in 0..4 {
        let settings = room.last_room(ANN).settings;
        seen.push((settings.fog, settings.head_starts));
        room.start();
        room.command(ANN, "end");
    }
    assert_eq!(seen, [(2, false), (0, true), (2, false), (2, false)]);
    room.send(ANN, json!({ "type": "configure", "settings": { "playlist": [{}, { "fog": 3 }] } }));
    assert_eq!(room.inner.settings().fog, 3);
}

#[test]
fn ending_in_the_countdown_does_not_spend_the_round() {
    let settings = json!({ "rounds": 2, "countdown_ms": 3000 });
    for (wait, command, is_spent) in [(2999, "end", false), (3000, "end", true), (0, "give_up", true)] {
        let mut room = TestRoom::racing(CORRIDOR, settings.clone(), &[]);
        room.wait(wait);
        room.command(ANN, command);
        assert_eq!((room.results(ANN).called_off, room.results(ANN).round), (!is_spent, 1));
        assert_eq!(room.last_room(ANN).round, 1 + u32::from(is_spent));
    }
}

#[test]
fn only_a_race_without_a_replay_has_its_routes_in_the_results() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob"]);
    room.send_moves(BOB, "rrl");
    finish(&mut room, &[]);
    let bob = room.results(ANN).standings.swap_remove(0);
    assert_eq!((bob.moves.as_deref(), bob.directions()[2]), (Some("rrl"), Direction::Left));
    room.start();
    finish(&mut room, &[(ANN, 0)]);
    assert!(room.results(ANN).standings.iter().all(|standing| standing.moves.is_none()));
}

#[test]
fn emotes_are_passed_on_once_a_second_while_they_are_on() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    let onlooker = room.join("Onlooker");
    room.forget_events();
    let wave = json!({ "type": "emote", "emote": "wave" });
    for who in [ANN, ANN, onlooker] {
        room.send(who, wave.clone());
    }
    assert_eq!(room.events(onlooker), ["emoted 1 wave", "error unavailable"]);
    room.wait(1000);
    room.send(ANN, json!({ "type": "configure", "settings": { "emotes": false } }));
    room.send(ANN, wave);
    assert_eq!(room.events(ANN), ["emoted 1 wave", "error rate_limited 1000", "error unavailable"]);
}

#[test]
fn a_crowd_shares_one_rate_of_emotes() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    let crowd = Vec::from_iter((0..100).map(|_| room.join("Watching")));
    for (wait_ms, passed_on) in [(0, 64), (1000, 40)] {
        room.wait(wait_ms);
        room.forget_events();
        for &who in &crowd {
            room.send(who, json!({ "type": "emote", "emote": "wave" }));
        }
        assert_eq!(room.events(ANN).len(), passed_on);
    }
}
