//! The player's clubs, which are pages, and the link that makes another device theirs.

use egui::{Key, Sense, Ui, Vec2};
use mazerace_game::QrCode;
use mazerace_protocol::{PlayerLink, ServerUrl};

use super::browser_tab::BrowserTab;
use crate::window::app::App;
use crate::window::draw;
use crate::window::navigation::{Go, Screen};
use crate::window::widgets::{Button, Page, area, caption, card, dialog, heading, note, scrolling};

const QR_SIDE: f32 = 280.0;

#[derive(Default)]
pub(super) struct Clubs {
    tab: BrowserTab,
    shown: Option<(String, Option<QrCode>)>,
}

impl Clubs {
    /// None stands for this computer.
    fn server_card(&mut self, ui: &mut Ui, app: &App, server: Option<&ServerUrl>) {
        let Some(identity) = app.profile.credentials().map(|player| player.identity(server)) else { return };
        let link = move |server| PlayerLink { server, name: identity.name, key: identity.key };
        heading(ui, &app.server_label(server));
        ui.horizontal(|ui| {
            if Button::new(t!("clubs-open")).pressed(ui) {
                self.tab.open(app, server.cloned(), |server| link(server).to_string());
            } else if let Some(server) = server
                && Button::new(t!("move-player")).pressed(ui)
            {
                let link = link(server.clone()).to_string();
                self.shown = Some((link.clone(), QrCode::new(&link)));
            }
        });
        if server.is_none() {
            caption(ui, &t!("club-does-not-last"));
        }
    }

    fn show_link(&mut self, ui: &Ui, app: &mut App) {
        let Some((link, code)) = &self.shown else { return };
        let is_closed = dialog(ui.ctx(), &t!("move-player"), 480.0, |ui| {
            note(ui, &t!("move-player-explanation"));
            if let Some(code) = code.as_ref().filter(|_| !app.preferences().hide_invite) {
                let (square, _) = ui.allocate_exact_size(Vec2::splat(QR_SIDE), Sense::hover());
                draw::qr_code(ui.painter(), square, code);
            }
            let buttons = ui.horizontal(|ui| {
                if Button::new(t!("invite-copy")).key(Key::C).pressed(ui) {
                    ui.ctx().copy_text(link.clone());
                    app.toasts.tell(t!("copied"));
                }
                Button::new(t!("close")).key(Key::Escape).pressed(ui)
            });
            buttons.inner
        });
        if is_closed {
            self.shown = None;
        }
    }
}

impl Screen for Clubs {
    fn name(&self) -> &'static str {
        "clubs"
    }

    fn show(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        self.show_link(ui, app);
        self.tab.update(ui.ctx(), app);
        let page = Page::compact(ui, &t!("my-clubs"), 720.0, 700.0);
        area(ui, page.body, |ui| {
            scrolling(ui, "servers", |ui| {
                note(ui, &t!("clubs-explanation"));
                for server in app.preferences().recent_servers.iter().map(Some).chain([None]) {
                    card(ui, |ui| self.server_card(ui, app, server));
                }
            });
        });
        Go::back_if(page.back)
    }
}
