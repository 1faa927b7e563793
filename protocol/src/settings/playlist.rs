//! The `playlist` setting.

use serde::{Deserialize, Serialize};

use super::{MazeChoice, Viewer};

/// What one round of a cup changes. A maze that is left out stays as it was; the others are then off.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = r#"an object such as {"fog": 4}"#)]
pub struct PlaylistEntry {
    /// The round's [`Settings::maze`](super::Settings::maze).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub maze: Option<MazeChoice>,
    /// The round's [`Settings::fog`](super::Settings::fog).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fog: Option<u32>,
    /// The round's [`Settings::sabotage_s`](super::Settings::sabotage_s).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sabotage_s: Option<u32>,
    /// The round's [`Settings::head_starts`](super::Settings::head_starts).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub head_starts: Option<bool>,
}

impl PlaylistEntry {
    pub(super) fn as_shown(&self, viewer: Viewer) -> Self {
        let maze = self.maze.as_ref().map(|maze| maze.as_shown(self.fog.unwrap_or(0), viewer));
        Self { maze, ..self.clone() }
    }
}
