//! The foot of the race's panel: direction buttons for the mouse, and the ways out.

use egui::{Align, Rect, Sense, Ui, Vec2, vec2};
use mazerace_game::room::{Directions, Intent, RaceView, RoomModel, offers};
use mazerace_maze::Direction;

use crate::window::app::App;
use crate::window::draw::arrow;
use crate::window::screens::room::{buttons, emotes};
use crate::window::theme;
use crate::window::widgets::{area, row};

const BUTTON_HEIGHT: f32 = 34.0;
const GAP: f32 = 4.0;
const PAD_SIDE: f32 = 3.0 * BUTTON_HEIGHT + 2.0 * GAP;

pub(super) fn height(is_watching: bool) -> f32 {
    if is_watching { BUTTON_HEIGHT } else { PAD_SIDE }
}

/// Returns the direction button that is held.
pub(super) fn show(
    ui: &mut Ui,
    rect: Rect,
    app: &App,
    model: &RoomModel,
    view: &RaceView,
    is_watching: bool,
    intents: &mut Vec<Intent>,
) -> Option<Direction> {
    let mut show_offers = |ui: &mut Ui, width: f32| {
        let offers = offers(model).into_iter();
        intents.extend(
            offers.filter_map(|it| buttons::offer(ui, app, model, it, |it| it.width(width).height(BUTTON_HEIGHT))),
        );
    };
    if is_watching {
        row(ui, rect, Align::Min, |ui| show_offers(ui, (rect.width() - theme::GAP) / 2.0));
        return None;
    }
    area(ui, rect.with_min_x(rect.left() + PAD_SIDE + theme::GAP + GAP), |ui| {
        ui.spacing_mut().item_spacing.y = GAP;
        show_offers(ui, ui.available_width());
    });
    let square = Rect::from_min_size(rect.min, Vec2::splat(PAD_SIDE));
    if matches!(view.directions, Directions::Unused | Directions::Follow) {
        area(ui, square.expand2(vec2(1.0, 0.0)), |ui| ui.horizontal_wrapped(|ui| emotes::buttons(ui, model, intents)));
        return None;
    }
    direction_pad(ui, square)
}

/// Returns the direction that is held. A slide from one button to the next turns without letting go.
fn direction_pad(ui: &Ui, rect: Rect) -> Option<Direction> {
    let response = ui.interact(rect, ui.id().with("pad"), Sense::CLICK | Sense::DRAG);
    // A click that begins and ends within one frame is held for that frame.
    let is_held =
        response.is_pointer_button_down_on() || response.clicked() && ui.input(|input| input.pointer.any_pressed());
    let pointer = response.interact_pointer_pos().filter(|_| is_held);
    let mut held = None;
    for direction in Direction::ALL {
        let heading = vec2(direction.offset().0 as f32, direction.offset().1 as f32);
        let key =
            Rect::from_center_size(rect.center() + heading * (BUTTON_HEIGHT + GAP), Vec2::splat(BUTTON_HEIGHT + GAP));
        let is_down = pointer.is_some_and(|pointer| key.contains(pointer));
        let (fill, ink) = if is_down { (theme::ACCENT, theme::GROUND) } else { (theme::RAISED, theme::TEXT) };
        ui.painter().rect_filled(key, theme::CORNER, fill);
        arrow(ui.painter(), key.center(), heading, 9.0, ink);
        held = held.or(is_down.then_some(direction));
    }
    held
}
