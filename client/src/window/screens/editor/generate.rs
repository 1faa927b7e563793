//! The editor's dialog for a generated maze.

use std::path::Path;

use egui::{Context, Key, Ui};
use mazerace_game::editor::Generator;
use mazerace_maze::{Maze, Seed, Silhouette, file};

use crate::files::{maze_file, paths::documents_folder};
use crate::net::LatestResult;
use crate::text::{Describe, language};
use crate::window::screens::files::{FileDialog, Picked};
use crate::window::screens::my_mazes::Thumbnail;
use crate::window::widgets::{Answer, Button, Field, dialog, dialog_buttons, error, labelled, setting_row};

pub(super) struct Generate {
    generator: Generator,
    preview: LatestResult<Generator, Result<Thumbnail, String>>,
    choosing_picture: Option<FileDialog>,
    picture_problem: Option<String>,
}

impl Generate {
    pub(super) fn new() -> Self {
        let generator = Generator::new(Seed::from_bits(rand::random()));
        Self { generator, preview: LatestResult::default(), choosing_picture: None, picture_problem: None }
    }

    /// Returns `None` until the player is done, and then the maze unless they cancelled.
    pub(super) fn show(&mut self, ctx: &Context) -> Option<Option<Maze>> {
        if let Some(files) = &mut self.choosing_picture {
            if let Picked::Path(path) = files.show(ctx)? {
                let picture = read_picture(&path);
                self.picture_problem = picture.as_ref().err().cloned();
                self.generator.picture = picture.ok();
            }
            self.choosing_picture = None;
        }
        let answer = dialog(ctx, &t!("editor-generate-title"), 900.0, |ui| self.show_contents(ui))?;
        Some(self.generator.maze(language()).ok().filter(|_| answer == Answer::Yes))
    }

    fn show_contents(&mut self, ui: &mut Ui) -> Option<Answer> {
        let lang = language();
        if !self.preview.follow(&self.generator, move |generator| generator.maze(lang).map(Thumbnail::new)) {
            ui.ctx().request_repaint();
        }
        ui.columns(2, |columns| {
            self.show_form(&mut columns[0]);
            Thumbnail::show(self.preview.answer().and_then(|it| it.as_mut().ok()), &mut columns[1], 300.0);
        });
        let problem = self.preview.answer().and_then(|preview| preview.as_ref().err());
        if let Some(problem) = problem.map(|problem| self.picture_problem.as_ref().unwrap_or(problem)) {
            error(ui, problem);
        }
        dialog_buttons(ui, Button::primary(t!("editor-use-maze")).enabled(problem.is_none()), |ui| {
            if Button::new(t!("editor-another")).key(Key::G).pressed(ui) {
                self.generator.seed = Seed::from_bits(rand::random());
            }
        })
    }

    fn show_form(&mut self, ui: &mut Ui) {
        let view = self.generator.view(language());
        for row in &view.rows {
            if let Some(value) = setting_row(ui, row) {
                self.generator.set(row.id, value);
                self.picture_problem = None;
            }
        }
        if view.asks_for_word {
            labelled(ui, &t!("shape-word"), |ui| Field::new(&mut self.generator.word, "").changed(ui));
        }
        if view.asks_for_picture && Button::new(t!("shape-choose-picture")).key(Key::O).pressed(ui) {
            self.choosing_picture = Some(FileDialog::open_file(t!("shape-picture"), documents_folder()));
        }
    }
}

fn read_picture(path: &Path) -> Result<Silhouette, String> {
    file::read_silhouette(&maze_file::read_bytes(path)?).map_err(|error| error.describe())
}
