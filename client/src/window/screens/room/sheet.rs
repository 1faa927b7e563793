//! Keeping the host's score sheet on disk as the races go.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui_macroquad::egui::Ui;
use jiff::ZonedDateTime;
use mazerace_protocol::Results;

use super::Visit;
use crate::disk;
use crate::game::ScoreSheet;
use crate::window::app::App;
use crate::window::widgets::{Button, error};

/// A spreadsheet program that has the file open may keep it locked for a while.
const RETRY_AFTER: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Sheet {
    scores: ScoreSheet,
    /// Everyone keeps the scores, since the role of host can pass to them; only one who has hosted a race gets the file.
    is_wanted: bool,
    file: Option<PathBuf>,
    /// When to write next, if the file is behind.
    due: Option<Instant>,
    failure: Option<String>,
}

impl Sheet {
    pub(super) fn note_start(&mut self, visit: &Visit) {
        self.is_wanted |= visit.seen.hosting && visit.challenge().is_none();
    }

    pub(super) fn add(&mut self, results: Arc<Results>) {
        self.scores.add(results);
        self.due = Some(Instant::now());
    }

    pub(super) fn write(&mut self, visit: &Visit, app: &App) {
        let is_due = self.due.is_some_and(|due| due <= Instant::now());
        let Some(room) = visit.seen.room.as_ref().filter(|_| self.is_wanted && is_due) else { return };
        // To the second, so that a game which is restarted and rejoins cannot overwrite the sheet that it had.
        let name = || format!("{} {}.csv", ZonedDateTime::now().strftime("%Y-%m-%d %H.%M.%S"), room.code);
        let file = self.file.get_or_insert_with(|| app.data_dir.join("results").join(name()));
        let failure = save(file, &self.scores).err();
        self.failure =
            failure.map(|cause| t!("sheet-not-written", file = file.display().to_string(), cause = cause.to_string()));
        self.due = self.failure.is_some().then(|| Instant::now() + RETRY_AFTER);
    }

    /// On leaving, a race that is under way is written as it stands, and a sheet that is locked under another name.
    pub(super) fn finish(&mut self, visit: &Visit, app: &mut App) {
        if let Some(race) = visit.seen.running_race().filter(|race| race.racers().iter().any(|racer| racer.steps > 0)) {
            self.scores.add_cut_short(race);
            self.due = Some(Instant::now());
            self.write(visit, app);
        }
        let Some(locked) = self.file.as_ref().filter(|_| self.failure.is_some()) else { return };
        (self.file, self.due) = (Some(locked.with_extension("final.csv")), Some(Instant::now()));
        self.write(visit, app);
        match (self.failure.take(), &self.file) {
            (Some(failure), _) => app.toasts.warn(failure),
            (None, Some(file)) => app.toasts.tell(t!("sheet-is-at", file = file.display().to_string())),
            (None, None) => {}
        }
    }

    /// Nothing until there is a file.
    pub(super) fn show(&self, ui: &mut Ui, app: &mut App) {
        if let Some(failure) = &self.failure {
            error(ui, failure);
        } else if let Some(file) = &self.file
            && Button::new(t!("sheet-where")).quiet().height(32.0).pressed(ui)
        {
            let file = file.display().to_string();
            macroquad::miniquad::window::clipboard_set(&file);
            app.toasts.tell(t!("sheet-path-copied", file = file));
        }
    }
}

fn save(file: &Path, scores: &ScoreSheet) -> io::Result<()> {
    file.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    disk::replace(file, scores.to_csv().as_bytes())
}
