//! The live order of a race or a replay, fitted to the space that there is.

use egui_macroquad::egui::{Color32, Rect, Ui, vec2};
use mazerace_protocol::RaceMs;

use crate::window::draw::Look;
use crate::window::theme;
use crate::window::widgets::{Row, area};

const TALLEST_ROW: f32 = 34.0;
const SHORTEST_ROW: f32 = 22.0;
const NARROWEST_COLUMN: f32 = 210.0;

pub(super) struct Line<'a> {
    pub(super) look: Look,
    pub(super) name: &'a str,
    pub(super) state: State,
    /// The player's own line, or that of whom they follow. It is never left out.
    pub(super) marked: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    Finished(RaceMs),
    Running { steps: usize },
    Away,
    Out,
}

/// `lines` are in order, the leader first. Returns the racer who was clicked.
pub(super) fn show(ui: &mut Ui, rect: Rect, lines: &[Line]) -> Option<Look> {
    let most_rows = ((rect.height() / SHORTEST_ROW) as usize).max(1);
    let columns = if lines.len() > most_rows * 3 / 4 && rect.width() >= 2.0 * NARROWEST_COLUMN { 2 } else { 1 };
    let shown = shown_indices(lines, most_rows * columns);
    let rows = shown.len().div_ceil(columns).max(1);
    let size = vec2(rect.width() / columns as f32, (rect.height() / rows as f32).min(TALLEST_ROW).floor());

    let mut clicked = None;
    for (slot, index) in shown.into_iter().enumerate() {
        let corner = rect.min + vec2((slot / rows) as f32, (slot % rows) as f32) * size;
        if area(ui, Rect::from_min_size(corner, size), |ui| line(ui, size.y, place(lines, index), &lines[index])) {
            clicked = Some(lines[index].look);
        }
    }
    clicked
}

/// The leaders, and the marked line in the last place if it is not among them.
fn shown_indices(lines: &[Line], room: usize) -> Vec<usize> {
    let straggler = lines.iter().position(|line| line.marked).filter(|&index| index >= room);
    (0..lines.len().min(room - usize::from(straggler.is_some()))).chain(straggler).collect()
}

/// Equal times share a place.
fn place(lines: &[Line], index: usize) -> usize {
    let tied = |other: &Line| matches!(other.state, State::Finished(_)) && other.state == lines[index].state;
    lines.iter().position(tied).unwrap_or(index) + 1
}

fn line(ui: &mut Ui, height: f32, place: usize, line: &Line) -> bool {
    let (detail, detail_colour, name_colour): (String, Color32, Color32) = match line.state {
        State::Finished(time) => (format!("{time:.2}"), theme::GOOD, theme::TEXT),
        State::Running { steps } => (steps.to_string(), theme::MUTED, theme::TEXT),
        State::Away => (t!("racer-away"), theme::BAD, theme::MUTED),
        State::Out => (t!("racer-out"), theme::MUTED, theme::MUTED),
    };
    let mut row = Row::clickable(ui, height).marked(line.marked);
    let place_colour =
        if matches!(line.state, State::Finished(_)) { theme::place_colour(place as u64) } else { theme::MUTED };
    row.left(26.0, &if line.state == State::Out { "–".into() } else { place.to_string() }, place_colour);
    row.badge(line.look);
    row.right(if matches!(line.state, State::Running { .. }) { 44.0 } else { 66.0 }, &detail, detail_colour);
    row.rest(line.name, name_colour);
    row.response.clicked()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(states: &[State], marked: usize) -> Vec<Line<'static>> {
        states
            .iter()
            .enumerate()
            .map(|(index, &state)| Line { look: Look(index), name: "", state, marked: index == marked })
            .collect()
    }

    #[test]
    fn the_marked_line_stays_in_view_however_far_behind() {
        let field = [State::Running { steps: 0 }; 6];
        assert_eq!(shown_indices(&lines(&field, 5), 3), [0, 1, 5]);
        assert_eq!(shown_indices(&lines(&field, 2), 3), [0, 1, 2]);
    }

    #[test]
    fn only_equal_times_share_a_place() {
        let (done, running) = (State::Finished(RaceMs(6000)), State::Running { steps: 3 });
        let lines = lines(&[done, done, running, running], 0);
        assert_eq!([0, 1, 2, 3].map(|index| place(&lines, index)), [1, 1, 3, 4]);
    }
}
