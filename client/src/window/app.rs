//! What every screen has at hand.

use std::path::PathBuf;

use mazerace_protocol::Name;

use super::input::Input;
use super::sound::{Cue, Speaker};
use super::widgets::Toasts;
use crate::host::SoloServer;
use crate::profile::{Preferences, Profile, StoredError};
use crate::text::{self, Describe};

pub(super) struct App {
    pub(super) data_dir: PathBuf,
    pub(super) profile: Profile,
    pub(super) solo_server: SoloServer,
    pub(super) input: Input,
    pub(super) toasts: Toasts,
    speaker: Speaker,
}

impl App {
    pub(super) fn new(data_dir: PathBuf, name: Option<&Name>) -> Self {
        let (profile, troubles) = Profile::open(&data_dir, name);
        text::set_language(profile.preferences.language.as_deref());
        let mut app = Self {
            solo_server: SoloServer::new(data_dir.clone()),
            data_dir,
            profile,
            input: Input::default(),
            toasts: Toasts::default(),
            speaker: Speaker::open(),
        };
        troubles.into_iter().for_each(|trouble| app.report(Err(trouble)));
        app
    }

    pub(super) fn preferences(&self) -> &Preferences {
        &self.profile.preferences
    }

    pub(super) fn change_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        let outcome = self.profile.preferences.update(change);
        self.report(outcome);
    }

    /// Tells the player if one of the game's files could not be kept.
    pub(super) fn report(&mut self, outcome: Result<(), StoredError>) {
        if let Err(trouble) = outcome {
            tracing::warn!("{trouble}");
            self.toasts.warn(trouble.describe());
        }
    }

    pub(super) fn play(&self, cue: Cue) {
        self.speaker.play(cue, self.preferences().volume_percent);
    }
}
