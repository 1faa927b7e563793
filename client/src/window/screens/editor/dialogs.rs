//! The editor's dialogs. Each collects an answer, which the editor then acts on.

use std::mem;
use std::path::PathBuf;

use egui::{Context, Key, Ui};
use mazerace_game::editor::{Document, ExportView, blank};
use mazerace_maze::file::Format;
use mazerace_maze::{Maze, Recipe};
use mazerace_protocol::limits::MAX_RACE_SIDE_TILES;

use super::generate::Generate;
use super::import::Import;
use super::print::Print;
use crate::files::paths::documents_folder;
use crate::text::language;
use crate::window::app::App;
use crate::window::screens::files::{FileDialog, Picked};
use crate::window::screens::my_mazes::{Chosen, MyMazes, file_stem};
use crate::window::widgets::{Answer, Button, dialog, dialog_buttons, error, labelled, note, number, segments};

pub(super) enum Dialog {
    New(u16, u16),
    Resize(u16, u16),
    Generate(Box<Generate>),
    MyMazes(MyMazes),
    OpenFile(FileDialog),
    Import(Box<Import>),
    ExportFormat(Format),
    ExportFile(Format, FileDialog),
    Print(Print),
    UnsavedChanges(AfterClose),
}

/// How a dialog ended.
pub(super) enum Outcome {
    Cancelled,
    Open(Document),
    Resize(u16, u16),
    Export(Format, PathBuf),
    Print(Print),
    Save(AfterClose),
    Discard(AfterClose),
}

/// What the editor does once the current document is closed.
#[derive(Default)]
pub(super) enum AfterClose {
    #[default]
    Exit,
    Open(Document),
}

impl Dialog {
    /// Returns `None` until the player is done. A dialog that leads to another replaces itself with it.
    pub(super) fn show(&mut self, ctx: &Context, app: &App, document: &mut Document) -> Option<Outcome> {
        let outcome = match self {
            Self::New(width, height) => ask_for_size(ctx, t!("editor-blank-title"), width, height)?
                .then(|| Outcome::Open(Document::opened(String::new(), blank(*width, *height), None))),
            Self::Resize(width, height) => {
                ask_for_size(ctx, t!("editor-resize-title"), width, height)?.then_some(Outcome::Resize(*width, *height))
            }
            Self::Generate(generate) => generate.show(ctx)?.map(|maze| Outcome::Open(Document::unsaved(maze))),
            Self::MyMazes(mazes) => {
                let chosen = mazes.show(ctx);
                if document.path().is_some_and(|path| mazes.has_deleted(path)) {
                    document.mark_file_deleted();
                }
                let Chosen::ToEdit(path) = chosen? else { return Some(Outcome::Cancelled) };
                return self.continue_with(Self::Import(Import::new(path).into()));
            }
            Self::OpenFile(files) => {
                let Picked::Path(path) = files.show(ctx)? else { return Some(Outcome::Cancelled) };
                return self.continue_with(Self::Import(Import::new(path).into()));
            }
            Self::Import(import) => import.show(ctx)?.map(Outcome::Open),
            Self::ExportFormat(format) => {
                let title = t!("editor-export-title");
                if !dialog(ctx, &title, 620.0, |ui| ask_for_format(ui, format, document.maze()))? {
                    return Some(Outcome::Cancelled);
                }
                let name = format!("{}.{}", file_stem(&document.title(language())), format.extension());
                let next = Self::ExportFile(*format, FileDialog::save_file(title, documents_folder(), name));
                return self.continue_with(next);
            }
            Self::ExportFile(format, files) => match files.show(ctx)? {
                Picked::Path(path) => Some(Outcome::Export(*format, path)),
                Picked::Cancelled => None,
            },
            Self::Print(print) => print.show(ctx, app)?.then(|| Outcome::Print(print.clone())),
            Self::UnsavedChanges(after) => return ask_to_save(ctx, after),
        };
        Some(outcome.unwrap_or(Outcome::Cancelled))
    }

    fn continue_with(&mut self, next: Self) -> Option<Outcome> {
        *self = next;
        None
    }
}

fn ask_to_save(ctx: &Context, after: &mut AfterClose) -> Option<Outcome> {
    let mut discard = false;
    let answer = dialog(ctx, &t!("editor-save-question"), 520.0, |ui| {
        note(ui, &t!("editor-would-lose"));
        dialog_buttons(ui, Button::primary(t!("files-save")), |ui| {
            discard = Button::new(t!("editor-discard")).key(Key::D).pressed(ui)
        })
    });
    if discard {
        return Some(Outcome::Discard(mem::take(after)));
    }
    Some(match answer? {
        Answer::Yes => Outcome::Save(mem::take(after)),
        Answer::No => Outcome::Cancelled,
    })
}

fn ask_for_size(ctx: &Context, title: String, width: &mut u16, height: &mut u16) -> Option<bool> {
    let answer = dialog(ctx, &title, 520.0, |ui| {
        for (label, side) in [(t!("recipe-width"), width), (t!("recipe-height"), height)] {
            labelled(ui, &label, |ui| number(ui, side, *Recipe::SIDES.start()..=MAX_RACE_SIDE_TILES));
        }
        dialog_buttons(ui, Button::primary(t!("ok")), |_| {})
    });
    answer.map(|answer| answer == Answer::Yes)
}

fn ask_for_format(ui: &mut Ui, format: &mut Format, maze: &Maze) -> Option<bool> {
    segments(ui, format, Format::ALL.map(|format| (format, ExportView::of(format, maze, language()).name)));
    let view = ExportView::of(*format, maze, language());
    note(ui, &view.help);
    if let Some(warning) = &view.warning {
        error(ui, warning);
    }
    dialog_buttons(ui, Button::primary(t!("name-continue")).enabled(view.is_allowed), |_| {})
        .map(|answer| answer == Answer::Yes)
}
