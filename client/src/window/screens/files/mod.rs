//! A dialog for choosing a file or a folder, by browsing or by typing a path.

mod browser;
mod listing;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use egui::text::{CCursor, CCursorRange};
use egui::{Context, Event, Key, TextEdit, Ui};

use self::browser::{Action, Browser};
use crate::files::paths::{self, PathKind, short_name};
use crate::net::Task;
use crate::window::widgets::{Answer, Button, Field, Question, dialog, dialog_buttons, error};

pub(in crate::window) struct FileDialog {
    title: String,
    mode: Mode,
    browser: Browser,
    typed: String,
    /// A suggested name is selected once, so that typing replaces it.
    select_typed: bool,
    checking: Task<(PathBuf, PathKind)>,
    /// The file that the player is being asked about overwriting.
    confirming_overwrite: Option<PathBuf>,
    error_message: Option<String>,
}

pub(in crate::window) enum Picked {
    Path(PathBuf),
    Cancelled,
}

#[derive(Clone, PartialEq, Eq)]
enum Mode {
    File,
    Folder,
    Save { extension: OsString },
}

impl FileDialog {
    pub(in crate::window) fn open_file(title: String, folder: PathBuf) -> Self {
        Self::new(title, folder, Mode::File, String::new())
    }

    pub(in crate::window) fn open_folder(title: String, folder: PathBuf) -> Self {
        Self::new(title, folder, Mode::Folder, String::new())
    }

    /// Asks before it picks a file that exists. A name typed without an extension gets that of the suggested one.
    pub(in crate::window) fn save_file(title: String, folder: PathBuf, suggested_name: String) -> Self {
        let extension = Path::new(&suggested_name).extension().unwrap_or_default().to_owned();
        Self::new(title, folder, Mode::Save { extension }, suggested_name)
    }

    /// Call it before showing the screen behind, so that the keys come here first.
    pub(in crate::window) fn show(&mut self, ctx: &Context) -> Option<Picked> {
        if let Some(path) = &self.confirming_overwrite {
            let consequence = t!("files-replace-consequence", name = short_name(path));
            let answer = Question::new(t!("files-replace-question"), &consequence, t!("files-replace")).ask(ctx)?;
            return self.confirming_overwrite.take().filter(|_| answer == Answer::Yes).map(Picked::Path);
        }
        let cancelled = dialog(ctx, &self.title.clone(), 760.0, |ui| self.show_contents(ui));
        if self.checking.is_pending() {
            ctx.request_repaint();
        }
        let picked = self.checking.take().and_then(|(path, kind)| self.handle_checked_path(path, kind));
        if cancelled { Some(Picked::Cancelled) } else { picked.map(Picked::Path) }
    }

    fn new(title: String, folder: PathBuf, mode: Mode, typed: String) -> Self {
        let (browser, select_typed, checking) = (Browser::new(folder), !typed.is_empty(), Task::default());
        Self { title, mode, browser, typed, select_typed, checking, confirming_overwrite: None, error_message: None }
    }

    /// Returns whether the dialog was cancelled.
    fn show_contents(&mut self, ui: &mut Ui) -> bool {
        let height = (ui.ctx().screen_rect().height() - 340.0).clamp(90.0, 400.0);
        match self.browser.show(ui, height, self.mode != Mode::Folder) {
            Some(Action::ChangedFolder) => self.clear_search(),
            Some(Action::Selected) => self.copy_selected_name(),
            Some(Action::DoubleClicked) => self.accept(),
            None => {}
        }
        self.show_field(ui);
        if let Some(error_message) = &self.error_message {
            error(ui, error_message);
        }
        let (label, enabled) = match (&self.mode, self.browser.selection()) {
            (_, Some(entry)) if entry.is_folder => (t!("files-open"), true),
            (Mode::File, selection) => (t!("files-open"), selection.is_some() || !self.typed.trim().is_empty()),
            (Mode::Folder, _) => (t!("files-choose-folder"), true),
            (Mode::Save { .. }, _) => (t!("files-save"), !self.typed.trim().is_empty()),
        };
        let answer = dialog_buttons(ui, Button::primary(label).enabled(enabled), |_| {});
        if answer == Some(Answer::Yes) {
            self.accept();
        }
        answer == Some(Answer::No)
    }

