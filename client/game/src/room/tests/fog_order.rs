use super::*;

/// Bo is next to the goal as the crow flies, but a wall is between them. Cy is four steps from it.
const SEEN: [&str; 5] = ["#########", "#S......#", "#.#######", "#......G#", "#########"];

fn watching(rows: [&str; 5]) -> Rig {
    let mut rig = Rig::with_room(RoomKind::Remote, |room| {
        room["settings"] = json!({"fog": 2});
        room["players"][0]["watching"] = true.into();
    });
    rig.begin_race_with(|race| {
        race["rows"] = json!(rows);
        race["goals"] = json!([[7, 3]]);
        race["fog"] = 2.into();
    });
    rig.wait(4000);
    rig.hear(json!({"type": "tick", "ms": 900, "racers": [[2, 7, 1, 6, 6, 0], [3, 3, 3, 4, 4, 0]]}));
    rig.wait(1000);
    rig
}

fn places(rig: &Rig) -> Vec<String> {
    rig.race().standings.iter().map(|line| format!("{} {}", line.place.text, line.name.text).trim().into()).collect()
}

#[test]
fn the_live_order_goes_round_the_walls_that_have_been_seen() {
    assert_eq!(places(&watching(SEEN)), ["1 Cy", "2 Bo"]);
}

#[test]
fn no_place_is_shown_while_the_fog_could_hide_a_short_cut() {
    let rig = watching(["#########", "#S......#", "#.#####?#", "#......G#", "#########"]);
    assert!(places(&rig).iter().all(|line| !line.contains(['1', '2'])), "{:?}", places(&rig));
}
