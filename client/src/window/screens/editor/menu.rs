//! The editor's menu of commands, and their keys.

use egui::{Key, Modifiers, Ui};
use mazerace_game::editor::{Command, Editor};

use crate::window::theme::GAP;
use crate::window::widgets::{Button, is_typing, plus_or_minus};

const BUTTON_HEIGHT: f32 = 34.0;

#[derive(Clone, Copy)]
pub(super) enum Item {
    New,
    Generate,
    MyMazes,
    OpenFile,
    Save,
    Export,
    CopyLink,
    Print,
    Resize,
    /// One that needs neither a dialog nor a file.
    Edit(Command),
}

/// Returns the commands given in this frame. A slow frame can hold several key presses.
pub(super) fn show(ui: &mut Ui, editor: &Editor) -> Vec<Item> {
    ui.spacing_mut().item_spacing = [4.0; 2].into();
    let width = ui.available_width();
    let button = |label: String| Button::new(label).width(width).height(BUTTON_HEIGHT);
    let mut items = Vec::new();
    let mut add = |item, pressed: bool| items.extend(pressed.then_some(item));

    add(Item::New, button(t!("editor-blank")).key(Key::N).pressed(ui));
    add(Item::Generate, button(t!("editor-generate")).key(Key::G).pressed(ui));
    add(Item::MyMazes, button(t!("my-mazes")).key(Key::Y).pressed(ui));
    add(Item::OpenFile, button(t!("open-file")).key(Key::O).pressed(ui));
    ui.add_space(GAP);
    add(Item::Save, button(t!("files-save")).cap("Ctrl+S").pressed(ui) || ctrl_hotkey(ui, Key::S));
    add(Item::Export, button(t!("editor-export")).key(Key::E).pressed(ui));
    add(Item::CopyLink, button(t!("editor-link")).key(Key::L).pressed(ui));
    add(Item::Print, button(t!("print")).key(Key::P).pressed(ui));
    ui.add_space(GAP);
    let undo = button(t!("editor-undo")).cap("Ctrl+Z").enabled(editor.document.can_undo()).pressed(ui);
    let redo = button(t!("editor-redo")).cap("Ctrl+Y").enabled(editor.document.can_redo()).pressed(ui);
    let ctrl_z = !is_typing(ui) && ctrl_hotkey(ui, Key::Z);
    let redo = redo || ctrl_z && ui.input(|input| input.modifiers.shift) || ctrl_hotkey(ui, Key::Y);
    add(Item::Edit(Command::Undo), !redo && (undo || ctrl_z));
    add(Item::Edit(Command::Redo), redo);
    add(Item::Resize, button(t!("editor-resize")).key(Key::R).pressed(ui));
    ui.add_space(GAP);
    add(
        Item::Edit(Command::TogglePath),
        button(t!("results-best-path")).key(Key::B).lit(editor.shows_path()).pressed(ui),
    );
    ui.horizontal(|ui| {
        let square = |sign: &str| button(sign.into()).width(BUTTON_HEIGHT + 6.0);
        let fit = button(t!("editor-fit")).key(Key::F).width(width - 2.0 * (BUTTON_HEIGHT + 10.0));
        add(Item::Edit(Command::ZoomOut), square("−").pressed(ui) || plus_or_minus(ui) < 0);
        add(Item::Edit(Command::ZoomToFit), fit.pressed(ui));
        add(Item::Edit(Command::ZoomIn), square("+").pressed(ui) || plus_or_minus(ui) > 0);
    });
    items
}

/// Consumes a press of Ctrl (or Command) and `key`, unless a dialog is open.
fn ctrl_hotkey(ui: &Ui, key: Key) -> bool {
    ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
        && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key))
}
