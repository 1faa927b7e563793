use super::*;

#[test]
fn only_the_host_commands() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob"]);
    for kind in ["start", "end", "add_bot", "kick", "configure"] {
        room.send(BOB, json!({ "type": kind, "id": 1, "settings": {} }));
        assert_eq!(room.events(BOB), ["error not_host"], "{kind}");
    }
}

#[test]
fn people_who_race_come_before_people_who_watch_and_those_before_network_bots() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    let [_, watcher, absent, dan, eve] = ["Robot", "Watching", "Absent", "Dan", "Eve"].map(|name| room.join(name));
    room.send(ANN, json!({ "type": "add_bot" }));
    room.drop_connection(absent);
    for (leaver, successor) in [(ANN, "Dan"), (dan, "Eve"), (eve, "Watching"), (watcher, "Robot")] {
        room.command(leaver, "leave");
        assert_eq!(room.host(), successor);
    }
}

#[test]
fn a_dropped_host_keeps_the_role_for_10_s_and_a_creator_takes_it_back() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob"]);
    room.drop_connection(ANN);
    room.wait(9_999);
    assert_eq!(room.last_room(BOB).host, PlayerId(1));
    room.wait(1);
    assert_eq!(room.last_room(BOB).host, PlayerId(2));
    let ann = room.resume(ANN).unwrap();
    assert_eq!(room.last_room(ann).host, PlayerId(1));
}

#[test]
fn a_host_who_did_not_create_the_room_does_not_get_the_role_back() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob", "Cat"]);
    room.command(ANN, "leave");
    room.drop_connection(BOB);
    room.wait(10_000);
    room.resume(BOB).unwrap();
    assert_eq!(room.host(), "Cat");
}

#[test]
fn the_first_to_connect_hosts_a_room_whose_host_went_while_nobody_was_connected() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Bob"]);
    room.drop_connection(BOB);
    room.command(ANN, "leave");
    room.wait(30_000);
    let bob = room.resume(BOB).unwrap();
    assert_eq!(room.last_room(bob).host, PlayerId(2));
}

#[test]
fn the_room_after_a_race_that_the_hosts_leaving_closed_names_the_new_host() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Watching"]);
    room.command(ANN, "leave");
    assert_eq!(room.events_with_room(BOB), ["retired 1", "results", "room"]);
    assert_eq!(room.last_room(BOB).host, PlayerId(2));
}

#[test]
fn a_public_host_who_keeps_everyone_waiting_for_two_minutes_loses_the_role_for_good() {
    let mut room = TestRoom::new(CORRIDOR, json!({ "public": true }));
    room.join("Bob");
    room.ready(BOB);
    room.wait(10_000);
    room.join("Cat");
    room.wait(10_000);
    room.ready(CAT);
    room.wait(119_999);
    assert_eq!(room.host(), "Ann");
    room.wait(1);
    assert_eq!(room.host(), "Bob");
    room.resume(ANN).unwrap();
    assert_eq!(room.host(), "Bob");
}

#[test]
fn a_private_host_a_watching_host_and_one_with_only_the_servers_bots_may_take_their_time() {
    let public = json!({ "public": true });
    let cases = [("Ann", json!({}), "Bob"), ("Watching Ann", public.clone(), "Bob"), ("Ann", public, "Watching")];
    for (host, settings, guest) in cases {
        let mut room = TestRoom::with(CORRIDOR, settings, host, RoomLimits::DEFAULT);
        room.join(guest);
        room.send(ANN, json!({ "type": "add_bot" }));
        room.ready(BOB);
        room.wait(600_000);
        assert_eq!(room.host(), host);
    }
}

