//! The editor's commands.

use egui_macroquad::egui::{Key, Modifiers, Ui};
use mazerace_maze::file::Format;
use mazerace_maze::{Recipe, Seed};

use super::dialogs::Dialog;
use super::{Editor, storage};
use crate::window::app::App;
use crate::window::screens::files::{FileDialog, documents_folder};
use crate::window::screens::my_mazes::{Library, MyMazes, Purpose};
use crate::window::theme::GAP;
use crate::window::widgets::{Button, hotkey, is_typing};

const HEIGHT: f32 = 34.0;
const ZOOM_STEP: f32 = 1.5;

impl Editor {
    pub(super) fn menu(&mut self, ui: &mut Ui, app: &mut App) {
        ui.spacing_mut().item_spacing = [4.0; 2].into();
        let width = ui.available_width();
        let button = |label: String| Button::new(label).width(width).height(HEIGHT);
        let size = (self.document.maze().width(), self.document.maze().height());

        if button(t!("editor-blank")).key(Key::N).pressed(ui) {
            self.dialog = Some(Dialog::Blank(size.0, size.1));
        }
        if button(t!("editor-generate")).key(Key::G).pressed(ui) {
            self.dialog = Some(Dialog::Generate(Recipe::default(), Seed::from_bits(rand::random()), Box::default()));
        }
        if button(t!("my-mazes")).key(Key::Y).pressed(ui) {
            self.dialog = Some(Dialog::MyMazes(MyMazes::new(Library::of(&app.data_dir), Purpose::Edit)));
        }
        if button(t!("open-file")).key(Key::O).pressed(ui) {
            self.dialog = Some(Dialog::Open(FileDialog::open_file(t!("editor-open-title"), documents_folder())));
        }
        ui.add_space(GAP);
        if button(t!("files-save")).cap("Ctrl+S").pressed(ui) || control(ui, Key::S) {
            storage::save(&mut self.document, app);
        }
        if button(t!("editor-export")).key(Key::E).pressed(ui) {
            self.dialog = Some(Dialog::Format(Format::Grid));
        }
        ui.add_space(GAP);
        let undo = button(t!("editor-undo")).cap("Ctrl+Z").enabled(self.document.can_undo()).pressed(ui);
        let redo = button(t!("editor-redo")).cap("Ctrl+Y").enabled(self.document.can_redo()).pressed(ui);
        self.travel(ui, undo, redo);
        if button(t!("editor-resize")).key(Key::R).pressed(ui) {
            self.dialog = Some(Dialog::Resize(size.0, size.1));
        }
        ui.add_space(GAP);
        self.shows_path ^= button(t!("results-best-path")).key(Key::B).lit(self.shows_path).pressed(ui);
        ui.horizontal(|ui| self.zoom_buttons(ui, width));
    }

    fn travel(&mut self, ui: &Ui, undo: bool, redo: bool) {
        let shifted = ui.input(|input| input.modifiers.shift);
        let z = !is_typing(ui) && control(ui, Key::Z);
        if redo || z && shifted || control(ui, Key::Y) {
            self.pen.lift();
            self.document.redo();
        } else if undo || z {
            self.pen.lift();
            self.document.undo();
        }
    }

    fn zoom_buttons(&mut self, ui: &mut Ui, width: f32) {
        let square = |sign: &str| Button::new(sign).width(HEIGHT + 6.0).height(HEIGHT);
        if square("−").pressed(ui) || hotkey(ui, Key::Minus) {
            self.canvas.view.zoom(1.0 / ZOOM_STEP);
        }
        if Button::new(t!("editor-fit")).key(Key::F).width(width - 2.0 * (HEIGHT + 10.0)).height(HEIGHT).pressed(ui) {
            self.canvas.view.fit();
        }
        if square("+").pressed(ui) || hotkey(ui, Key::Plus) || hotkey(ui, Key::Equals) {
            self.canvas.view.zoom(ZOOM_STEP);
        }
    }
}

/// Takes a press of Ctrl (or Command) and `key`, unless a dialog is open.
fn control(ui: &Ui, key: Key) -> bool {
    ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
        && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key))
}
