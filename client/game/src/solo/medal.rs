//! Medals, which follow from par.

use mazerace_protocol::RaceMs;
use mazerace_text::Language;
use serde::Serialize;

use crate::text::Describe;

/// Sorts from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Medal {
    Gold,
    Silver,
    Bronze,
}

impl Medal {
    const ALL: [Self; 3] = [Self::Gold, Self::Silver, Self::Bronze];

    pub fn earned(time: RaceMs, par: RaceMs, fog: bool) -> Option<Self> {
        Self::ALL.into_iter().find(|medal| time <= medal.target(par, fog))
    }

    /// The next one to aim for.
    pub fn after(earned: Option<Self>) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&medal| earned.is_none_or(|earned| medal < earned))
    }

    /// The slowest time that earns it. Under fog, even a perfect racer must try some wrong turnings.
    pub fn target(self, par: RaceMs, fog: bool) -> RaceMs {
        let (clear, fogged) = match self {
            Self::Gold => (130, 220),
            Self::Silver => (180, 320),
            Self::Bronze => (275, 500),
        };
        RaceMs(par.times(if fog { fogged } else { clear }).0 / 100)
    }
}

impl Describe for Medal {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::Gold => t!(lang, "medal-gold"),
            Self::Silver => t!(lang, "medal-silver"),
            Self::Bronze => t!(lang, "medal-bronze"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_on_the_target_earns_the_medal_and_fog_allows_more() {
        let earned = |time, fog| Medal::earned(RaceMs(time), RaceMs(6000), fog);
        let clear = [7800, 7801, 16_500, 16_501].map(|time| earned(time, false));
        assert_eq!(clear, [Some(Medal::Gold), Some(Medal::Silver), Some(Medal::Bronze), None]);
        assert_eq!(earned(13_200, true), Some(Medal::Gold));
    }

    #[test]
    fn the_next_medal_is_one_better() {
        let next = [None, Some(Medal::Bronze), Some(Medal::Gold)].map(Medal::after);
        assert_eq!(next, [Some(Medal::Bronze), Some(Medal::Silver), None]);
    }
}
