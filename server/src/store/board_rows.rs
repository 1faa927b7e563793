//! A board's stored rows, and their ranks.

use jiff::Timestamp;
use mazerace_protocol::{PlayerId, PlayerTag, RaceId, RaceMs, api::Entry};

use super::{error::StoreError, transaction::from_row};

/// A row of the table `bests`. Rows sort as the board lists them.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Best {
    pub(super) time_ms: i64,
    pub(super) finished_at: i64,
    pub(super) player: String,
    name: String,
    steps: i64,
    race: String,
    run: i64,
}

from_row!(Best { time_ms, finished_at, player, name, steps, race, run });

impl Best {
    pub(super) fn entry(&self, rank: u64, you: Option<&PlayerTag>) -> Result<Entry, StoreError> {
        Ok(Entry {
            rank,
            name: self.name.as_str().into(),
            time_ms: RaceMs(self.time_ms),
            steps: self.steps as u32,
            race: RaceId(self.race.clone()),
            run: PlayerId(self.run as u32),
            finished_at: Timestamp::from_millisecond(self.finished_at).map_err(StoreError::unreadable)?,
            you: you.is_some_and(|you| you.as_str() == self.player),
        })
    }
}

/// Ranks consecutive rows. Equal times share a rank.
#[derive(Default)]
pub(super) struct Ranker {
    /// How many rows come before the next.
    pub(super) position: u64,
    /// The time and the rank of the row above.
    pub(super) above: Option<(i64, u64)>,
}

impl Ranker {
    pub(super) fn rank_next(&mut self, time_ms: i64) -> u64 {
        self.position += 1;
        let rank = self.above.filter(|&(above_ms, _)| above_ms == time_ms).map_or(self.position, |(_, rank)| rank);
        self.above = Some((time_ms, rank));
        rank
    }
}
