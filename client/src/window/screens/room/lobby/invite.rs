//! The invite, large enough to read across a room.

use std::net::SocketAddr;

use egui_macroquad::egui::{Align, Align2, Key, Sense, Ui, vec2};
use mazerace_protocol::{Invite, RoomCode};

use crate::host::{Address, addresses};
use crate::text::Describe;
use crate::window::app::App;
use crate::window::screens::room::{Venue, Visit};
use crate::window::theme::{self, GAP};
use crate::window::widgets::{Button, paint_text, row, stepper};

const BUTTON_WIDTH: f32 = 150.0;
const CHOOSER_WIDTH: f32 = 400.0;

pub(super) struct InviteCard {
    /// This computer's, if the room is on it.
    addresses: Vec<Address>,
    chosen: usize,
}

impl InviteCard {
    /// None for a solo room.
    pub(super) fn of(venue: &Venue) -> Option<Self> {
        match venue {
            Venue::Solo(_) => None,
            Venue::Hosting(_) => Some(Self { addresses: addresses(), chosen: 0 }),
            Venue::Remote => Some(Self { addresses: Vec::new(), chosen: 0 }),
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, app: &mut App, visit: &Visit, room: RoomCode) {
        let server = match (&visit.venue, self.addresses.get(self.chosen)) {
            (Venue::Hosting(own), Some(address)) => SocketAddr::new(address.ip, own.port()).into(),
            _ => visit.seen.server.clone(),
        };
        let (invite, hidden) = (Invite { server, room }.to_string(), app.preferences().hide_invite);
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 90.0), Sense::hover());
        let (top, bottom) = rect.split_top_bottom_at_y(rect.top() + 36.0);

        let has_choice = self.addresses.len() > 1;
        let split = top.right() - if has_choice { CHOOSER_WIDTH.min(top.width() / 2.0) } else { 0.0 };
        let hint = t!("invite-hint");
        paint_text(
            ui.painter(),
            top.with_max_x(split - GAP),
            Align2::LEFT_CENTER,
            &hint,
            theme::regular(theme::BODY),
            theme::MUTED,
        );
        if has_choice {
            let name = |index: usize| self.addresses[index].describe();
            row(ui, top.with_min_x(split), Align::Min, |ui| {
                stepper(ui, &mut self.chosen, 0..self.addresses.len(), name)
            });
        }

        let line = bottom.with_max_x(bottom.right() - BUTTON_WIDTH - GAP);
        let (text, colour) = if hidden { (t!("invite-hidden"), theme::MUTED) } else { (invite.clone(), theme::ACCENT) };
        // A long invite gets smaller rather than lose its end, which is the code.
        let size = (1.7 * line.width() / text.len() as f32).clamp(10.0, 38.0).floor();
        paint_text(ui.painter(), line, Align2::LEFT_BOTTOM, &text, theme::bold(size), colour);
        let copy = Button::new(t!("invite-copy")).key(Key::C).width(BUTTON_WIDTH);
        if row(ui, bottom.with_min_y(bottom.top() + GAP), Align::Max, |ui| copy.pressed(ui)) {
            macroquad::miniquad::window::clipboard_set(&invite);
            app.toasts.tell(t!("invite-copied"));
        }
    }
}
