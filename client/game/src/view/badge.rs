//! Each racer's colour and shape.

use mazerace_protocol::{Look, Player, Standing, Team};
use serde::Serialize;

use super::team;
use crate::Tone;

/// What a [`Look`] looks like. The first eight differ in both colour and shape, and the first 64 in at least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "u16")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "number"))]
pub struct Badge {
    /// An index into the theme's [`Badge::COLOURS`] racer colours.
    pub colour: usize,
    pub symbol: Symbol,
    /// The colour of a ring around it.
    pub team: Option<Tone>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Disc,
    Square,
    Triangle,
    Diamond,
    Star,
    Cross,
    Wedge,
    Ring,
}

const SYMBOLS: [Symbol; 8] = {
    use Symbol::{Cross, Diamond, Disc, Ring, Square, Star, Triangle, Wedge};
    [Disc, Square, Triangle, Diamond, Star, Cross, Wedge, Ring]
};

impl Badge {
    pub const COLOURS: usize = 8;

    /// From the number that it is serialised as.
    pub fn from_number(number: u16) -> Self {
        let digit = |place: u16| usize::from(number / place % 8);
        let team = digit(64).checked_sub(1).and_then(|index| team::TONES.get(index)).copied();
        Self { colour: digit(1), symbol: SYMBOLS[digit(8)], team }
    }

    pub(crate) fn new(look: Look, team: Option<Team>) -> Self {
        Self { team: team.map(team::tone), ..look.into() }
    }

    pub(crate) fn of_player(player: &Player) -> Self {
        Self::new(player.look.unwrap_or_default(), player.team)
    }

    pub(crate) fn of_standing(standing: &Standing) -> Self {
        Self::new(standing.look, standing.team)
    }
}

impl From<Look> for Badge {
    fn from(look: Look) -> Self {
        let number = usize::from(look.0);
        Self {
            colour: number % Self::COLOURS,
            symbol: SYMBOLS[(number + number / Self::COLOURS) % SYMBOLS.len()],
            team: None,
        }
    }
}

/// In octal: its team or 0, its symbol, and its colour.
impl From<Badge> for u16 {
    fn from(badge: Badge) -> Self {
        let team = team::TONES.iter().position(|&tone| Some(tone) == badge.team).map_or(0, |index| index + 1);
        (64 * team + 8 * badge.symbol as usize + badge.colour) as Self
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_badge_comes_back_from_its_number() {
        for (look, team) in (0..64).zip([None, Some(Team(1)), Some(Team(4))].into_iter().cycle()) {
            let badge = Badge::new(Look(look), team);
            assert_eq!(Badge::from_number(badge.into()), badge);
        }
    }

    #[test]
    fn eight_racers_differ_in_shape_and_a_full_room_has_no_twins() {
        let badges = |count| (0..count).map(Look).map(Badge::from);
        assert_eq!(badges(8).map(|badge| badge.symbol).collect::<HashSet<_>>().len(), 8);
        assert_eq!(badges(64).collect::<HashSet<_>>().len(), 64);
    }
}
