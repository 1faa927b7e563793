//! The few things that players can say to a room.

use serde::{Deserialize, Serialize};

/// A reaction. There is no free text, so there is nothing to moderate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Emote {
    /// Hello, or goodbye.
    Wave,
    /// Well done.
    Cheer,
    /// That was funny.
    Laugh,
    /// That was surprising.
    Wow,
    /// That went wrong.
    Oops,
    /// One more race.
    Again,
}

impl Emote {
    /// Every emote, in the order in which to offer them.
    pub const ALL: &[Self] = &[Self::Wave, Self::Cheer, Self::Laugh, Self::Wow, Self::Oops, Self::Again];
}
