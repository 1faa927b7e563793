//! The top of the race's panel: the countdown or the clock, and the figures under it.

use egui::{Align2, Rect, Sense, Ui, vec2};
use mazerace_game::Label;
use mazerace_game::room::{ClockFace, LinkView, RaceView, RoomModel};

use crate::window::theme;
use crate::window::widgets::{caption, error, label, paint_text};

const CLOCK_HEIGHT: f32 = 104.0;

pub(super) fn show(ui: &mut Ui, model: &RoomModel, view: &RaceView) {
    ui.spacing_mut().item_spacing.y = 6.0;
    let (rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width().max(0.0), 24.0 + CLOCK_HEIGHT + 52.0), Sense::hover());
    let (header, rest) = rect.split_top_bottom_at_y(rect.top() + 24.0);
    let (clock, figures) = rest.split_top_bottom_at_y(rest.top() + CLOCK_HEIGHT);

    let (painter, small) = (ui.painter(), theme::regular(theme::SMALL));
    let ping = paint_text(
        painter,
        header,
        Align2::RIGHT_CENTER,
        &LinkView::of(model).ping.unwrap_or_default(),
        small,
        theme::MUTED,
    );
    let title = header.with_max_x(ping.left() - 6.0);
    paint_text(painter, title, Align2::LEFT_CENTER, &view.title, theme::bold(theme::BODY), theme::MUTED);
    let (size, colour) = match view.clock.face {
        ClockFace::Countdown => (104.0, theme::ACCENT),
        ClockFace::Go => (88.0, theme::GOOD),
        ClockFace::Running => (68.0, theme::TEXT),
        ClockFace::Finished => (60.0, theme::GOOD),
    };
    paint_text(painter, clock, Align2::CENTER_CENTER, &view.clock.text, theme::bold(size), colour);
    paint_figures(ui, figures, &view.figures);

    if !view.teams.is_empty() {
        ui.horizontal_wrapped(|ui| {
            for team in &view.teams {
                label(ui, team);
            }
        });
    }
    if let Some(warning) = LinkView::of(model).warning {
        error(ui, &warning);
    } else if let Some(advice) = &view.advice {
        caption(ui, advice);
    }
}

fn paint_figures(ui: &Ui, rect: Rect, figures: &[(String, Label)]) {
    let size = vec2(rect.width() / figures.len() as f32, rect.height());
    for (index, (name, value)) in figures.iter().enumerate() {
        let cell = Rect::from_min_size(rect.min + vec2(size.x * index as f32, 0.0), size);
        paint_text(ui.painter(), cell, Align2::CENTER_TOP, name, theme::regular(theme::SMALL), theme::MUTED);
        paint_text(
            ui.painter(),
            cell,
            Align2::CENTER_BOTTOM,
            &value.text,
            theme::bold(theme::LARGE),
            theme::colour(value.tone),
        );
    }
}
