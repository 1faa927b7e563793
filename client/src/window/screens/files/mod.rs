//! A dialog for choosing a file or a folder, by browsing or by typing a path.

mod browser;
mod disk;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use egui_macroquad::egui::text::{CCursor, CCursorRange};
use egui_macroquad::egui::{Context, Event, Key, TextEdit, Ui};

use self::browser::{Action, Browser};
use self::disk::Kind;
pub(in crate::window) use self::disk::documents_folder;
use crate::net::Task;
use crate::window::widgets::{Answer, Button, Field, Question, dialog, dialog_buttons, error};

pub(in crate::window) struct FileDialog {
    title: String,
    purpose: Purpose,
    browser: Browser,
    typed: String,
    /// A suggested name is selected once, so that typing replaces it.
    select_typed: bool,
    checking: Task<(PathBuf, Kind)>,
    /// The file that the player is being asked about overwriting.
    taken: Option<PathBuf>,
    complaint: Option<String>,
}

pub(in crate::window) enum Picked {
    Path(PathBuf),
    Cancelled,
}

#[derive(Clone, PartialEq, Eq)]
enum Purpose {
    File,
    Folder,
    Save { extension: OsString },
}

impl FileDialog {
    pub(in crate::window) fn open_file(title: String, folder: PathBuf) -> Self {
        Self::new(title, folder, Purpose::File, String::new())
    }

    pub(in crate::window) fn open_folder(title: String, folder: PathBuf) -> Self {
        Self::new(title, folder, Purpose::Folder, String::new())
    }

    /// Asks before it picks a file that exists. A name typed without an ending gets that of the suggested one.
    pub(in crate::window) fn save_file(title: String, folder: PathBuf, suggested_name: String) -> Self {
        let extension = Path::new(&suggested_name).extension().unwrap_or_default().to_owned();
        Self::new(title, folder, Purpose::Save { extension }, suggested_name)
    }

    /// Call it before showing the screen behind, so that the keys come here first.
    pub(in crate::window) fn show(&mut self, ctx: &Context) -> Option<Picked> {
        if let Some(path) = &self.taken {
            let consequence = t!("files-replace-consequence", name = short_name(path));
            let answer = Question::new(t!("files-replace-question"), &consequence, t!("files-replace")).ask(ctx)?;
            return self.taken.take().filter(|_| answer == Answer::Yes).map(Picked::Path);
        }
        let cancelled = dialog(ctx, &self.title.clone(), 760.0, |ui| self.contents(ui));
        if self.checking.is_pending() {
            ctx.request_repaint();
        }
        let picked = self.checking.take().and_then(|(path, kind)| self.settle(path, kind));
        if cancelled { Some(Picked::Cancelled) } else { picked.map(Picked::Path) }
    }

    fn new(title: String, folder: PathBuf, purpose: Purpose, typed: String) -> Self {
        let (browser, select_typed, checking) = (Browser::new(folder), !typed.is_empty(), Task::default());
        Self { title, purpose, browser, typed, select_typed, checking, taken: None, complaint: None }
    }

    /// Returns whether the dialog was cancelled.
    fn contents(&mut self, ui: &mut Ui) -> bool {
        let height = (ui.ctx().screen_rect().height() - 340.0).clamp(90.0, 400.0);
        match self.browser.show(ui, height, self.purpose != Purpose::Folder) {
            Some(Action::Went) => self.forget_search(),
            Some(Action::Selected) => self.adopt_selection(),
            Some(Action::DoubleClicked) => self.accept(),
            None => {}
        }
        self.show_field(ui);
        if let Some(complaint) = &self.complaint {
            error(ui, complaint);
        }
        let (label, enabled) = match (&self.purpose, self.browser.selection()) {
            (_, Some(entry)) if entry.is_folder => (t!("files-open"), true),
            (Purpose::File, selection) => (t!("files-open"), selection.is_some() || !self.typed.trim().is_empty()),
            (Purpose::Folder, _) => (t!("files-choose-folder"), true),
            (Purpose::Save { .. }, _) => (t!("files-save"), !self.typed.trim().is_empty()),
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
            self.browser.go_up();
        }
        let hint = if self.is_saving() { t!("files-name-hint") } else { t!("files-search-hint") };
        if Field::new(&mut self.typed, hint).main().pastable().changed(ui) {
            self.complaint = None;
            self.browser.filter(if self.is_saving() { "" } else { &self.typed });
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
        matches!(self.purpose, Purpose::Save { .. })
    }

    fn forget_search(&mut self) {
        self.complaint = None;
        if !self.is_saving() {
            self.typed.clear();
        }
    }

    fn adopt_selection(&mut self) {
        self.complaint = None;
        if let Some(file) = self.browser.selection().filter(|entry| self.is_saving() && !entry.is_folder) {
            self.typed = file.name.to_string_lossy().into_owned();
        }
    }

    /// Goes into the selected folder, or else finds out what the selected or typed name is.
    fn accept(&mut self) {
        let folder = self.browser.folder().to_owned();
        if let Some(entry) = self.browser.selection() {
            let path = folder.join(&entry.name);
            if entry.is_folder {
                self.browser.go(path);
                self.forget_search();
            } else {
                self.checking = Task::blocking(move || examine(path));
            }
            return;
        }
        let (typed, purpose, sole_match) = (self.typed.clone(), self.purpose.clone(), self.browser.sole_match());
        self.checking = Task::blocking(move || match (examine(disk::resolve(&folder, &typed)), purpose, sole_match) {
            (found @ (_, Kind::Folder), ..) => found,
            ((path, _), Purpose::Save { extension }, _) => examine(disk::with_ending(path, &extension)),
            ((_, Kind::Free), _, Some(sole_match)) => examine(sole_match),
            (found, ..) => found,
        });
    }

    /// Returns `path` if it is what the dialog is for.
    fn settle(&mut self, path: PathBuf, kind: Kind) -> Option<PathBuf> {
        let name = path.display().to_string();
        match (&self.purpose, kind) {
            (Purpose::File, Kind::File) | (Purpose::Folder, Kind::Folder) | (Purpose::Save { .. }, Kind::Free) => {
                return Some(path);
            }
            (_, Kind::Folder) => {
                self.typed.clear();
                self.browser.go(path);
            }
            (Purpose::Save { .. }, Kind::File) => self.taken = Some(path),
            (Purpose::Save { .. }, Kind::Missing) => self.complaint = Some(t!("files-no-folder", name = name)),
            (_, Kind::Free | Kind::Missing) => self.complaint = Some(t!("files-missing", name = name)),
            (Purpose::Folder, _) => self.complaint = Some(t!("files-not-a-folder", name = name)),
            (_, Kind::Special) => self.complaint = Some(t!("files-not-a-file", name = name)),
        }
        None
    }
}

fn examine(path: PathBuf) -> (PathBuf, Kind) {
    let kind = Kind::of(&path);
    (path, kind)
}

/// The last part of a path, or all of it for a root.
pub(in crate::window) fn short_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().replace(char::is_control, " ")
}
