use super::*;
use crate::SoloKind;
use crate::settings::Setting;

#[test]
fn racers_keep_their_badges_when_someone_leaves_even_on_a_server_that_deals_none() {
    for deals_looks in [true, false] {
        let mut rig = Rig::with_room(RoomKind::Remote, |room| {
            let players = room["players"].as_array_mut().unwrap().iter_mut();
            for player in players.filter(|_| !deals_looks) {
                player["look"] = Value::Null;
            }
        });
        let cy = rig.lobby().members[2].badge;
        rig.change_room(remove_bo);
        assert_eq!(rig.lobby().members[1].badge, cy);
        rig.begin_race();
        assert_eq!(Some(rig.race().standings[1].badge), cy);
    }
}

#[test]
fn a_host_starts_and_kicks_and_a_guest_gets_ready() {
    let host = Rig::new(RoomKind::OwnServer);
    assert_eq!(host.offered(), ["Start the race", "I'm ready", "Close the room"]);
    assert_eq!(Vec::from_iter(host.lobby().members.iter().map(|member| member.offers.len())), [1, 2, 2]);

    let mut guest = Rig::guest();
    assert_eq!(offers(&guest.model)[0], Intent::Ready(true).primary("I'm ready".into()));
    assert!(guest.lobby().form.is_none() && guest.lobby().members.iter().all(|member| member.offers.is_empty()));
    guest.change_room(|room| room["players"][0]["ready"] = true.into());
    assert_eq!(guest.lobby().waiting.unwrap(), "Waiting for the host");
}

#[test]
fn a_solo_race_starts_at_once_but_the_daily_maze_waits() {
    let rival = |name, speed| json!({"type": "add_bot", "strategy": "perfect", "name": name, "speed": speed});
    let wanted = [rival("Pip", 24), rival("Juno", 28), rival("Dash", 33), json!({"type": "start"})];
    assert_eq!(Rig::new(RoomKind::Solo(SoloKind::Free)).sent(), wanted);
    let mut daily = Rig::new(RoomKind::Solo(SoloKind::Daily));
    assert_eq!((daily.sent(), daily.model.screen()), (vec![], Screen::Lobby));
}

#[test]
fn the_bot_that_is_added_by_default_is_a_perfect_beginner() {
    let mut rig = Rig::new(RoomKind::Remote);
    rig.act(Intent::AddBot);
    assert_eq!(rig.sent(), [json!({"type": "add_bot", "strategy": "perfect", "speed": 35})]);
}

#[test]
fn the_lobby_names_the_board_that_the_race_will_count_on() {
    let mut rig = Rig::guest();
    assert_eq!(rig.lobby().summary.board.text, "Counts on the leaderboard: Medium");
    rig.change_room(|room| room["seeded"] = true.into());
    assert_eq!(rig.lobby().summary.board.text, "Counts only on this maze's own leaderboard.");
}

#[test]
fn quick_changes_show_at_once_are_gathered_and_go_before_a_start() {
    let mut rig = Rig::new(RoomKind::Remote);
    for rounds in [2, 3, 4] {
        rig.act(Intent::Set(Setting::Rounds, rounds));
    }
    assert_eq!(rig.lobby().form.unwrap().more[0].value, 4);
    assert_eq!(rig.sent(), [json!({"type": "configure", "settings": {"rounds": 2}})]);
    rig.act(Intent::Start);
    assert_eq!(rig.sent(), [json!({"type": "configure", "settings": {"rounds": 4}}), json!({"type": "start"})]);
}

#[test]
fn a_change_that_the_server_did_not_take_is_not_shown_for_long() {
    let mut rig = Rig::new(RoomKind::Remote);
    rig.act(Intent::Set(Setting::Rounds, 2));
    rig.wait(1000);
    assert_eq!(rig.lobby().form.unwrap().more[0].value, 1);
}

#[test]
fn a_seed_that_fog_hides_follows_the_host_to_another_size() {
    let mut rig = Rig::with_room(RoomKind::Remote, |room| room["settings"] = json!({"fog": 4}));
    rig.act(Intent::TypeSeed(" 42".into()));
    rig.wait(2000);
    rig.act(Intent::Set(Setting::Size, 0));
    assert_eq!(rig.sent()[1]["settings"], json!({"maze": {"kind": "easy", "seed": 42}}));
}

#[test]
fn a_command_that_cannot_be_sent_says_so() {
    let mut rig = Rig::guest();
    rig.session.handle_closed(rig.now, None);
    rig.wait(0);
    rig.effects();
    rig.act(Intent::Ready(true));
    assert!(matches!(rig.effects()[..], [Effect::Warn(_)]));
    assert_eq!(LinkView::of(&rig.model).warning.unwrap(), "Connection lost. Reconnecting…");
}

#[test]
fn a_maze_with_no_way_through_is_not_handed_in() {
    let mut rig = Rig::guest();
    rig.effects();
    rig.act(Intent::HandIn(mazerace_maze::Maze::from_rows(&["S#G"]).unwrap().into()));
    assert!(matches!(&rig.effects()[..], [Effect::Warn(text)] if text == "That maze has no way through."));
    assert_eq!(rig.sent(), [] as [Value; 0]);
}
