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
        (false, ..) if placing.is_drawing() => t!(lang, "drawing-watching"),
        (true, _, Controls::Touch) if placing.is_drawing() => t!(lang, "drawing-by-touch"),
        (true, ..) if placing.is_drawing() && !model.has_pointer => t!(lang, "drawing-by-cursor"),
        (true, ..) if placing.is_drawing() => t!(lang, "drawing-by-keys"),
        (false, ..) => t!(lang, "placing-watching"),
        (true, 0, _) => t!(lang, "placing-done"),
        (true, _, Controls::Touch) => t!(lang, "placing-by-touch"),
        (true, ..) if !model.has_pointer => t!(lang, "placing-by-cursor"),
        (true, ..) => t!(lang, "placing-by-keys"),
    };
    let racers = placing.racers().iter().filter_map(|&id| state.player(id)).map(|player| {
        let is_done = player.ready && placing.is_drawing();
        let progress = if player.connected { Progress::Placing { is_done } } else { Progress::Away };
        (player.look.unwrap_or_default(), player.team, &*player.name, progress)
    });
    let (figure, number) = match &model.race.drawing {
        Some(drawing) => (t!(lang, "drawing-shortest"), drawing.path.len().saturating_sub(1)),
        None => (t!(lang, "placing-walls-left"), left),
    };
    RaceView {
        title: title(model),
        clock: Clock { face: ClockFace::Countdown, text: seconds.to_string() },
        figures: Vec::from_iter(is_placing.then(|| (figure, Tone::Accent.on(number.to_string())))),
        place: None,
        teams: state.team_legend(lang),
        advice: Some(advice),
        standings: standings::lines(&Vec::from_iter(racers), state.me().and_then(|me| me.look), lang),
        directions: if is_placing { Directions::MoveCursor } else { Directions::Unused },
    }
}

pub(super) fn scene<'a>(model: &'a RoomModel, placing: &'a Placing) -> Scene<'a> {
    let owner = model.state.me().map(Badge::of_player);
    let cursor = model.state.is_placing().then(|| cursor(model.race.cursor, placing));
    if let Some(drawing) = &model.race.drawing {
        return Scene { cursor, path: &drawing.path, ..Scene::new(&drawing.chart) };
    }
    let walls = placing.walls().iter().map(|&at| PlacedWall { at, owner }).collect();
    Scene { walls, cursor, ..Scene::new(placing.chart()) }
}
