//! Each racer's colour and shape.

use mazerace_protocol::{Look, Player, Standing, Team};
use serde::Serialize;

use super::team;
use crate::Tone;

/// What a [`Look`] looks like. The first eight differ in both colour and shape, and the first 64 in at least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Badge {
    /// An index into the theme's [`Badge::COLOURS`] racer colours.
    pub colour: usize,
    pub symbol: Symbol,
    /// The colour of a ring around it.
    pub team: Option<Tone>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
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

impl Badge {
    pub const COLOURS: usize = 8;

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
        use Symbol::{Cross, Diamond, Disc, Ring, Square, Star, Triangle, Wedge};
        const SYMBOLS: [Symbol; 8] = [Disc, Square, Triangle, Diamond, Star, Cross, Wedge, Ring];
        let number = usize::from(look.0);
        Self {
            colour: number % Self::COLOURS,
            symbol: SYMBOLS[(number + number / Self::COLOURS) % SYMBOLS.len()],
            team: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn eight_racers_differ_in_shape_and_a_full_room_has_no_twins() {
        let badges = |count| (0..count).map(Look).map(Badge::from);
        assert_eq!(badges(8).map(|badge| badge.symbol).collect::<HashSet<_>>().len(), 8);
        assert_eq!(badges(64).collect::<HashSet<_>>().len(), 64);
    }
}
