//! The screen on which walls are placed. It looks like a race that has not begun, so front ends use the same parts.

use mazerace_protocol::RaceMs;
use mazerace_session::Placing;

use super::kind::Controls;
use super::model::RoomModel;
use super::placing::cursor;
use super::race::{Clock, ClockFace, Directions, RaceView, title};
use crate::picture::{PlacedWall, Scene};
use crate::view::standings;
use crate::view::standings::Progress;
use crate::{Badge, Tone};

pub(super) fn view(model: &RoomModel, placing: &Placing) -> RaceView {
    let lang = model.language;
    let (state, is_placing) = (&model.state, model.state.is_placing());
    let seconds = (placing.time_left(state.now) + RaceMs(999)).0 / 1000;
    let left = (placing.walls_each() as usize).saturating_sub(placing.walls().len());
    let advice = match (is_placing, left, model.controls) {
        (false, ..) => t!(lang, "placing-watching"),
        (true, 0, _) => t!(lang, "placing-done"),
        (true, _, Controls::Touch) => t!(lang, "placing-by-touch"),
        (true, ..) => t!(lang, "placing-by-keys"),
    };
    let racers = placing.racers().iter().filter_map(|&id| state.player(id)).map(|player| {
        let progress = if player.connected { Progress::Placing } else { Progress::Away };
        (player.look.unwrap_or_default(), player.team, &*player.name, progress)
    });
    RaceView {
        title: title(model),
        clock: Clock { face: ClockFace::Countdown, text: seconds.to_string() },
        figures: Vec::from_iter(
            is_placing.then(|| (t!(lang, "placing-walls-left"), Tone::Accent.on(left.to_string()))),
        ),
        place: None,
        teams: state.team_legend(lang),
        advice: Some(advice),
        standings: standings::lines(&Vec::from_iter(racers), state.me().and_then(|me| me.look), lang),
        directions: if is_placing { Directions::MoveCursor } else { Directions::Unused },
    }
}

pub(super) fn scene<'a>(model: &RoomModel, placing: &'a Placing) -> Scene<'a> {
    let owner = model.state.me().map(Badge::of_player);
    Scene {
        walls: placing.walls().iter().map(|&at| PlacedWall { at, owner }).collect(),
        cursor: model.state.is_placing().then(|| cursor(model.race.cursor, placing)),
        ..Scene::new(placing.chart())
    }
}
