//! Picking one of a few values. Each fills the width that is left, and returns whether the value changed.

use egui::{Align2, Key, Sense, Stroke, StrokeKind, Ui, vec2};

use super::{Button, paint_text};
use crate::window::theme;

const HEIGHT: f32 = 36.0;
const GAP: f32 = 4.0;

/// All the options side by side.
pub(in crate::window) fn segments<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    keyed_segments(ui, value, options.into_iter().map(|(option, label)| (option, label, None)))
}

/// The same, each with a key that picks it.
pub(in crate::window) fn keyed_segments<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String, Option<Key>)>,
) -> bool {
    let options: Vec<_> = options.into_iter().collect();
    let width = (ui.available_width() + GAP) / options.len() as f32 - GAP;
    let mut changed = false;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        for (option, label, key) in options {
            let button = Button::new(label).lit(option == *value).width(width).height(HEIGHT);
            if key.into_iter().fold(button, Button::key).pressed(ui) && option != *value {
                *value = option;
                changed = true;
            }
        }
    });
    changed
}

pub(in crate::window) fn switch(ui: &mut Ui, value: &mut bool) -> bool {
    segments(ui, value, [(false, t!("off")), (true, t!("on"))])
}

/// One option at a time, between two arrows. `options` rise; `value` need not be among them.
pub(in crate::window) fn stepper<T: Copy + PartialOrd>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = T>,
    label: impl Fn(T) -> String,
) -> bool {
    let options: Vec<T> = options.into_iter().collect();
    let lower = options.iter().rfind(|&option| option < value);
    let higher = options.iter().find(|&option| option > value);
    let middle = vec2((ui.available_width() - 2.0 * (HEIGHT + GAP)).max(0.0), HEIGHT);
    let chosen = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        // An arrow at the end stays focusable, or the keyboard would lose its place on getting there.
        let arrow = |ui: &mut Ui, sign: &str, option: Option<&T>| {
            let button = Button::new(sign).width(HEIGHT).height(HEIGHT);
            let pressed = if option.is_some() { button } else { button.quiet() }.pressed(ui);
            option.copied().filter(|_| pressed)
        };
        let down = arrow(ui, "⏴", lower);
        let (rect, _) = ui.allocate_exact_size(middle, Sense::hover());
        ui.painter().rect(rect, theme::CORNER, theme::GROUND, Stroke::new(1.0, theme::RAISED), StrokeKind::Inside);
        paint_text(ui.painter(), rect, Align2::CENTER_CENTER, &label(*value), theme::bold(theme::BODY), theme::TEXT);
        down.or(arrow(ui, "⏵", higher))
    });
    chosen.inner.map(|option| *value = option).is_some()
}
