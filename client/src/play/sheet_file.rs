//! Keeping the host's score sheet on disk as the races go.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io};

use jiff::ZonedDateTime;
use mazerace_game::room::{Effect, RoomModel};
use mazerace_protocol::RoomCode;

use crate::files;

/// A spreadsheet program that has the file open may keep it locked for a while.
const RETRY_AFTER: Duration = Duration::from_secs(3);

pub(crate) struct SheetFile {
    folder: PathBuf,
    /// The server's, from when it has a race.
    csv: Option<String>,
    path: Option<PathBuf>,
    /// When to write next, if the file is behind.
    due: Option<Instant>,
    failure: Option<io::Error>,
}

pub(crate) fn folder(data_dir: &Path) -> PathBuf {
    data_dir.join("results")
}

impl SheetFile {
    pub(super) fn new(data_dir: &Path) -> Self {
        Self { folder: folder(data_dir), csv: None, path: None, due: None, failure: None }
    }

    /// Where the sheet is, or why it could not be written. None until there is one.
    pub(crate) fn status(&self, hide_invite: bool) -> Option<Result<&Path, String>> {
        let path = self.path.as_deref()?;
        // The cause's own text may repeat the file's name.
        let cause = |failure: &io::Error| if hide_invite { failure.kind().to_string() } else { failure.to_string() };
        let explain = |failure| t!("sheet-not-written", file = self.shown(path, hide_invite), cause = cause(failure));
        Some(self.failure.as_ref().map(explain).map_or(Ok(path), Err))
    }

    /// The same in a sentence.
    pub(crate) fn notice(&self, hide_invite: bool) -> Option<Result<String, String>> {
        Some(self.status(hide_invite)?.map(|file| t!("sheet-is-at", file = self.shown(file, hide_invite))))
    }

    /// The file's name holds the room's code, so with `hide_invite` this is only the folder.
    fn shown(&self, file: &Path, hide_invite: bool) -> String {
        if hide_invite { &self.folder } else { file }.display().to_string()
    }

    pub(super) fn follow(&mut self, effect: &Effect) {
        if let Effect::SheetCame(sheet) = effect
            && sheet.races > 0
        {
            self.csv = Some(sheet.csv.clone());
            self.due = Some(Instant::now());
        }
    }

    pub(super) fn write_if_due(&mut self, model: &RoomModel) {
        let csv = self.csv.as_ref().filter(|_| self.due.is_some_and(|due| due <= Instant::now()));
        let Some((csv, room)) = csv.zip(model.state().room.as_ref()) else { return };
        let path = self.path.take().unwrap_or_else(|| self.choose_path(room.code));
        let path = self.path.insert(path);
        let outcome = fs::create_dir_all(&self.folder).and_then(|()| files::replace(path, csv.as_bytes()));
        self.failure = outcome.err();
        self.due = self.failure.is_some().then(|| Instant::now() + RETRY_AFTER);
    }

    /// A file that is still locked is written under another name.
    pub(super) fn finish(&mut self, model: &RoomModel) {
        self.due = Some(Instant::now());
        self.write_if_due(model);
        if let Some(locked) = self.path.as_ref().filter(|_| self.failure.is_some()) {
            self.path = Some(locked.with_extension("final.csv"));
            self.due = Some(Instant::now());
            self.write_if_due(model);
        }
    }

    /// A game that is restarted and rejoins goes on with the room's file.
    fn choose_path(&self, room: RoomCode) -> PathBuf {
        let ending = format!(" {room}.csv");
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let earlier = files.filter(|path| path.to_string_lossy().ends_with(&ending)).max();
        earlier.unwrap_or_else(|| {
            self.folder.join(format!("{}{ending}", ZonedDateTime::now().strftime("%Y-%m-%d %H.%M.%S")))
        })
    }
}
