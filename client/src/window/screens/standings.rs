//! The live order of a race or a replay, fitted to the space that there is.

use egui::{Align2, Rect, Ui, vec2};
use mazerace_game::standings::{Line, heading, shortened};
use mazerace_protocol::Look;

use crate::text;
use crate::window::theme;
use crate::window::widgets::{List, Row, paint_text};

const HEADING_HEIGHT: f32 = 20.0;
const TALLEST_ROW: f32 = 34.0;
const NARROWEST_COLUMN: f32 = 210.0;

/// Returns the racer who was clicked.
pub(super) fn show(ui: &mut Ui, rect: Rect, lines: &[Line]) -> Option<Look> {
    let (top, rect) = rect.split_top_bottom_at_y((rect.top() + HEADING_HEIGHT).min(rect.bottom()));
    let fit = |count| List::fit(rect, count, NARROWEST_COLUMN, TALLEST_ROW);
    let (all, lines) = (lines.len(), shortened(lines, fit(lines.len()).capacity()));
    if lines.iter().any(|line| !line.detail.text.is_empty()) {
        for (text, side) in
            heading(all - lines.len(), text::language()).iter().zip([Align2::LEFT_TOP, Align2::RIGHT_TOP])
        {
            paint_text(
                ui.painter(),
                top.shrink2(vec2(8.0, 0.0)),
                side,
                text,
                theme::regular(theme::SMALL),
                theme::MUTED,
            );
        }
    }
    let (list, mut clicked) = (fit(lines.len()), None);
    list.show(ui, "standings", |ui, index| {
        let line = lines[index];
        let mut row = Row::clickable(ui, list.row_height).crowded(list.columns > 1).marked(line.marked);
        row.place(&line.place);
        row.badge(line.badge);
        row.trailing(&line.detail);
        row.name(&line.name);
        clicked = clicked.or(row.response.clicked().then_some(line.look));
    });
    clicked
}
