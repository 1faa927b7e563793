use mazerace_protocol::{ClientMessage, ServerMessage};

use super::*;
use crate::Cost;

const LANE: &[&str] = &["S...G", "....."];

fn cost(room: &TestRoom, who: ConnectionId, message: &serde_json::Value) -> Option<Cost> {
    room.inner.cost_of(room.now, who, &ClientMessage::decode(&message.to_string()).unwrap())
}

fn run_a_race(room: &mut TestRoom) {
    room.start();
    room.wait(1000);
    room.command(ANN, "end");
}

#[test]
fn results_sheets_and_renames_cost_by_their_size_and_a_guest_cannot_spend_the_hosts_budget() {
    let mut room = TestRoom::new(LANE, json!({}));
    room.join("Bob");
    for _ in 0..2 {
        run_a_race(&mut room);
    }
    let results = ServerMessage::Results(Box::new(room.results(BOB))).encode();
    assert_eq!(cost(&room, BOB, &json!({ "type": "get_results" })), Some(Cost::Reply(results.len())));
    for (message, work) in
        [(json!({ "type": "get_sheet" }), 64), (json!({ "type": "rename", "id": 2, "name": "Bo" }), 12_000)]
    {
        assert_eq!([cost(&room, ANN, &message), cost(&room, BOB, &message)], [Some(Cost::Work(work)), None]);
    }
}

#[test]
fn a_rename_or_a_kick_costs_every_run_of_the_key_under_any_name() {
    let mut room = TestRoom::new(LANE, json!({}));
    for name in ["Bob", "Robert/Bob", "Bobby/Bob"] {
        room.join(name);
    }
    run_a_race(&mut room);
    room.join("Watching/Bob");
    for message in [json!({ "type": "rename", "id": 5, "name": "Bo" }), json!({ "type": "kick", "id": 5 })] {
        assert_eq!(cost(&room, ANN, &message), Some(Cost::Work(18_000)));
    }
}

#[test]
fn placing_costs_a_search_until_it_is_refused() {
    let mut room = TestRoom::new(LANE, json!({ "sabotage_s": 10 }));
    let place = json!({ "type": "place", "walls": [[2, 0]] });
    assert_eq!(cost(&room, ANN, &place), None);
    room.start();
    for _ in 0..10 {
        assert_eq!(cost(&room, ANN, &place), Some(Cost::Work(10)));
        room.send(ANN, place.clone());
    }
    assert_eq!(cost(&room, ANN, &place), None);
}

#[test]
fn the_sheet_forgets_passers_by_before_those_who_stayed() {
    let mut room = TestRoom::new(LANE, json!({ "max_racers": 64 }));
    for race in 0..18 {
        let guests = Vec::from_iter((0..60).map(|guest| room.join(&format!("Guest {race}-{guest}"))));
        run_a_race(&mut room);
        for guest in guests {
            room.command(guest, "leave");
        }
    }
    room.command(ANN, "get_sheet");
    let Some(ServerMessage::Sheet(sheet)) = room.messages(ANN).last() else { panic!("no sheet") };
    let has = |name: &str| sheet.csv.contains(&format!("\n{name},"));
    assert_eq!(
        (sheet.csv.lines().count(), has("Ann"), has("Guest 17-59"), has("Guest 0-0")),
        (1025, true, true, false)
    );
}
