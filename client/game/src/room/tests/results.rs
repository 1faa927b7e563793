use super::*;
use crate::Medal;

fn cup_ending(round: u32, standings: &[(u32, Option<u32>, u32)]) -> ResultsView {
    let mut rig = Rig::with_room(RoomKind::Remote, |room| room["settings"]["rounds"] = 3.into());
    rig.begin_race();
    rig.end_race(round, standings);
    rig.results()
}

#[test]
fn a_winner_gets_a_medal_and_hears_when_the_time_is_saved() {
    let mut rig = Rig::guest();
    rig.begin_race();
    rig.end_race(1, &[(1, Some(1500), 10), (2, None, 0)]);
    let own = rig.results().own.unwrap();
    assert_eq!((rig.model.screen(), &*rig.results().title), (Screen::Results, "You won!"));
    assert_eq!((own.medal, own.is_saving), (Some(Medal::Silver), true));
    assert_eq!(own.facts.unwrap(), "Silver · par 0.9 · Gold at 1.1");
    rig.hear(json!({"type": "saved", "race": "r1", "ranks": [{"board": "easy", "rank": 4}]}));
    assert_eq!(rig.results().own.unwrap().save.unwrap().text, "Saved. Your best: Easy #4");
    rig.wait(800);
    assert_eq!(rig.offered(), ["Race again", "Lobby", "Leave"]);
}

#[test]
fn a_cup_is_won_on_points_and_not_by_the_last_round() {
    let standings = [(1, Some(900), 14), (2, Some(950), 26), (3, None, 0)];
    let (midway, end) = (cup_ending(2, &standings), cup_ending(3, &standings));
    assert_eq!((&*midway.title, midway.scoreboard.unwrap().podium.len()), ("You won round 2!", 0));
    assert_eq!((&*end.title, end.scoreboard.unwrap().podium.len()), ("Bo wins the cup!", 2));
    assert_eq!(cup_ending(3, &[(2, Some(900), 14), (1, None, 20)]).title, "You win the cup!");
}

#[test]
fn equal_points_share_a_place_and_the_cup() {
    let end = cup_ending(3, &[(3, Some(900), 10), (1, Some(950), 22), (2, Some(990), 22)]);
    assert_eq!(end.title, "Ann and Bo share the cup!");
    assert_eq!(Vec::from_iter(end.scoreboard.unwrap().cup.iter().map(|row| row.place)), [1, 1, 3]);
}

#[test]
fn results_from_before_a_newcomer_came_wait_behind_a_button() {
    let mut rig = Rig::guest();
    rig.end_race(1, &[(2, Some(900), 10)]);
    assert_eq!(
        (rig.model.screen(), rig.offered()),
        (Screen::Lobby, ["I'm ready", "Results", "Leave"].map(String::from).into())
    );
    rig.act(Intent::ShowResults);
    assert_eq!(rig.model.screen(), Screen::Results);
}

#[test]
fn a_projector_shows_the_results_until_a_racer_comes_or_the_rules_change() {
    let changes: [fn(&mut Value); 2] = [
        |room| room["players"].as_array_mut().unwrap().push(player(4, "Di")),
        |room| room["settings"]["fog"] = 4.into(),
    ];
    for change in changes {
        let mut rig = Rig::with_room(RoomKind::Onlooking, |room| room["players"][0]["watching"] = true.into());
        rig.end_race(1, &[(2, Some(900), 10)]);
        rig.change_room(remove_bo);
        assert_eq!(rig.model.screen(), Screen::Results);
        rig.change_room(change);
        assert_eq!(rig.model.screen(), Screen::Lobby);
    }
}

#[test]
fn the_same_maze_is_a_rematch_and_changes_no_setting() {
    let mut rig = Rig::new(RoomKind::Remote);
    rig.begin_race();
    rig.end_race(1, &[(1, Some(900), 10)]);
    rig.wait(800);
    rig.act(Intent::SameMaze);
    assert_eq!(rig.sent(), [json!({"type": "rematch"})]);
}

#[test]
fn a_stray_press_starts_nothing_and_a_podium_stays_for_longer() {
    for (rounds, deaf_ms) in [(1, 800), (2, 3000)] {
        let mut rig = Rig::with_room(RoomKind::Remote, |room| room["settings"]["rounds"] = rounds.into());
        rig.begin_race();
        rig.end_race(rounds, &[(1, Some(900), 10)]);
        rig.wait(deaf_ms - 1);
        rig.act(Intent::Start);
        assert_eq!((rig.offered(), rig.sent()), (vec!["Leave".into()], Vec::new()));
        rig.wait(1);
        rig.act(Intent::Start);
        assert_eq!(rig.sent(), [json!({"type": "start"})]);
    }
}

#[test]
fn those_who_tie_for_third_share_the_podium() {
    let mut rig = Rig::new(RoomKind::Remote);
    rig.begin_race();
    let cup = [10, 8, 5, 5, 1]
        .iter()
        .zip(1..)
        .map(|(points, id)| json!({"id": id, "name": "", "points": points, "look": id}));
    let cup = Vec::from_iter(cup);
    rig.hear(
        json!({"type": "results", "race": "r1", "round": 2, "rounds": 2, "rows": ROWS, "standings": [], "cup": cup}),
    );
    assert_eq!(Vec::from_iter(rig.results().scoreboard.unwrap().podium.iter().map(|row| row.place)), [1, 2, 3, 3]);
}
