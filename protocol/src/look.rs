//! Which colour and shape a racer has.

use serde::{Deserialize, Serialize};

/// The number of a racer's colour and shape, from 0. The room deals them, so that every screen agrees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "number"))]
pub struct Look(pub u16);
