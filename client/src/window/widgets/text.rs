//! Text, in the theme's few styles.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, FontId, Frame, Galley, Painter, Rect, RichText, Ui};
use mazerace_game::{Label, Tone};

use crate::window::bidi::in_drawing_order;
use crate::window::theme;

pub(in crate::window) fn heading(ui: &mut Ui, text: &str) {
    strong(ui, text, theme::LARGE, theme::TEXT);
}

pub(in crate::window) fn strong(ui: &mut Ui, text: &str, size: f32, colour: Color32) {
    ui.add(egui::Label::new(RichText::new(in_drawing_order(text)).font(theme::bold(size)).color(colour)).wrap());
}

/// A line of the model's, which is bold unless it is muted.
pub(in crate::window) fn label(ui: &mut Ui, label: &Label) {
    match label.tone {
        Tone::Muted => note(ui, &label.text),
        tone => strong(ui, &label.text, theme::BODY, theme::colour(tone)),
    }
}

/// An explanation.
pub(in crate::window) fn note(ui: &mut Ui, text: &str) {
    ui.add(egui::Label::new(RichText::new(in_drawing_order(text)).color(theme::MUTED)).wrap());
}

/// Small print.
pub(in crate::window) fn caption(ui: &mut Ui, text: &str) {
    ui.add(egui::Label::new(RichText::new(in_drawing_order(text)).size(theme::SMALL).color(theme::MUTED)).wrap());
}

/// What went wrong, and what to try.
pub(in crate::window) fn error(ui: &mut Ui, text: &str) {
    Frame::NONE.fill(theme::BAD.gamma_multiply(0.14)).corner_radius(theme::CORNER).inner_margin(12).show(ui, |ui| {
        ui.set_width(ui.available_width().max(0.0));
        ui.add(
            egui::Label::new(RichText::new(in_drawing_order(text)).color(theme::BAD.lerp_to_gamma(theme::TEXT, 0.4)))
                .wrap(),
        );
    });
}

/// Paints one line in `rect`, cut short with an ellipsis if it is too long, and returns where it went.
pub(in crate::window) fn paint_text(
    painter: &Painter,
    rect: Rect,
    anchor: Align2,
    text: &str,
    font: FontId,
    colour: Color32,
) -> Rect {
    let galley = one_line(painter, text, font, rect.width());
    let place = anchor.anchor_size(anchor.pos_in_rect(&rect), galley.size());
    painter.galley(place.min, galley, colour);
    place
}

pub(super) fn one_line(painter: &Painter, text: &str, font: FontId, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(in_drawing_order(text), font, Color32::PLACEHOLDER);
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    painter.layout_job(job)
}
