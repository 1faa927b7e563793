use super::*;

#[test]
fn only_the_host_commands() {
    let mut table = Table::racing(CORRIDOR, json!({}), &["Bob"]);
    for kind in ["start", "end", "add_bot", "kick", "configure"] {
        table.send(BOB, json!({ "type": kind, "id": 1, "settings": {} }));
        assert_eq!(table.events(BOB), ["error not_host"], "{kind}");
    }
}

#[test]
fn people_who_race_come_before_people_who_watch_and_those_before_network_bots() {
    let mut table = Table::new(CORRIDOR, json!({}));
    let [_, watcher, absent, dan, eve] = ["Robot", "Watching", "Absent", "Dan", "Eve"].map(|name| table.join(name));
    table.send(ANN, json!({ "type": "add_bot" }));
    table.drop_connection(absent);
    for (leaver, successor) in [(ANN, "Dan"), (dan, "Eve"), (eve, "Watching"), (watcher, "Robot")] {
        table.say(leaver, "leave");
        assert_eq!(table.host(), successor);
    }
}

#[test]
fn a_dropped_host_keeps_the_role_for_10_s_and_a_creator_takes_it_back() {
    let mut table = Table::racing(CORRIDOR, json!({}), &["Bob"]);
    table.drop_connection(ANN);
    table.wait(9_999);
    assert_eq!(table.last_room(BOB).host, PlayerId(1));
    table.wait(1);
    assert_eq!(table.last_room(BOB).host, PlayerId(2));
    let ann = table.resume(ANN).unwrap();
    assert_eq!(table.last_room(ann).host, PlayerId(1));
}

#[test]
fn a_host_who_did_not_create_the_room_does_not_get_the_role_back() {
    let mut table = Table::racing(CORRIDOR, json!({}), &["Bob", "Cat"]);
    table.say(ANN, "leave");
    table.drop_connection(BOB);
    table.wait(10_000);
    table.resume(BOB).unwrap();
    assert_eq!(table.host(), "Cat");
}

#[test]
fn the_first_to_connect_hosts_a_room_whose_host_went_while_nobody_was_connected() {
    let mut table = Table::racing(CORRIDOR, json!({}), &["Bob"]);
    table.drop_connection(BOB);
    table.say(ANN, "leave");
    table.wait(30_000);
    let bob = table.resume(BOB).unwrap();
    assert_eq!(table.last_room(bob).host, PlayerId(2));
}

#[test]
fn the_room_after_a_race_that_the_hosts_leaving_closed_names_the_new_host() {
    let mut table = Table::racing(CORRIDOR, json!({}), &["Watching"]);
    table.say(ANN, "leave");
    assert_eq!(table.events_with_room(BOB), ["retired 1", "results", "room"]);
    assert_eq!(table.last_room(BOB).host, PlayerId(2));
}

#[test]
fn a_public_host_who_keeps_everyone_waiting_for_two_minutes_loses_the_role_for_good() {
    let mut table = Table::new(CORRIDOR, json!({ "public": true }));
    table.join("Bob");
    table.ready(BOB);
    table.wait(100_000);
    table.join("Cat");
    table.wait(100_000);
    table.ready(CAT);
    table.wait(119_999);
    assert_eq!(table.host(), "Ann");
    table.wait(1);
    assert_eq!(table.host(), "Bob");
    table.resume(ANN).unwrap();
    assert_eq!(table.host(), "Bob");
}

#[test]
fn a_private_host_a_watching_host_and_one_with_only_the_servers_bots_may_take_their_time() {
    let public = json!({ "public": true });
    let cases = [("Ann", json!({}), "Bob"), ("Watching Ann", public.clone(), "Bob"), ("Ann", public, "Watching")];
    for (host, settings, guest) in cases {
        let mut table = Table::with(CORRIDOR, settings, host, &Limits::default());
        table.join(guest);
        table.send(ANN, json!({ "type": "add_bot" }));
        table.ready(BOB);
        table.wait(600_000);
        assert_eq!(table.host(), host);
    }
}

#[test]
fn a_room_closes_when_no_person_is_there_or_holds_a_seat() {
    let mut table = Table::racing(CORRIDOR, json!({}), &["Robot"]);
    table.drop_connection(ANN);
    table.wait(59_999);
    assert!(!table.is_closed);
    table.wait(1);
    assert_eq!(table.events(BOB), ["retired 1", "results", "close 4003"]);
    assert!(table.is_closed);
}

#[test]
fn a_network_bots_own_room_lasts_as_long_as_it_does() {
    let mut table = Table::with(CORRIDOR, json!({}), "Robot", &Limits::default());
    let (person, _) = (table.join("Bob"), table.join("Other bot"));
    table.say(person, "leave");
    table.wait(600_000);
    assert!(!table.is_closed);
    table.say(ANN, "leave");
    assert!(table.is_closed);
}

#[test]
fn an_onlooker_has_no_seat_held_never_hosts_and_keeps_no_room_open() {
    let mut table = Table::new(CORRIDOR, json!({}));
    let first = table.join("Onlooker");
    table.drop_connection(first);
    assert_eq!(table.room.state().players.len(), 1);

    let second = table.join("Onlooker");
    table.drop_connection(ANN);
    table.wait(59_000);
    assert_eq!(table.host(), "Ann");
    table.forget_events();
    table.wait(1000);
    assert_eq!(table.events(second), ["close 4003"]);
}
