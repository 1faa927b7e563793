//! The `scoring` setting.

use serde::{Deserialize, Serialize};

const PODIUM_POINTS: [u32; 5] = [10, 6, 4, 3, 2];
const POINTS_FOR_FINISHING: u32 = 1;

/// How a place becomes points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    /// 10, 6, 4, 3 and 2 for the first five places, and 1 for any other finish.
    #[default]
    Podium,
    /// 1 for finishing, and 1 for each racer beaten.
    Field,
}

impl Scoring {
    /// The points of a finisher in `place`, from 1, with `beaten` racers placed below them or not finishing.
    pub fn points(self, place: u32, beaten: u32) -> u32 {
        match self {
            Self::Podium => *PODIUM_POINTS.get(place.saturating_sub(1) as usize).unwrap_or(&POINTS_FOR_FINISHING),
            Self::Field => POINTS_FOR_FINISHING.saturating_add(beaten),
        }
    }
}
