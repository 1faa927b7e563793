//! Slow work that a screen waits for, and that may fail.

use egui::Ui;

use crate::net::Task;
use crate::play::user_error::UserError;
use crate::window::app::App;
use crate::window::widgets::{error, spinner};

pub(super) struct PendingRequest<T> {
    task: Task<Result<T, UserError>>,
    error: Option<UserError>,
}

impl<T: Send + 'static> PendingRequest<T> {
    /// Forgets the request before.
    pub(super) fn start(&mut self, work: impl Future<Output = Result<T, UserError>> + Send + 'static) {
        *self = Self { task: Task::spawn(work), error: None };
    }

    /// For work that computes or reads files.
    pub(super) fn start_blocking(&mut self, work: impl FnOnce() -> Result<T, UserError> + Send + 'static) {
        *self = Self { task: Task::blocking(work), error: None };
    }

    /// Fails before it has begun, as when what was typed makes no sense.
    pub(super) fn fail(&mut self, error: impl Into<UserError>) {
        *self = Self { task: Task::default(), error: Some(error.into()) };
    }

    /// The result, once. A failure is kept for [`PendingRequest::show`].
    pub(super) fn take(&mut self) -> Option<T> {
        self.task.take()?.map_err(|error| self.error = Some(error)).ok()
    }

    /// The result, once, for a screen that has no place to show a failure.
    pub(super) fn take_or_warn(&mut self, app: &mut App) -> Option<T> {
        self.task.take()?.map_err(|error| app.toasts.warn(error.0)).ok()
    }

    pub(super) fn is_pending(&self) -> bool {
        self.task.is_pending()
    }

    pub(super) fn has_failed(&self) -> bool {
        self.error.is_some()
    }

    /// Shows a spinner and `waiting`, or the failure, or nothing.
    pub(super) fn show(&self, ui: &mut Ui, waiting: &str) {
        match &self.error {
            Some(UserError(text)) => error(ui, text),
            None if self.is_pending() => spinner(ui, waiting),
            None => {}
        }
    }
}

impl<T> Default for PendingRequest<T> {
    fn default() -> Self {
        Self { task: Task::default(), error: None }
    }
}
