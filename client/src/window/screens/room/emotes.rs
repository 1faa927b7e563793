//! Sending emotes, and showing those that are heard.

use egui::{Align2, Area, Context, Frame, Id, Key, Label, RichText, Ui, vec2};
use mazerace_game::room::{Intent, RoomModel};

use crate::window::bidi::in_drawing_order;
use crate::window::theme;
use crate::window::widgets::{Button, hotkey};

const KEYS: [Key; 6] = [Key::F1, Key::F2, Key::F3, Key::F4, Key::F5, Key::F6];
const SIDE: f32 = 34.0;

pub(super) fn buttons(ui: &mut Ui, model: &RoomModel, intents: &mut Vec<Intent>) {
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing, vec2(4.0, 4.0));
    // Narrower where the other buttons leave little room, unless they can wrap.
    let share = ui.available_width() / KEYS.len() as f32 - 4.0;
    let width = if ui.layout().main_wrap { SIDE } else { share.clamp(SIDE / 2.0, SIDE) };
    for ((offer, name), key) in model.emotes().into_iter().flat_map(|bar| bar.offers).zip(KEYS) {
        let button = Button::new(offer.label).width(width).height(SIDE).show(ui);
        if button.on_hover_text(format!("{name} ({})", key.name())).clicked() || hotkey(ui, key) {
            intents.push(offer.intent);
        }
    }
    ui.spacing_mut().item_spacing = gap;
}

/// On the right, where no screen has its maze.
pub(super) fn show_heard(ctx: &Context, model: &RoomModel) {
    let Some(bar) = model.emotes().filter(|bar| !bar.heard.is_empty()) else { return };
    Area::new(Id::new("emotes")).anchor(Align2::RIGHT_BOTTOM, vec2(-32.0, -150.0)).interactable(false).show(
        ctx,
        |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            for line in bar.heard {
                Frame::NONE.fill(theme::HOVERED).corner_radius(16).inner_margin(8).show(ui, |ui| {
                    ui.add(
                        Label::new(
                            RichText::new(in_drawing_order(&line)).font(theme::bold(theme::LARGE)).color(theme::TEXT),
                        )
                        .extend(),
                    );
                });
            }
        },
    );
}
