//! The player's own settings.

use crate::text::Describe;
use egui::{Key, Ui};
use macroquad::miniquad::KeyCode;
use mazerace_game::Cue;
use mazerace_maze::Direction;
use mazerace_protocol::Name;
use mazerace_session::Steering;
use mazerace_text::LANGUAGES;

use crate::profile::Preferences;
use crate::window::app::App;
use crate::window::input::{Control, Layout};
use crate::window::navigation::{Go, Screen};
use crate::window::widgets::{
    Button, Field, Page, area, caption, card, dialog, error, heading, labelled, note, scrolling, segments, stepper,
    switch,
};

pub(super) struct SettingsScreen {
    /// Kept when the screen closes, so that half-typed names never reach the boards or the disk.
    typed_name: String,
    rebinding: Option<Control>,
}

impl SettingsScreen {
    pub(super) fn new(app: &App) -> Self {
        Self {
            typed_name: app.preferences().name.as_ref().map(ToString::to_string).unwrap_or_default(),
            rebinding: None,
        }
    }

    fn general(&mut self, ui: &mut Ui, wanted: &mut Preferences) {
        labelled(ui, &t!("name"), |ui| Field::new(&mut self.typed_name, "").changed(ui));
        match self.typed_name.parse::<Name>() {
            Ok(name) if Some(&name) == wanted.name.as_ref() => {}
            Ok(_) => caption(ui, &t!("settings-new-name")),
            Err(problem) => error(ui, &problem.describe()),
        }
        let languages = LANGUAGES.iter().map(|language| (Some(language.tag.to_owned()), language.own_name.to_owned()));
        let languages = [(None, t!("settings-system-language"))].into_iter().chain(languages);
        labelled(ui, &t!("settings-language"), |ui| segments(ui, &mut wanted.language, languages));
        let kinds = [(Steering::Glide, t!("steering-glide")), (Steering::Step, t!("steering-step"))];
        labelled(ui, &t!("settings-steering"), |ui| segments(ui, &mut wanted.steering, kinds));
        caption(
            ui,
            &if wanted.steering == Steering::Glide { t!("steering-glide-help") } else { t!("steering-step-help") },
        );
        let loudness = |percent| if percent == 0 { t!("off") } else { format!("{percent}%") };
        labelled(ui, &t!("settings-volume"), |ui| {
            stepper(ui, &mut wanted.volume_percent, (0..=100).step_by(10), loudness)
        });
        labelled(ui, &t!("settings-full-screen"), |ui| switch(ui, &mut wanted.full_screen));
        labelled(ui, &t!("settings-reduced-motion"), |ui| switch(ui, &mut wanted.reduced_motion));
        labelled(ui, &t!("settings-hide-invite"), |ui| switch(ui, &mut wanted.hide_invite));
        caption(ui, &t!("settings-hide-invite-explanation"));
    }

    fn keys(&mut self, ui: &mut Ui, layout: Layout, wanted: &mut Preferences) {
        heading(ui, &t!("settings-keys"));
        for control in Control::ALL {
            let key = |ui: &mut Ui| {
                Button::new(control.key(layout, wanted)).width(ui.available_width()).height(36.0).pressed(ui)
            };
            if labelled(ui, &action(control), key) {
                self.rebinding = Some(control);
            }
        }
        caption(ui, &t!("settings-arrows"));
        if Button::new(t!("settings-reset-keys")).enabled(!wanted.keys.is_empty()).pressed(ui) {
            wanted.keys.clear();
        }
    }

    fn await_key(&mut self, ui: &Ui, app: &App, wanted: &mut Preferences) {
        let Some(control) = self.rebinding else { return };
        let cancelled = dialog(ui.ctx(), &action(control), 380.0, |ui| {
            note(ui, &t!("settings-press-a-key"));
            Button::new(t!("cancel")).key(Key::Escape).pressed(ui)
        });
        let key: Option<KeyCode> = app.input.presses().find(|&key| Control::can_bind(key));
        if let Some(key) = key {
            control.bind(key, app.input.layout, wanted);
        }
        if cancelled || key.is_some() {
            self.rebinding = None;
        }
    }
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn show(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        let before = app.preferences().clone();
        let mut wanted = before.clone();
        self.await_key(ui, app, &mut wanted);
        let page = Page::compact(ui, &t!("title-settings"), 1040.0, 680.0);
        let (general, keys) = page.columns(400.0);
        area(ui, general, |ui| scrolling(ui, "general", |ui| card(ui, |ui| self.general(ui, &mut wanted))));
        area(ui, keys, |ui| scrolling(ui, "keys", |ui| card(ui, |ui| self.keys(ui, app.input.layout, &mut wanted))));

        if wanted.steering != before.steering {
            app.profile.steering_override = None;
        }
        if wanted != before {
            crate::text::set_language(wanted.language.as_deref());
            let louder_or_softer = wanted.volume_percent != before.volume_percent;
            app.change_preferences(|preferences| *preferences = wanted);
            if louder_or_softer {
                app.play(Cue::Key);
            }
        }
        Go::back_if(page.back)
    }

    fn close(&mut self, app: &mut App) {
        match self.typed_name.parse::<Name>() {
            Ok(name) => app.change_preferences(|preferences| preferences.name = Some(name)),
            Err(problem) => app.toasts.warn(t!("settings-name-kept", problem = problem.describe())),
        }
    }
}

fn action(control: Control) -> String {
    match control {
        Control::Steer(Direction::Up) => t!("control-up"),
        Control::Steer(Direction::Down) => t!("control-down"),
        Control::Steer(Direction::Left) => t!("control-left"),
        Control::Steer(Direction::Right) => t!("control-right"),
        Control::Restart => t!("control-restart"),
        Control::GiveUp => t!("control-give-up"),
    }
}
