//! The player's choice of steering.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How keys and swipes move the racer. Written `glide` or `step`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Steering {
    /// A press or swipe sends the racer along the corridor, round its bends, until there is a choice to make.
    Glide,
    /// A tap or swipe is one step, and holding a key runs. A new session steers this way.
    #[default]
    Step,
}

/// Text that names no kind of steering.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of: glide, step")]
pub struct ParseSteeringError;

impl Steering {
    /// Every kind, in the order in which to offer them.
    pub const ALL: [Self; 2] = [Self::Glide, Self::Step];

    fn name(self) -> &'static str {
        match self {
            Self::Glide => "glide",
            Self::Step => "step",
        }
    }
}

impl fmt::Display for Steering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Steering {
    type Err = ParseSteeringError;

    fn from_str(text: &str) -> Result<Self, ParseSteeringError> {
        Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(text)).ok_or(ParseSteeringError)
    }
}
