//! Watching a race again.

use std::time::Duration;

use egui::{Key, Ui};
use mazerace_game::Playback;
use mazerace_game::picture::RacePicture;

use crate::files::replay_file;
use crate::window::app::App;
use crate::window::draw;
use crate::window::navigation::{Go, Screen};
use crate::window::screens::room_request::RoomRequest;
use crate::window::screens::standings;
use crate::window::theme::{self, GAP};
use crate::window::widgets::{Button, Page, area, caption, hotkey, plus_or_minus, slider, stepper, strong};

pub(in crate::window::screens) struct Viewer {
    playback: Playback,
    picture: RacePicture,
    room_request: RoomRequest,
}

impl Viewer {
    pub(in crate::window::screens) fn new(playback: Playback) -> Self {
        Self { playback, picture: RacePicture::default(), room_request: RoomRequest::default() }
    }

    fn follow_arrows(&mut self, ui: &Ui) {
        for (key, forward) in [(Key::ArrowLeft, false), (Key::ArrowRight, true)] {
            if hotkey(ui, key) {
                self.playback.skip(forward);
            }
        }
        self.playback.follow_next(isize::from(hotkey(ui, Key::ArrowDown)) - isize::from(hotkey(ui, Key::ArrowUp)));
    }

    fn controls(&mut self, ui: &mut Ui) {
        let playback = &mut self.playback;
        strong(ui, &playback.clock(), 52.0, theme::TEXT);
        let mut share = playback.share();
        if slider(ui, &mut share) {
            playback.seek(share);
        }
        let toggle = Button::new(playback.toggle_label(crate::text::language()))
            .lit(true)
            .key(Key::Space)
            .width(ui.available_width());
        if toggle.pressed(ui) || hotkey(ui, Key::Enter) {
            playback.toggle();
        }
        stepper(ui, &mut playback.speed, Playback::SPEEDS, |speed| format!("{speed}×"));
        playback.change_speed(plus_or_minus(ui));
        caption(ui, &t!("replay-keys"));
    }

    fn buttons(&mut self, ui: &mut Ui, app: &mut App) {
        if self.playback.followed_finisher().is_some()
            && Button::new(t!("ghost-race")).key(Key::G).height(48.0).pressed(ui)
            && let Some(ghost) = self.playback.ghost(crate::text::language())
        {
            self.room_request.solo(app, ghost);
        }
        if Button::new(t!("replay-save")).key(Key::S).height(48.0).pressed(ui) {
            match replay_file::save(&app.data_dir, &self.playback.replay) {
                Ok(file) => app.toasts.tell(t!("replay-saved", file = file.display().to_string())),
                Err(cause) => app.toasts.warn(t!("replay-not-saved", cause = cause.to_string())),
            }
        }
    }
}

impl Screen for Viewer {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn show(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        self.playback.advance(Duration::try_from_secs_f32(draw::seconds(ui)).unwrap_or_default());
        if self.playback.is_playing {
            ui.ctx().request_repaint();
        }
        if ui.memory(|memory| memory.focused().is_none()) {
            self.follow_arrows(ui);
        }
        let page = Page::new(ui, &t!("replay-title"), 1400.0);
        let (viewport, side) = page.columns(320.0);
        let frame = self.picture.draw(&self.playback.scene(), draw::viewport(ui, app, viewport), draw::seconds(ui));
        draw::race_frame(ui, &frame);
        let below_controls = area(ui, side, |ui| {
            self.controls(ui);
            ui.min_rect().bottom() + GAP
        });
        let list = side.with_min_y(below_controls.min(side.bottom()));
        if let Some(clicked) = standings::show(ui, list, &self.playback.standings(crate::text::language())) {
            self.playback.follow(clicked);
        }
        page.buttons(ui, |ui| self.buttons(ui, app));
        self.room_request.arrived(app).or(Go::back_if(page.back))
    }
}
