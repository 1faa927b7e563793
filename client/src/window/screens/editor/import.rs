//! Opening a maze file. If the reader fails or has to assume anything, a dialog says so and offers overrides.

use std::fs::File;
use std::path::{Path, PathBuf};

use crate::text::Describe;
use egui::{Align, Context, Layout, Ui, UiBuilder};
use mazerace_game::editor::Document;
use mazerace_maze::Point;
use mazerace_maze::file;

use crate::net::LatestResult;
use crate::window::screens::files::short_name;
use crate::window::screens::my_mazes::{Thumbnail, read_options};
use crate::window::widgets::{Answer, Button, Field, caption, dialog, dialog_buttons, error, labelled, note, spinner};

pub(super) struct Import {
    path: PathBuf,
    /// The wall's character, the start and the goal, as typed.
    typed: [String; 3],
    reading: LatestResult<Overrides, Result<ImportedMaze, String>>,
    /// Stays set, so that the dialog does not close by itself while an override is being typed.
    needs_review: bool,
}

/// The wall, the start and the goal.
type Overrides = (Option<char>, Option<Point>, Option<Point>);

struct ImportedMaze {
    name: String,
    thumbnail: Thumbnail,
    assumed: Vec<String>,
    /// Saving writes the native format, so only a native file may be overwritten.
    is_native: bool,
}

impl Import {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, typed: Default::default(), reading: LatestResult::default(), needs_review: false }
    }

    /// Returns `None` until the player is done, and then the document unless they cancelled.
    pub(super) fn show(&mut self, ctx: &Context) -> Option<Option<Document>> {
        let [wall, start, goal] = &self.typed;
        let overrides = (wall.chars().next(), start.trim().parse().ok(), goal.trim().parse().ok());
        let path = self.path.clone();
        let is_current = self.reading.follow(&overrides, move |overrides| read(&path, overrides));
        if !is_current {
            ctx.request_repaint();
        }
        let is_unambiguous =
            self.reading.answer().map(|reading| reading.as_ref().is_ok_and(|opened| opened.assumed.is_empty()));
        self.needs_review |= is_unambiguous == Some(false);
        let answer = match is_unambiguous {
            Some(true) if !self.needs_review => Answer::Yes,
            _ => dialog(ctx, &short_name(&self.path), 860.0, |ui| self.show_contents(ui, is_current))?,
        };
        let opened = self.reading.answer().and_then(|reading| reading.as_ref().ok()).filter(|_| answer == Answer::Yes);
        Some(opened.map(|opened| {
            Document::opened(
                opened.name.clone(),
                opened.thumbnail.maze.clone(),
                opened.is_native.then(|| self.path.clone()),
            )
        }))
    }

    fn show_contents(&mut self, ui: &mut Ui, is_current: bool) -> Option<Answer> {
        let mut reading = self.reading.answer();
        let can_open = is_current && reading.as_ref().is_some_and(|reading| reading.is_ok());
        ui.columns(2, |columns| {
            // Columns would justify their text.
            let ui = &mut columns[0].new_child(UiBuilder::new().layout(Layout::top_down(Align::Min)));
            match &reading {
                Some(Ok(opened)) => {
                    for assumption in &opened.assumed {
                        note(ui, assumption);
                    }
                }
                Some(Err(problem)) => error(ui, problem),
                None => return spinner(ui, &t!("loading")),
            }
            caption(ui, &t!("import-hints"));
            let fields = [
                (t!("tool-wall"), t!("import-wall-hint")),
                (t!("tool-start"), "x,y".into()),
                (t!("tool-goal"), "x,y".into()),
            ];
            for ((label, hint), typed) in fields.into_iter().zip(&mut self.typed) {
                labelled(ui, &label, |ui| Field::new(typed, hint).changed(ui));
            }
            let opened = reading.as_mut().and_then(|reading| reading.as_mut().ok());
            let height = ui.min_rect().height().max(320.0);
            Thumbnail::show(opened.map(|opened| &mut opened.thumbnail), &mut columns[1], height);
        });
        dialog_buttons(ui, Button::primary(t!("files-open")).enabled(can_open), |_| {})
    }
}

fn read(path: &Path, (wall, start, goal): Overrides) -> Result<ImportedMaze, String> {
    let unreadable = |cause: std::io::Error| t!("file-unusable", file = short_name(path), cause = cause.to_string());
    let bytes = File::open(path).and_then(file::read_bounded).map_err(unreadable)?;
    let mut options = read_options();
    options.wall = wall;
    options.start = start;
    options.goal = goal;
    let reading = file::read(&bytes, &options).map_err(|error| error.describe())?;
    Ok(ImportedMaze {
        name: reading.name.unwrap_or_else(|| path.file_stem().unwrap_or_default().to_string_lossy().into()),
        assumed: reading.assumed.iter().map(Describe::describe).collect(),
        thumbnail: Thumbnail::new(reading.maze),
        is_native: bytes.starts_with(b"mazerace ") && (wall, start, goal) == (None, None, None),
    })
}
