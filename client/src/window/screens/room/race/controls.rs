//! The foot of the race's panel: direction buttons for the mouse, and the ways out.

use egui_macroquad::egui::{Align, Key, Rect, Sense, Ui, Vec2, vec2};
use mazerace_maze::Direction;
use mazerace_protocol::ClientMessage;
use mazerace_session::{Outcome, Race};

use crate::window::app::App;
use crate::window::draw::arrow;
use crate::window::input::Control;
use crate::window::screens::room::{Confirm, Visit, Wish};
use crate::window::theme;
use crate::window::widgets::{Button, area, row};

const BUTTON_HEIGHT: f32 = 34.0;
const GAP: f32 = 4.0;
const PAD_SIDE: f32 = 3.0 * BUTTON_HEIGHT + 2.0 * GAP;

pub(super) fn height(race: &Race) -> f32 {
    if race.you().is_some() { PAD_SIDE } else { BUTTON_HEIGHT }
}

pub(super) fn show(
    ui: &mut Ui,
    rect: Rect,
    app: &App,
    visit: &Visit,
    race: &Race,
    pad: &mut Option<Direction>,
) -> Option<Wish> {
    if race.you().is_none() {
        let width = (rect.width() - theme::GAP) / 2.0;
        return row(ui, rect, Align::Min, |ui| buttons(ui, width, app, visit, race));
    }
    *pad = direction_pad(ui, Rect::from_min_size(rect.min, Vec2::splat(PAD_SIDE)));
    area(ui, rect.with_min_x(rect.left() + PAD_SIDE + theme::GAP + GAP), |ui| {
        ui.spacing_mut().item_spacing.y = GAP;
        buttons(ui, ui.available_width(), app, visit, race)
    })
}

fn buttons(ui: &mut Ui, width: f32, app: &App, visit: &Visit, race: &Race) -> Option<Wish> {
    let button = |label: String| Button::new(label).width(width).height(BUTTON_HEIGHT);
    let keys_are_ours = ui.memory(|memory| memory.top_modal_layer().is_none());
    let bound = |ui: &mut Ui, label: String, control: Control| {
        button(label).cap(control.key(app.preferences())).pressed(ui)
            || keys_are_ours && app.input.pressed(control, app.preferences())
    };
    let is_solo = visit.challenge().is_some();
    let mut wish = None;
    // In a cup, a restart would be the next round.
    let is_cup = visit.seen.room.as_ref().is_some_and(|room| room.settings.rounds > 1);
    if is_solo && !is_cup && bound(ui, t!("control-restart"), Control::Restart) {
        wish = Some(Wish::Restart);
    }
    if race.you().is_some_and(|you| you.outcome == Outcome::Running)
        && bound(ui, t!("control-give-up"), Control::GiveUp)
    {
        match is_solo {
            true => visit.send(ClientMessage::GiveUp),
            false => wish = Some(Wish::Ask(Confirm::GiveUp)),
        }
    }
    if !is_solo && visit.seen.hosting && button(t!("end-race")).key(Key::Backspace).cap("Bksp").pressed(ui) {
        wish = Some(Wish::Ask(Confirm::EndRace));
    }
    button(t!("leave")).key(Key::Escape).pressed(ui).then_some(Wish::Leave).or(wish)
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
