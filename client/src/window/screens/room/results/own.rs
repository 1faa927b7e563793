//! How the player did: their medal, their ranks, and what to do better.

use egui::{Align2, Sense, Ui, vec2};
use mazerace_game::Tone;
use mazerace_game::room::OwnResult;

use crate::window::widgets::{caption, error, label, note, paint_text, spinner, strong};
use crate::window::{draw, theme};

pub(super) fn show(ui: &mut Ui, own: &OwnResult, has_routes: bool) {
    ui.spacing_mut().item_spacing.y = 6.0;
    match &own.facts {
        Some(facts) => headline(ui, own, facts),
        None => strong(ui, &own.headline.text, theme::LARGE, theme::colour(own.headline.tone)),
    }
    match &own.save {
        Some(save) if own.is_saving => spinner(ui, &save.text),
        Some(save) if save.tone == Tone::Bad => error(ui, &save.text),
        Some(save) => label(ui, save),
        None => {}
    }
    for text in &own.notes {
        note(ui, text);
    }
    if let Some(debrief) = own.debrief.as_ref().filter(|_| has_routes) {
        caption(ui, debrief);
    }
}

fn headline(ui: &mut Ui, own: &OwnResult, facts: &str) {
    let (mut rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 76.0), Sense::hover());
    if let Some(medal) = own.medal {
        draw::medal(ui.painter(), rect.left_center() + vec2(28.0, 0.0), 34.0, medal);
        rect.min.x += 72.0;
    }
    let top = rect.translate(vec2(0.0, -6.0));
    paint_text(ui.painter(), top, Align2::LEFT_TOP, &own.headline.text, theme::bold(44.0), theme::TEXT);
    paint_text(ui.painter(), rect, Align2::LEFT_BOTTOM, facts, theme::regular(theme::BODY), theme::MUTED);
}
