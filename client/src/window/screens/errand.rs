//! Slow work that a screen waits for, and that may fail.

use egui_macroquad::egui::Ui;

use crate::net::Task;
use crate::text::Describe;
use crate::window::app::App;
use crate::window::widgets::{error, spinner};

/// What went wrong and what to try, in the player's words.
pub(super) struct Trouble(pub(super) String);

impl<E: Describe> From<E> for Trouble {
    fn from(error: E) -> Self {
        Self(error.describe())
    }
}

pub(super) struct Errand<T> {
    task: Task<Result<T, Trouble>>,
    trouble: Option<Trouble>,
}

impl<T: Send + 'static> Errand<T> {
    /// Forgets the errand before.
    pub(super) fn start(&mut self, work: impl Future<Output = Result<T, Trouble>> + Send + 'static) {
        *self = Self { task: Task::spawn(work), trouble: None };
    }

    /// For work that computes or reads files.
    pub(super) fn start_blocking(&mut self, work: impl FnOnce() -> Result<T, Trouble> + Send + 'static) {
        *self = Self { task: Task::blocking(work), trouble: None };
    }

    /// Fails before it has begun, as when what was typed makes no sense.
    pub(super) fn fail(&mut self, trouble: impl Into<Trouble>) {
        *self = Self { task: Task::default(), trouble: Some(trouble.into()) };
    }

    /// The result, once. A failure is kept for [`Errand::show`].
    pub(super) fn take(&mut self) -> Option<T> {
        self.task.take()?.map_err(|trouble| self.trouble = Some(trouble)).ok()
    }

    /// The result, once, for a screen that has no place to show a failure.
    pub(super) fn take_or_warn(&mut self, app: &mut App) -> Option<T> {
        self.task.take()?.map_err(|trouble| app.toasts.warn(trouble.0)).ok()
    }

    pub(super) fn is_pending(&self) -> bool {
        self.task.is_pending()
    }

    pub(super) fn has_failed(&self) -> bool {
        self.trouble.is_some()
    }

    /// Shows a spinner and `waiting`, or the failure, or nothing.
    pub(super) fn show(&self, ui: &mut Ui, waiting: &str) {
        match &self.trouble {
            Some(Trouble(text)) => error(ui, text),
            None if self.is_pending() => spinner(ui, waiting),
            None => {}
        }
    }
}

impl<T> Default for Errand<T> {
    fn default() -> Self {
        Self { task: Task::default(), trouble: None }
    }
}