#[test]
fn only_a_public_room_starts_by_itself_when_its_host_watches_or_racers_idle() {
    for public in [true, false] {
        for (host, idlers) in [("Watching Ann", &[][..]), ("Ann", &["Cat"]), ("Watching Ann", &["Cat", "Dan"])] {
            let mut room = TestRoom::with(CORRIDOR, json!({ "public": public }), host, RoomLimits::DEFAULT);
            room.join("Bob");
            for name in idlers {
                _ = room.join(name);
            }
            room.send(ANN, json!({ "type": "add_bot" }));
            room.wait(600_000);
            room.ready(BOB);
            room.wait(149_999);
            assert!(room.inner.is_between_races());
            room.wait(1);
            assert_eq!((!room.inner.is_between_races(), room.host()), (public, host.into()));
        }
    }
}

#[test]
fn a_room_closes_when_no_person_is_there_or_holds_a_seat() {
    let mut room = TestRoom::racing(CORRIDOR, json!({}), &["Robot"]);
    room.drop_connection(ANN);
    room.wait(59_999);
    assert!(!room.is_closed);
    room.wait(1);
    assert_eq!(room.events(BOB), ["retired 1", "results", "close 4003"]);
    assert!(room.is_closed);
}

#[test]
fn a_network_bots_own_room_lasts_as_long_as_it_does() {
    let mut room = TestRoom::with(CORRIDOR, json!({}), "Robot", RoomLimits::DEFAULT);
    let (person, _) = (room.join("Bob"), room.join("Other bot"));
    room.command(person, "leave");
    room.wait(600_000);
    assert!(!room.is_closed);
    room.command(ANN, "leave");
    assert!(room.is_closed);
}

#[test]
fn an_onlooker_has_no_seat_held_never_hosts_and_keeps_no_room_open() {
    let mut room = TestRoom::new(CORRIDOR, json!({}));
    let first = room.join("Onlooker");
    room.drop_connection(first);
    assert_eq!(room.inner.state().players.len(), 1);

    let second = room.join("Onlooker");
    room.drop_connection(ANN);
    room.wait(59_000);
    assert_eq!(room.host(), "Ann");
    room.forget_events();
    room.wait(1000);
    assert_eq!(room.events(second), ["close 4003"]);
}

#[test]
fn a_public_room_waits_for_the_same_idler_only_once() {
    let mut room = TestRoom::new(CORRIDOR, json!({ "public": true }));
    room.join("Bob");
    room.ready(ANN);
    room.wait(150_000);
    room.command(ANN, "end");
    room.wait(600_000);
    assert!(room.inner.is_between_races());
    room.ready(ANN);
    assert!(!room.inner.is_between_races());
    room.command(ANN, "end");
    // A newcomer has not kept anyone waiting yet.
    room.join("Cat");
    room.ready(ANN);
    assert!(room.inner.is_between_races());
}

#[test]
fn a_public_room_is_listed_only_while_a_stranger_could_race_in_it() {
    let mut room = TestRoom::new(CORRIDOR, json!({ "public": true }));
    for (settings, is_listed) in
        [(json!({ "locked": true }), false), (json!({ "locked": false }), true), (json!({ "max_racers": 1 }), false)]
    {
        room.send(ANN, json!({ "type": "configure", "settings": settings }));
        assert_eq!(room.inner.listing().is_some(), is_listed);
    }
}

#[test]
fn a_rematch_has_the_last_seed_and_leaves_none_behind() {
    let mut room = TestRoom::new(CORRIDOR, json!({ "maze": { "kind": "easy" } }));
    let mut seed_after = |command| {
        room.wait(2000);
        room.command(ANN, command);
        room.command(ANN, "end");
        assert!(!room.inner.state().seeded);
        room.results(ANN).seed.unwrap()
    };
    let first = seed_after("start");
    assert_eq!(seed_after("rematch"), first);
    assert_ne!(seed_after("start"), first);
}

#[test]
fn a_teacher_keeps_her_name_among_made_up_ones() {
    let mut room = TestRoom::with(CORRIDOR, json!({}), "Watching Ann", crate::RoomLimits::DEFAULT);
    room.join("Bob");
    room.send(ANN, json!({ "type": "configure", "settings": { "aliases": true } }));
    let players = room.inner.state().players;
    assert!(&*players[0].name == "Watching Ann" && &*players[1].name != "Bob");
}
