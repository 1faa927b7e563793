//! What the editor asks before it makes, opens, exports or drops a maze.

use egui_macroquad::egui::{Context, Key, Ui};
use mazerace_maze::file::Format;
use mazerace_maze::{Maze, Recipe, Seed};

use super::import::Import;
use super::model::{Document, blank, resized};
use super::{Departure, Editor, storage};
use crate::net::Latest;
use crate::window::app::App;
use crate::window::navigation::Go;
use crate::window::screens::files::{FileDialog, Picked, documents_folder};
use crate::window::screens::my_mazes::{Chosen, MyMazes, Thumbnail, file_stem};
use crate::window::screens::recipe;
use crate::window::widgets::{Answer, Button, dialog, dialog_buttons, error, note, segments};

type Preview = Latest<(Recipe, Seed), Option<Thumbnail>>;

pub(super) enum Dialog {
    Blank(u16, u16),
    Resize(u16, u16),
    Generate(Recipe, Seed, Box<Preview>),
    MyMazes(MyMazes),
    Open(FileDialog),
    Import(Import),
    Format(Format),
    Export(Format, FileDialog),
    Unsaved(Departure),
}

impl Editor {
    pub(super) fn show_dialog(&mut self, ctx: &Context, app: &mut App) -> Go {
        let Some(mut open) = self.dialog.take() else { return Go::Stay };
        if let Dialog::Unsaved(departure) = open {
            return self.ask_about_unsaved(ctx, app, departure);
        }
        match self.ask(ctx, app, &mut open) {
            Some(Some(document)) => return self.depart(Departure::Replace(document)),
            Some(None) => {}
            None => self.dialog = Some(open),
        }
        Go::Stay
    }

    /// Once the dialog is done, the maze that it puts in this one's place, if any. It may have opened another.
    fn ask(&mut self, ctx: &Context, app: &mut App, open: &mut Dialog) -> Option<Option<Document>> {
        match open {
            Dialog::Blank(width, height) => {
                let yes = ask_for_size(ctx, t!("editor-blank-title"), width, height)?;
                return Some(yes.then(|| Document::opened(String::new(), blank(*width, *height), None)));
            }
            Dialog::Resize(width, height) => {
                if ask_for_size(ctx, t!("editor-resize-title"), width, height)? {
                    self.pen.lift();
                    self.document.replace(resized(self.document.maze(), *width, *height));
                }
            }
            Dialog::Generate(recipe, seed, preview) => {
                let maze = dialog(ctx, &t!("editor-generate-title"), 900.0, |ui| generate(ui, recipe, seed, preview))?;
                return Some(maze.map(Document::unsaved));
            }
            Dialog::MyMazes(mazes) => {
                let chosen = mazes.show(ctx);
                if self.document.home().is_some_and(|home| mazes.has_deleted(home)) {
                    self.document.mark_file_deleted();
                }
                if let Chosen::ToEdit(path) = chosen? {
                    self.dialog = Some(Dialog::Import(Import::new(path)));
                }
            }
            Dialog::Open(files) => {
                if let Picked::Path(path) = files.show(ctx)? {
                    self.dialog = Some(Dialog::Import(Import::new(path)));
                }
            }
            Dialog::Import(import) => return import.show(ctx),
            Dialog::Format(format) => {
                if dialog(ctx, &t!("editor-export-title"), 620.0, |ui| {
                    ask_for_format(ui, format, self.document.maze())
                })? {
                    let name = format!("{}.{}", file_stem(&storage::title(&self.document)), format.extension());
                    let files = FileDialog::save_file(t!("editor-export-title"), documents_folder(), name);
                    self.dialog = Some(Dialog::Export(*format, files));
                }
            }
            Dialog::Export(format, files) => {
                if let Picked::Path(path) = files.show(ctx)? {
                    storage::export(&mut self.document, app, *format, path);
                }
            }
            Dialog::Unsaved(_) => {}
        }
        Some(None)
    }

    fn ask_about_unsaved(&mut self, ctx: &Context, app: &mut App, departure: Departure) -> Go {
        let mut discard = false;
        let answer = dialog(ctx, &t!("editor-save-question"), 520.0, |ui| {
            note(ui, &t!("editor-would-lose"));
            dialog_buttons(ui, Button::primary(t!("files-save")), |ui| {
                discard = Button::new(t!("editor-discard")).key(Key::D).pressed(ui)
            })
        });
        if discard || answer == Some(Answer::Yes) && storage::save(&mut self.document, app) {
            return self.depart_anyway(departure);
        }
        self.dialog = answer.is_none().then_some(Dialog::Unsaved(departure));
        Go::Stay
    }
}

fn ask_for_size(ctx: &Context, title: String, width: &mut u16, height: &mut u16) -> Option<bool> {
    let answer = dialog(ctx, &title, 520.0, |ui| {
        recipe::size(ui, width, height);
        dialog_buttons(ui, Button::primary(t!("ok")), |_| {})
    });
    answer.map(|answer| answer == Answer::Yes)
}

fn generate(ui: &mut Ui, recipe: &mut Recipe, seed: &mut Seed, preview: &mut Preview) -> Option<Option<Maze>> {
    if !preview.follow(&(*recipe, *seed), |(recipe, seed)| recipe.generate(seed).ok().map(Thumbnail::new)) {
        ui.ctx().request_repaint();
    }
    ui.columns(2, |columns| {
        recipe::form(&mut columns[0], recipe);
        Thumbnail::show(preview.answer().and_then(Option::as_mut), &mut columns[1], 300.0);
    });
    let answer = dialog_buttons(ui, Button::primary(t!("editor-use-maze")), |ui| {
        if Button::new(t!("editor-another")).key(Key::G).pressed(ui) {
            *seed = Seed::from_bits(rand::random());
        }
    });
    answer.map(|answer| (answer == Answer::Yes).then(|| recipe.generate(*seed).ok()).flatten())
}

fn ask_for_format(ui: &mut Ui, format: &mut Format, maze: &Maze) -> Option<bool> {
    segments(ui, format, Format::ALL.map(|format| (format, t!(&format!("format-{format}")))));
    note(ui, &t!(&format!("format-{format}-help")));
    let drops_items = maze.has_items() && *format != Format::Grid;
    if drops_items {
        error(ui, &t!("format-drops-items"));
    } else if format.drops_goals(maze) {
        error(ui, &t!("format-drops-goals"));
    }
    dialog_buttons(ui, Button::primary(t!("name-continue")).enabled(!drops_items), |_| {})
        .map(|answer| answer == Answer::Yes)
}
