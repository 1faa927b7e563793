//! Opening a maze file. If the reader fails or has to assume anything, a dialog says so and offers overrides.

use std::path::{Path, PathBuf};

use egui::{Align, Context, Layout, Ui, UiBuilder};
use mazerace_game::editor::{Answers, Document, Imported};

use crate::files::{maze_file, paths::short_name};
use crate::net::LatestResult;
use crate::text::language;
use crate::window::screens::my_mazes::Thumbnail;
use crate::window::widgets::{Answer, Button, Field, caption, dialog, dialog_buttons, error, labelled, note, spinner};

pub(super) struct Import {
    path: PathBuf,
    typed: Answers,
    reading: LatestResult<Answers, Result<(Thumbnail, Imported), String>>,
    /// Stays set, so that the dialog does not close by itself while an override is being typed.
    needs_review: bool,
}

impl Import {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, typed: Default::default(), reading: LatestResult::default(), needs_review: false }
    }

    /// Returns `None` until the player is done, and then the document unless they cancelled.
    pub(super) fn show(&mut self, ctx: &Context) -> Option<Option<Document>> {
        let path = self.path.clone();
        let is_current = self.reading.follow(&self.typed, move |answers| read(&path, &answers));
        if !is_current {
            ctx.request_repaint();
        }
        let is_unambiguous =
            self.reading.answer().map(|reading| reading.as_ref().is_ok_and(|(_, opened)| opened.assumed.is_empty()));
        self.needs_review |= is_unambiguous == Some(false);
        let answer = match is_unambiguous {
            Some(true) if !self.needs_review => Answer::Yes,
            _ => dialog(ctx, &short_name(&self.path), 860.0, |ui| self.show_contents(ui, is_current))?,
        };
        let opened = self.reading.answer().and_then(|reading| reading.as_ref().ok()).filter(|_| answer == Answer::Yes);
        Some(opened.map(|(_, opened)| {
            Document::opened(opened.name.clone(), opened.maze.clone(), opened.is_native.then(|| self.path.clone()))
        }))
    }

    fn show_contents(&mut self, ui: &mut Ui, is_current: bool) -> Option<Answer> {
        let mut reading = self.reading.answer();
        let can_open = is_current && reading.as_ref().is_some_and(|reading| reading.is_ok());
        ui.columns(2, |columns| {
            // Columns would justify their text.
            let ui = &mut columns[0].new_child(UiBuilder::new().layout(Layout::top_down(Align::Min)));
            match &reading {
                Some(Ok((_, opened))) => {
                    for assumption in &opened.assumed {
                        note(ui, assumption);
                    }
                }
                Some(Err(problem)) => error(ui, problem),
                None => return spinner(ui, &t!("loading")),
            }
            caption(ui, &t!("import-hints"));
            for ((label, hint), typed) in Imported::questions(language()).into_iter().zip(&mut self.typed) {
                labelled(ui, &label, |ui| Field::new(typed, hint).changed(ui));
            }
            let opened = reading.as_mut().and_then(|reading| reading.as_mut().ok());
            let height = ui.min_rect().height().max(320.0);
            Thumbnail::show(opened.map(|(thumbnail, _)| thumbnail), &mut columns[1], height);
        });
        dialog_buttons(ui, Button::primary(t!("files-open")).enabled(can_open), |_| {})
    }
}

fn read(path: &Path, answers: &Answers) -> Result<(Thumbnail, Imported), String> {
    let imported = maze_file::read(path, answers)?;
    Ok((Thumbnail::new(imported.maze.clone()), imported))
}
