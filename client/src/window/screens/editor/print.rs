//! The questions before worksheets, which the browser lays out and prints.

use egui::{Context, Key, Ui};
use mazerace_protocol::ServerUrl;

use crate::window::app::App;
use crate::window::widgets::{Answer, Button, caption, dialog, dialog_buttons, keyed_segments, labelled, note};

#[derive(Clone)]
pub(super) struct Print {
    /// Otherwise the page generates mazes.
    pub(super) is_own_maze: bool,
    /// Whose page prints them, and so where their QR codes lead. This computer's has none.
    pub(super) server: Option<ServerUrl>,
}

impl Print {
    pub(super) fn new(app: &App) -> Self {
        Self { is_own_maze: true, server: app.preferences().recent_servers.first().cloned() }
    }

    /// Returns `None` until the player is done, and then whether to print.
    pub(super) fn show(&mut self, ctx: &Context, app: &App) -> Option<bool> {
        let answer = dialog(ctx, &t!("print-title"), 700.0, |ui| {
            note(ui, &t!("print-in-browser"));
            let mazes = [(true, t!("print-own-maze"), Some(Key::T)), (false, t!("print-new-mazes"), Some(Key::N))];
            labelled(ui, &t!("print-count"), |ui| keyed_segments(ui, &mut self.is_own_maze, mazes));
            if app.preferences().recent_servers.is_empty() {
                caption(ui, &t!("print-needs-server"));
            } else {
                labelled(ui, &t!("print-codes"), |ui| ui.horizontal_wrapped(|ui| self.choose_server(ui, app)));
            }
            dialog_buttons(ui, Button::primary(t!("name-continue")), |_| {})
        });
        answer.map(|answer| answer == Answer::Yes)
    }

    fn choose_server(&mut self, ui: &mut Ui, app: &App) {
        for server in app.preferences().recent_servers.iter().map(Some).chain([None]) {
            let label = if server.is_some() { app.server_label(server) } else { t!("off") };
            if Button::new(label).lit(server == self.server.as_ref()).height(36.0).pressed(ui) {
                self.server = server.cloned();
            }
        }
    }
}
