//! The replays that the player has saved.

use std::path::PathBuf;

use egui::{Key, Ui};
use mazerace_game::Playback;

use super::viewer::Viewer;
use crate::files::paths::documents_folder;
use crate::files::replay_file;
use crate::window::app::App;
use crate::window::navigation::{Go, Screen};
use crate::window::screens::files::{FileDialog, Picked};
use crate::window::screens::pending_request::PendingRequest;
use crate::window::theme;
use crate::window::widgets::{Button, Page, Row, area, card, note, scrolling};

const MAX_LISTED: usize = 200;

pub(in crate::window::screens) struct SavedReplays {
    files: Vec<PathBuf>,
    opening: PendingRequest<Viewer>,
    browsing: Option<FileDialog>,
}

impl SavedReplays {
    pub(in crate::window::screens) fn new(app: &App) -> Self {
        Self { files: replay_file::list(&app.data_dir), opening: PendingRequest::default(), browsing: None }
    }

    /// Returns the file that was pressed.
    fn list(&self, ui: &mut Ui) -> Option<PathBuf> {
        if self.files.is_empty() {
            note(ui, &t!("replays-none"));
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        let pressed = self.files.iter().take(MAX_LISTED).filter(|file| {
            let mut row = Row::clickable(ui, 40.0);
            row.rest(&file.file_stem().unwrap_or_default().to_string_lossy(), theme::TEXT);
            row.response.clicked()
        });
        pressed.last().cloned()
    }
}

impl Screen for SavedReplays {
    fn name(&self) -> &'static str {
        "replays"
    }

    fn show(&mut self, ui: &mut Ui, _app: &mut App) -> Go {
        let picked = self.browsing.as_mut().and_then(|dialog| dialog.show(ui.ctx()));
        self.browsing.take_if(|_| picked.is_some());
        let page = Page::compact(ui, &t!("title-replays"), 760.0, 640.0);
        let mut chosen = area(ui, page.body, |ui| {
            self.opening.show(ui, &t!("loading"));
            scrolling(ui, "files", |ui| card(ui, |ui| self.list(ui)))
        });
        page.buttons(ui, |ui| {
            if let Some(newest) = self.files.first()
                && Button::primary(t!("replays-newest")).height(48.0).focused_first().pressed(ui)
            {
                chosen = Some(newest.clone());
            }
            if Button::new(t!("open-file")).key(Key::O).height(48.0).pressed(ui) {
                self.browsing = Some(FileDialog::open_file(t!("replay-open-title"), documents_folder()));
            }
        });
        if let Some(Picked::Path(file)) = picked {
            chosen = Some(file);
        }
        if let Some(file) = chosen {
            self.opening.start_blocking(move || Ok(Viewer::new(Playback::new(replay_file::open(&file)?, None))));
        }
        self.opening.take().map_or(Go::back_if(page.back), Go::to)
    }
}
