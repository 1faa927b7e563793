//! Text with a tone, which each front end turns into a colour of its theme.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Label {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Tone {
    Plain,
    Muted,
    Accent,
    Good,
    Bad,
    Gold,
    Silver,
    Bronze,
    /// The teams.
    Red,
    Blue,
    Green,
    Yellow,
}

impl Tone {
    pub fn of_place(place: u64) -> Self {
        match place {
            1 => Self::Gold,
            2 => Self::Silver,
            3 => Self::Bronze,
            _ => Self::Muted,
        }
    }

    pub(crate) fn on(self, text: impl Into<String>) -> Label {
        Label { text: text.into(), tone: self }
    }
}

impl Label {
    /// A place in its medal's tone, or a dash for none.
    pub(crate) fn place(place: Option<u32>) -> Self {
        place.map_or_else(|| Tone::Muted.on("–"), |place| Tone::of_place(place.into()).on(place.to_string()))
    }
}
