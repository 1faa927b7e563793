//! How long the last race's leaders wait at the start of the next.

use std::collections::HashMap;

use mazerace_protocol::{RaceMs, Standing};

use super::Contender;
use crate::entrant::Entrant;

const MAX_WAIT: RaceMs = RaceMs(20_000);

#[derive(Default)]
pub(crate) struct HeadStarts(HashMap<Entrant, RaceMs>);

impl HeadStarts {
    /// A wait takes back only three quarters of a lead, so that it still pays to be fast.
    pub(super) fn after(standings: &[Standing], contenders: &[Contender], pace: RaceMs) -> Self {
        let mut times = HashMap::new();
        for (standing, contender) in standings.iter().zip(contenders) {
            if let Some(time) = running_time(standing, contender, pace) {
                // Someone who raced twice keeps their better place, which comes first.
                times.entry(contender.entrant.clone()).or_insert(time);
            }
        }
        let slowest = times.values().copied().max().unwrap_or_default();
        let wait = |time: RaceMs| (slowest - time).0 * 3 / 4;
        // Scaled together, since a cap would give all of the leaders the same wait.
        let longest = times.values().copied().map(wait).max().unwrap_or(0).max(MAX_WAIT.0);
        Self(times.into_iter().map(|(entrant, time)| (entrant, RaceMs(wait(time) * MAX_WAIT.0 / longest))).collect())
    }

    pub(crate) fn wait_of(&self, entrant: &Entrant) -> RaceMs {
        self.0.get(entrant).copied().unwrap_or(RaceMs::ZERO)
    }
}

/// Without their own wait. Someone who set off and did not finish counts as running the rest from where they stopped.
fn running_time(standing: &Standing, contender: &Contender, pace: RaceMs) -> Option<RaceMs> {
    let estimate =
        standing.left.filter(|_| standing.steps > 0).map(|left| contender.stopped_at + pace.times(left as usize));
    Some(standing.time_ms.or(estimate)? - standing.wait_ms.unwrap_or(RaceMs::ZERO))
}