    fn show_field(&mut self, ui: &mut Ui) {
        let backspace =
            |event: &Event| matches!(event, Event::Key { key: Key::Backspace, pressed: true, repeat: false, .. });
        if self.typed.is_empty() && ui.input(|input| input.events.iter().any(backspace)) {
            self.browser.open_parent();
        }
        let hint = if self.is_saving() { t!("files-name-hint") } else { t!("files-search-hint") };
        if Field::new(&mut self.typed, hint).main().pastable().changed(ui) {
            self.error_message = None;
            self.browser.set_filter(if self.is_saving() { "" } else { &self.typed });
        }
        if self.select_typed
            && let Some(id) = ui.memory(|memory| memory.focused())
            && let Some(mut state) = TextEdit::load_state(ui.ctx(), id)
        {
            let end = CCursor::new(self.typed.chars().count());
            state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), end)));
            state.store(ui.ctx(), id);
            self.select_typed = false;
        }
    }

    fn is_saving(&self) -> bool {
        matches!(self.mode, Mode::Save { .. })
    }

    fn clear_search(&mut self) {
        self.error_message = None;
        if !self.is_saving() {
            self.typed.clear();
        }
    }

    fn copy_selected_name(&mut self) {
        self.error_message = None;
        if let Some(file) = self.browser.selection().filter(|entry| self.is_saving() && !entry.is_folder) {
            self.typed = file.name.to_string_lossy().into_owned();
        }
    }

    /// Opens the selected folder, or else checks the selected or typed name in the background.
    fn accept(&mut self) {
        let folder = self.browser.folder().to_owned();
        if let Some(entry) = self.browser.selection() {
            let path = folder.join(&entry.name);
            if entry.is_folder {
                self.browser.open(path);
                self.clear_search();
            } else {
                self.checking = Task::blocking(move || with_kind(path));
            }
            return;
        }
        let (typed, mode, sole_match) = (self.typed.clone(), self.mode.clone(), self.browser.sole_match());
        self.checking = Task::blocking(move || match (with_kind(paths::resolve(&folder, &typed)), mode, sole_match) {
            (found @ (_, PathKind::Folder), ..) => found,
            ((path, _), Mode::Save { extension }, _) => with_kind(paths::ensure_extension(path, &extension)),
            ((_, PathKind::Unused), _, Some(sole_match)) => with_kind(sole_match),
            (found, ..) => found,
        });
    }

    /// Returns `path` if it can be picked. Otherwise opens it, asks about overwriting it, or shows an error.
    fn handle_checked_path(&mut self, path: PathBuf, kind: PathKind) -> Option<PathBuf> {
        let name = path.display().to_string();
        match (&self.mode, kind) {
            (Mode::File, PathKind::File) | (Mode::Folder, PathKind::Folder) | (Mode::Save { .. }, PathKind::Unused) => {
                return Some(path);
            }
            (_, PathKind::Folder) => {
                self.typed.clear();
                self.browser.open(path);
            }
            (Mode::Save { .. }, PathKind::File) => self.confirming_overwrite = Some(path),
            (Mode::Save { .. }, PathKind::Missing) => self.error_message = Some(t!("files-no-folder", name = name)),
            (_, PathKind::Unused | PathKind::Missing) => self.error_message = Some(t!("files-missing", name = name)),
            (Mode::Folder, _) => self.error_message = Some(t!("files-not-a-folder", name = name)),
            (_, PathKind::Special) => self.error_message = Some(t!("files-not-a-file", name = name)),
        }
        None
    }
}

fn with_kind(path: PathBuf) -> (PathBuf, PathKind) {
    let kind = PathKind::of(&path);
    (path, kind)
}
