//! One page of a board.

use egui::{Align2, Key, Rect, Ui};
use mazerace_game::boards::{BoardBrowser, BoardRow};

use super::PAGE_ROWS;
use crate::window::theme::{self, GAP};
use crate::window::widgets::{Row, area, hotkey, paint_text};

const HEADER_HEIGHT: f32 = 27.0;

pub(super) fn show(ui: &mut Ui, rect: Rect, rows: &[BoardRow], browser: &mut BoardBrowser) {
    ui.painter().rect_filled(rect, 16, theme::PANEL);
    if rows.is_empty() {
        paint_text(
            ui.painter(),
            rect,
            Align2::CENTER_CENTER,
            &t!("board-empty"),
            theme::regular(theme::LARGE),
            theme::MUTED,
        );
        return;
    }
    if ui.memory(|memory| memory.focused().is_none()) {
        let moved = isize::from(hotkey(ui, Key::ArrowDown)) - isize::from(hotkey(ui, Key::ArrowUp));
        browser.select_next(moved);
    }
    let inner = rect.shrink(GAP);
    let height = ((inner.height() - HEADER_HEIGHT) / PAGE_ROWS as f32).floor().clamp(12.0, 52.0);
    area(ui, inner, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut titles = Row::new(ui, HEADER_HEIGHT);
        titles.take_left(70.0);
        for (width, title) in [(150.0, t!("board-date")), (90.0, t!("steps")), (130.0, t!("time"))] {
            titles.right(width, &title, theme::MUTED);
        }
        titles.rest(&t!("name"), theme::MUTED);

        for (index, entry) in rows.iter().enumerate() {
            let mut row = Row::clickable(ui, height).chosen(entry.is_selected).marked(entry.is_you);
            row.left(70.0, &entry.rank.text, theme::colour(entry.rank.tone));
            row.right(150.0, &entry.date, theme::MUTED);
            row.right(90.0, &entry.steps, theme::MUTED);
            row.right(130.0, &entry.time, theme::TEXT);
            row.rest(&entry.name, theme::TEXT);
            if row.response.clicked() {
                browser.select(index);
                row.response.surrender_focus();
            }
        }
    });
}
