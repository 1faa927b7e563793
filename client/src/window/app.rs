//! What every screen has at hand.

use std::path::PathBuf;

use crate::text::Describe;
use macroquad::miniquad::KeyCode;
use mazerace_game::Cue;
use mazerace_game::editor::Document;
use mazerace_protocol::ServerUrl;

use super::input::{Control, Input};
use super::sound::Speaker;
use super::widgets::Toasts;
use crate::host::SoloServer;
use crate::play::hide_invite;
use crate::play::{PlayArgs, Records};
use crate::profile::{Preferences, Profile, StoredError};

pub(super) struct App {
    pub(super) data_dir: PathBuf,
    pub(super) profile: Profile,
    pub(super) solo_server: SoloServer,
    pub(super) input: Input,
    pub(super) toasts: Toasts,
    /// Of an editor that had to close and could not save it. The next editor opens it.
    pub(super) unsaved_maze: Option<Document>,
    speaker: Speaker,
}

impl App {
    pub(super) fn new(args: &PlayArgs) -> Self {
        let (data_dir, (profile, errors)) = (args.data_dir.path(), args.open_profile());
        let mut app = Self {
            solo_server: SoloServer::new(data_dir.clone()),
            data_dir,
            profile,
            input: Input::default(),
            toasts: Toasts::default(),
            unsaved_maze: None,
            speaker: Speaker::open(),
        };
        for error in errors {
            app.report(Err(error));
        }
        app
    }

    pub(super) fn preferences(&self) -> &Preferences {
        &self.profile.preferences
    }

    /// What `key` does.
    pub(super) fn control(&self, key: KeyCode) -> Option<Control> {
        Control::of(key, self.input.layout, self.preferences())
    }

    pub(super) fn is_pressed(&self, control: Control) -> bool {
        self.input.presses().any(|key| self.control(key) == Some(control))
    }

    pub(super) fn change_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        let outcome = self.profile.preferences.update(change);
        hide_invite::hide_invites(self.preferences().hide_invite);
        self.report(outcome);
    }

    /// Tells the player if one of the game's files could not be kept.
    pub(super) fn report(&mut self, outcome: Result<(), StoredError>) {
        if let Err(error) = outcome {
            tracing::warn!("{error}");
            self.toasts.warn(error.describe());
        }
    }

    /// Those of `server`, or else of this computer.
    pub(super) fn records(&self, server: Option<ServerUrl>) -> Records {
        Records::new(server, &self.solo_server, &self.profile)
    }

    /// Names a server, or this computer. Someone who is streaming keeps addresses to themselves.
    pub(super) fn server_label(&self, server: Option<&ServerUrl>) -> String {
        server.map_or_else(|| t!("this-computer"), hide_invite::server_label)
    }

    pub(super) fn play(&self, cue: Cue) {
        self.speaker.play(cue, self.preferences().volume_percent);
    }
}
