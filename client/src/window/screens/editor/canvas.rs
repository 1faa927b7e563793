//! Draws the maze being edited, and passes the mouse, the arrows and Space on to the editor.

use egui::{CursorIcon, Event, Key, PointerButton, Rect, Sense, Ui, Vec2};
use mazerace_game::editor::{EditError, Editor, EditorPicture, Solution, Tool};
use mazerace_maze::Direction;

use crate::window::draw;
use crate::window::theme::GAP;

const ZOOM_PER_NOTCH: f32 = 1.25;
const ARROWS: [(Key, Direction); 4] = [
    (Key::ArrowUp, Direction::Up),
    (Key::ArrowDown, Direction::Down),
    (Key::ArrowLeft, Direction::Left),
    (Key::ArrowRight, Direction::Right),
];

pub(super) fn show(
    ui: &Ui,
    rect: Rect,
    editor: &mut Editor,
    picture: &mut EditorPicture,
    solution: Option<&Solution>,
) -> Result<(), EditError> {
    let frame = rect.shrink2(Vec2::X * GAP);
    let response = ui.interact(frame, ui.id().with("canvas"), Sense::CLICK | Sense::DRAG);
    let has_hand = editor.tool() == Tool::Pan;
    if response.dragged_by(PointerButton::Middle) || has_hand && response.dragged() {
        editor.pan(response.drag_delta());
    }
    if let Some(pivot) = response.hover_pos() {
        ui.ctx().set_cursor_icon(if has_hand { CursorIcon::Move } else { CursorIcon::Crosshair });
        let notches = ui.input(|input| input.raw_scroll_delta.y).clamp(-1.0, 1.0);
        if notches != 0.0 {
            editor.zoom_about(pivot, ZOOM_PER_NOTCH.powf(notches));
        }
    }
    let mut outcome = Ok(());
    if ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
        let has_keyboard = ui.memory(|memory| memory.focused().is_none());
        // Events are handled in order, since a whole quick stroke may fit into one frame.
        for event in ui.input(|input| input.events.clone()) {
            outcome = outcome.and(handle_event(&event, has_keyboard, editor));
        }
    }
    draw::picture(&ui.painter_at(frame), &picture.draw(editor, solution, frame, ui.pixels_per_point()));
    outcome
}

fn handle_event(event: &Event, has_keyboard: bool, editor: &mut Editor) -> Result<(), EditError> {
    match *event {
        Event::PointerMoved(pos) => editor.move_pointer(pos),
        Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => editor.press(Some(pos))?,
        Event::PointerButton { pos, button: PointerButton::Secondary, pressed: true, .. } => editor.right_click(pos),
        Event::PointerButton { button: PointerButton::Primary, pressed: false, .. }
        | Event::Key { key: Key::Space, pressed: false, .. } => editor.release(),
        Event::Key { key: Key::Space, repeat: false, .. } if has_keyboard => editor.press(None)?,
        Event::Key { key, pressed: true, .. } if has_keyboard => {
            if let Some(&(_, direction)) = ARROWS.iter().find(|(arrow, _)| *arrow == key) {
                editor.move_cursor(direction);
            }
        }
        _ => {}
    }
    Ok(())
}
